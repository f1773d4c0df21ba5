// A card for each man, with his chambers and wounds.

import { fill, h, repaint, svg, times } from "../lib/dom.js";
import { disc, shape } from "../lib/drawing.js";
import { badge } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { described } from "../table/people.js";
import { condition } from "./cast.js";

/**
 * @import { Condition, Man, ShowdownView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Cast } from "./cast.js"
 */

const MOST_CHAMBERS_DRAWN = 16;

export class Roster {
  /** @param {Cast} cast @param {string} usually Said of a man when there is nothing else. */
  constructor(cast, usually = "on foot") {
    this.cast = cast;
    this.usually = usually;
    this.sitters = slots(cast.sides, () => h("small"));
    this.facts = slots(cast.men, () => h("div", "facts"));
    /** For the controls, to show each man's standing order. */
    this.orders = slots(cast.men, () => h("div", "order"));
    this.cards = slots(cast.men, (id) =>
      h("li", { class: "man", "data-man": id }, this.facts[id], this.orders[id]),
    );
    this.elements = Object.entries(cast.sides).map(([side, colours]) => {
      const men = Object.keys(cast.men).filter((id) => cast.men[id].side === side);
      return h(
        "div",
        { class: `player paper ${colours.hue}`, "data-seat": side },
        h("h2", {}, badge(colours), colours.name, this.sitters[side]),
        h(
          "ul",
          {},
          men.map((id) => this.cards[id]),
        ),
      );
    });
  }

  /** @param {Sitters} company */
  introduce(company) {
    for (const [side, slot] of Object.entries(this.sitters))
      fill(slot, described(company.seats[side]));
  }

  /** Mark the side played at this screen, if it is only one. @param {string[]} seats */
  claim(seats) {
    for (const side of this.elements) {
      side.classList.toggle("ours", seats.join() === side.dataset.seat);
    }
  }

  /** @param {Pick<View, "active" | "volley"> & {men: Record<string, Condition & Partial<Man>>}} view */
  show(view) {
    for (const [id, man] of Object.entries(view.men)) {
      this.cards[id].classList.toggle("in-turn", view.active === id);
      this.cards[id].classList.toggle("dead", man.dead);
      repaint(this.facts[id], { ...man, at: null }, () => this.#describe(id, man));
    }
  }

  /** @param {string} id @param {Condition & Partial<Man>} man */
  #describe(id, man) {
    const { chambers, cards, weapon } = this.cast.men[id];
    const words = condition(man).map((word) => h("span", word.split(" ")[0], word));
    return [
      cylinder(man.rounds, chambers, `${weapon}: ${man.rounds} of ${counted(chambers, "round")}`),
      h("strong", {}, this.cast.nameOf(id)),
      h("span", "rate", wounds(man.wounds), counted(cards, "card")),
      h("p", "condition", words.length ? words : this.usually),
    ];
  }
}

/** @template T @param {object} keyed @param {(key: string) => T} make */
function slots(keyed, make) {
  return Object.fromEntries(Object.keys(keyed).map((key) => [key, make(key)]));
}

/** @param {number} rounds @param {number} chambers @param {string} label */
function cylinder(rounds, chambers, label) {
  const drawn = Math.min(chambers, MOST_CHAMBERS_DRAWN);
  const holes = times(drawn, (n) => {
    const angle = (2 * Math.PI * n) / drawn;
    const loaded = n < Math.ceil((rounds * drawn) / chambers);
    return disc(
      loaded ? "round" : "empty",
      [10.5 * Math.sin(angle), -10.5 * Math.cos(angle)],
      Math.min(4.1, 28 / drawn),
    );
  });
  const attributes = {
    class: "cylinder",
    viewBox: "-17 -17 34 34",
    role: "img",
    "aria-label": label,
  };
  return svg(
    "svg",
    attributes,
    svg("title", {}, label),
    disc("steel", [0, 0], 16.5),
    holes,
    disc("empty", [0, 0], 2),
  );
}

/** @param {number} count */
function wounds(count) {
  if (!count) return null;
  const drops = times(count, (n) => shape("", `M${n * 10 + 5} 0q4 6 4 8a4 4 0 0 1-8 0q0-2 4-8Z`));
  const attributes = { class: "wounds", viewBox: `0 0 ${count * 10} 13`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": counted(count, "wound") }, drops);
}
