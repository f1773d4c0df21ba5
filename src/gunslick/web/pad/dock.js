// The foot of the pad, where the thumb is: all that can be entered now.

import { reporting } from "../lib/dialogs.js";
import { button, fill, form, h, set } from "../lib/dom.js";
import { badge, icon } from "../lib/icons.js";
import { victory, within } from "../lib/words.js";
import { chooseTarget } from "./aiming.js";
import { keypad } from "./keypad.js";
import { realThings } from "./sheet.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Cast } from "../showdown/cast.js"
 * @import { Sheet } from "./sheet.js"
 */

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export class Dock {
  element = h("section", { class: "dock paper", "aria-label": "Enter what happens" });

  /** @param {Sheet} sheet @param {Cast} cast @param {() => void} newGame It asks first. */
  constructor(sheet, cast, newGame) {
    this.sheet = sheet;
    this.cast = cast;
    this.newGame = newGame;
  }

  /** @param {string[]} entries */
  enter(...entries) {
    this.#once(() => this.sheet.enter(...entries));
  }

  show() {
    const { view } = this.sheet.tally;
    if (view.phase === "act") this.#act();
    else if (view.phase === "deck" || view.phase === "card") this.#draw();
    else if (view.phase === "roll") this.#roll();
    else if (view.phase === "wound") this.#wound();
    else {
      const winners = view.winners.map((side) => this.cast.nameOf(side));
      this.ask(victory(winners[0]), null, {
        go: button("New game", this.newGame, "primary"),
      });
    }
  }

  /** @param {string} title @param {Children} content @param {{go?: HTMLElement, back?: () => void}} foot */
  ask(title, content, { go, back }) {
    const hadFocus = this.element.contains(document.activeElement);
    const undo = () => this.#once(() => this.sheet.undo());
    const retreat = back
      ? button([icon("back"), "Back"], back)
      : button([icon("undo"), "Undo"], undo, {
          disabled: !this.sheet.taps.length,
          "data-repeats": "undo",
        });
    const heading = h("h2", { tabindex: -1 }, title);
    fill(
      this.element,
      go ? heading : h("div", "question", heading, retreat),
      content,
      go && h("div", "foot", retreat, go),
    );
    this.element.scrollIntoView({ block: "nearest" }); // on a short screen, the card gives way
    if (hadFocus) (go ?? heading).focus({ preventScroll: true });
  }

  /** @param {() => Promise<void>} change */
  async #once(change) {
    const busy = () => {
      set(this.element, { "aria-busy": "true" });
      return change().finally(() => set(this.element, { "aria-busy": null }));
    };
    await reporting(busy, this.sheet)();
  }

  /** @param {string} label @param {string[]} entries */
  #go(label, ...entries) {
    return button(label, () => this.enter(...entries), "primary");
  }

  /** A button for each thing that chance may bring. @param {(outcome: string) => Children} label */
  #outcomes(label) {
    return this.sheet.tally.choices.chance.map((entry) =>
      button(label(entry.slice(entry.indexOf(" ") + 1)), () => this.enter(entry)),
    );
  }

  #draw() {
    const { cast } = this;
    const { deck } = this.sheet.tally.view;
    if (!realThings().cards) {
      const go = deck ? this.#go("Next card", "card") : this.#go("First card", "deck", "card");
      return this.ask(deck ? "Draw on" : "Set up the table, then draw", null, { go });
    }
    const picks = this.#outcomes((id) => {
      const colours = deck ? id in cast.men && cast.coloursOf(id) : cast.sides[id];
      return [colours && badge(colours), deck ? cast.nameOf(id) : cast.sides[id].name];
    });
    const title = deck ? `Turn a card of ${within(cast.sides[deck].name)}` : "Which deck starts?";
    const go = deck ? this.#go("Draw for me", "card") : this.#go("Pick for me", "deck");
    this.ask(title, h("div", "picks", picks), { go: set(go, { class: null }) });
  }

  #act() {
    const { board, view, choices } = this.sheet.tally;
    const deeds = choices.deeds
      .filter((deed) => deed !== "wait") // the button that goes on
      .map((deed) => button(choices.labels[deed], () => this.enter(deed)));
    const fire = button("Fire", () => chooseTarget(this), { disabled: !choices.targets.length });
    const drawOn = !realThings().cards && !isLastCard(view);
    const go = drawOn ? this.#go("Next card", "wait", "card") : this.#go("Done", "wait");
    const title = `${this.cast.nameOf(view.active ?? "")} does one thing`;
    const rest = untapped(choices.untapped, board.rules);
    this.ask(title, [h("p", "hint", rest), h("div", "acts", deeds, fire)], { go });
  }

  #roll() {
    const title = `${this.sheet.tally.view.volley?.percent} or less hits`;
    if (!realThings().dice) return this.ask(title, null, { go: this.#go("Roll to hit", "roll") });
    let typed = "";
    const enter = () => this.enter(`roll ${typed}`.trim());
    const go = button("Roll for me", enter);
    const { readout, keys } = keypad("Your roll, 1 to 100", false, (figures) => {
      typed = figures;
      fill(set(go, { class: typed && "primary" }), typed ? `Enter ${typed}` : "Roll for me");
    });
    this.ask(title, [form(enter, readout), keys], { go });
  }

  #wound() {
    const { volley } = this.sheet.tally.view;
    const title = `How badly is ${within(this.cast.nameOf(volley?.target ?? ""))} hurt?`;
    const real = realThings().dice;
    const go = this.#go(real ? "Roll for me" : "Roll the wound", "wound");
    const faces = real && h("div", "keys", this.#outcomes(String));
    this.ask(title, faces, { go: real ? set(go, { class: null }) : go });
  }
}

/** @param {string[]} deeds @param {Sheet["tally"]["board"]["rules"]} rules */
function untapped(deeds, { walk, drag }) {
  /** @type {Record<string, string>} */
  const words = { move: `move ${walk}″`, drag: `drag the sack ${drag}″` };
  const all = EITHER.format(deeds.map((deed) => words[deed] ?? deed));
  return deeds.length ? `He may ${all} without a tap here.` : "";
}

/** Of a bound: the next may never come. @param {Sheet["tally"]["view"]} view */
function isLastCard({ decks }) {
  return Object.values(decks).every((deck) => Object.keys(deck).length === 0);
}
