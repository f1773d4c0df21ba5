// The foot of the pad, where the thumb is: all that can be entered now.

import { reporting } from "../lib/dialogs.js";
import { button, fill, form, h, set } from "../lib/dom.js";
import { badge, icon } from "../lib/icons.js";
import { victory, within } from "../lib/words.js";
import { deedButtons, fireButton, zoneName } from "./deeds.js";
import { keypad } from "./keypad.js";
import { manOption, pickSome, picks } from "./picking.js";
import { isForPoints } from "./score.js";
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
    const { view, choices } = this.sheet.tally;
    if (choices.holding) this.#holding(choices.holding);
    else if (choices.witnesses.length) this.#witnesses();
    else if (view.phase === "act" || view.phase === "ride") this.#act();
    else if (view.phase === "deck" || view.phase === "card") this.#draw();
    else if (view.phase === "roll") this.#roll();
    else if (view.phase === "wound") this.#wound();
    else if (view.phase === "nerve") this.#nerve();
    else {
      const winners = view.winners.map((side) => this.cast.nameOf(side));
      const totals = Object.entries(view.points).map(([id, points]) => {
        const side = this.cast.sides[id];
        return h("li", {}, badge(side), h("span", {}, side.name), h("b", {}, points));
      });
      this.ask(victory(winners[0]), isForPoints(this.sheet.tally) && h("ul", "totals", totals), {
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
    const cards = this.#outcomes((id) => {
      const colours = deck ? id in cast.men && cast.coloursOf(id) : cast.sides[id];
      return [
        colours && badge(colours),
        h("span", {}, deck ? cast.nameOf(id) : cast.sides[id].name),
      ];
    });
    const title = deck ? `Turn a card of ${within(cast.sides[deck].name)}` : "Which deck starts?";
    const go = deck ? this.#go("Draw for me", "card") : this.#go("Pick for me", "deck");
    this.ask(title, picks(cards), { go: set(go, { class: null }) });
  }

  #act() {
    const { view, choices } = this.sheet.tally;
    const name = this.cast.nameOf(view.active ?? "");
    const end = choices.deeds.includes("done") ? "done" : "wait";
    const drawOn = !realThings().cards && choices.draws_on;
    const label = choices.stage === "under fire" ? "No, fire" : "Done";
    const go = drawOn ? this.#go("Next card", end, "card") : this.#go(label, end);
    const free = choices.stage === "free";
    const title = {
      free: view.active ? `${name} does one thing` : "The riders move",
      moved: `${name} has made his move`,
      "under fire": "Does he draw more fire?",
    }[choices.stage];
    const hint = untapped(this.sheet.tally);
    const acts = h("div", "acts", deedButtons(this), free && view.active && fireButton(this));
    this.ask(title, [h("p", "hint", hint), acts], { go });
  }

  /** @param {import("api").PadDispute} dispute */
  #holding({ zone, sides }) {
    const holders = sides.map((id) => {
      const side = this.cast.sides[id];
      return button([badge(side), side.name], () => this.enter(`held ${zone} ${id}`));
    });
    const go = button(sides.length > 1 ? "None of them" : "Not held", () =>
      this.enter(`held ${zone}`),
    );
    const hint = h("p", "hint", "That takes an able man there, in the open, and no rival’s.");
    const title = `The bound ends. Who holds ${within(zoneName(this, zone))}?`;
    this.ask(title, [hint, picks(holders)], { go });
  }

  #witnesses() {
    const { events, choices } = this.sheet.tally;
    const men = choices.witnesses.map((man) => [man, manOption(this, man, () => {}).label]);
    const dead = within(
      this.cast.nameOf(events.findLast(({ kind }) => kind === "killed")?.man ?? ""),
    );
    pickSome(this, `Who saw ${dead} killed, and is not in hiding?`, Object.fromEntries(men), {
      none: "Nobody",
      some: "Test their nerve",
      take: (seers) => this.enter(["witnesses", ...seers].join(" ")),
    });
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
    this.#die(title, "Roll the wound", "wound");
  }

  #nerve() {
    const man = this.sheet.tally.view.shaken ?? "";
    const title = `${this.cast.nameOf(man)} keeps his nerve on ${this.cast.men[man].nerve} or less`;
    this.#die(title, "Roll for his nerve", "nerve");
  }

  /** @param {string} title @param {string} label @param {string} entry */
  #die(title, label, entry) {
    const real = realThings().dice;
    const go = this.#go(real ? "Roll for me" : label, entry);
    const faces = real && h("div", "keys", this.#outcomes(String));
    this.ask(title, faces, { go: real ? set(go, { class: null }) : go });
  }
}

/** @param {Sheet["tally"]} tally */
function untapped(tally) {
  const { walk, drag } = tally.board.rules;
  /** @type {Record<string, string>} */
  const words = {
    move: `move ${walk}″`,
    drag: `drag ${isForPoints(tally) ? "loot" : "the sack"} ${drag}″`,
    take: "take loot",
  };
  const deeds = tally.choices.untapped.map((deed) => words[deed] ?? deed);
  return deeds.length ? `He may ${EITHER.format(deeds)} without a tap here.` : "";
}
