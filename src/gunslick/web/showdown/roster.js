// A card for each man, with his chambers and wounds.

import { fill, h, repaint, svg, times } from "../lib/dom.js";
import { disc, shape } from "../lib/drawing.js";
import { badge } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { described } from "../table/people.js";
import { armFigure } from "./arms.js";
import { condition, weaponName } from "./cast.js";

/**
 * @import { Man, ShowdownView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Arm } from "./arms.js"
 * @import { Cast, Condition } from "./cast.js"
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
      fill(slot, described(company.seats, side));
  }

  /** Mark the side played at this screen, if it is only one. @param {string[]} seats */
  claim(seats) {
    for (const side of this.elements) {
      side.classList.toggle("ours", seats.join() === side.dataset.seat);
    }
  }

  /** @param {Pick<View, "active" | "volley"> & {men: Record<string, Condition>}} view */
  show(view) {
    for (const [id, man] of Object.entries(view.men)) {
      this.cards[id].classList.toggle("in-turn", view.active === id);
      this.cards[id].classList.toggle("dead", man.dead || Boolean(man.out && man.out !== "left"));
      this.cards[id].classList.toggle(
        "absent",
        Boolean(man.awaited || man.captive || man.out === "left"),
      );
      repaint(this.facts[id], { ...man, at: null }, () => this.#describe(id, man));
    }
  }

  /** @param {string} id @param {Condition} man */
  #describe(id, man) {
    const { cast } = this;
    const { cards } = cast.men[id];
    const weapon = man.weapon ?? cast.men[id].weapon;
    const chambers = cast.weapons[weapon ?? ""]?.rounds ?? cast.men[id].chambers;
    const words = condition(cast, id, man).map((word) => h("span", word.split(" ")[0], word));
    return [
      cast.isGun(weapon)
        ? cylinder(
            man.rounds,
            chambers,
            `${weapon}: ${man.rounds} of ${counted(chambers, "round")}`,
          )
        : noGun(cast.armOf(weapon), weapon ?? "unarmed"),
      h("strong", {}, this.cast.nameOf(id)),
      h("span", "rate", wounds(man.wounds), counted(cards, "card")),
      h("p", "condition", words.length ? words : this.usually),
      !cast.plain && !man.out && h("p", "outfit", this.#outfit(id, weapon, man.stowed ?? [])),
    ];
  }

  /** @param {string} id @param {string | null} weapon @param {Man["stowed"]} stowed */
  #outfit(id, weapon, stowed) {
    const { skill, nerve } = this.cast.men[id];
    const others = stowed.map(({ weapon, rounds }) =>
      this.cast.isGun(weapon) ? `${weaponName(weapon)} (${rounds})` : weaponName(weapon),
    );
    return [
      weapon ? weaponName(weapon) : "unarmed",
      others.length > 0 && `stowed: ${others.join(", ")}`,
      skill !== 0 && `skill ${skill > 0 ? "+" : "−"}${Math.abs(skill)}`,
      nerve !== null && `nerve ${nerve}`,
    ].flatMap((fact) => (fact ? h("span", {}, fact) : []));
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

/** In the cylinder's place. @param {Arm} arm @param {string} label */
function noGun(arm, label) {
  const attributes = {
    class: "cylinder figure",
    viewBox: "5 -41 28 28",
    role: "img",
    "aria-label": label,
  };
  const hand =
    arm === "fist" ? disc("skin", [19, -27], 5) : arm !== "none" && disc("skin", [15, -23], 2.4);
  return svg(
    "svg",
    attributes,
    svg("title", {}, label),
    disc("no-gun", [19, -27], 13),
    arm === "none" ? shape("seam", "M14-27H24") : armFigure(arm),
    hand,
  );
}

/** @param {number} count */
function wounds(count) {
  if (!count) return null;
  const drops = times(count, (n) => shape("", `M${n * 10 + 5} 0q4 6 4 8a4 4 0 0 1-8 0q0-2 4-8Z`));
  const attributes = { class: "wounds", viewBox: `0 0 ${count * 10} 13`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": counted(count, "wound") }, drops);
}
