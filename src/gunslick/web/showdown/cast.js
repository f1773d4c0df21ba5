// How the sides, men and cards of a scenario are named and coloured.

import { isolated } from "../lib/words.js";

/**
 * @import { Colours } from "../lib/icons.js"
 * @import { ShowdownBoard as Board, Condition, Man, Side } from "api"
 */

/** @type {Omit<Colours, "name">[]} */
const GANGS = [
  { hue: "hue-teal", emblem: "spade" },
  { hue: "hue-red", emblem: "diamond" },
  { hue: "hue-plum", emblem: "heart" },
  { hue: "hue-green", emblem: "club" },
];
/** @type {Omit<Colours, "name">} */
const LAW = { hue: "hue-law", emblem: "star" };
const LONGEST_TAG = 10;
export const PLAIN_CARDS = new Map([
  ["horse", "Horse Card"],
  ["blank", "Blank"],
]);

/** @param {Side[]} sides @returns {Record<string, Colours>} */
export function coloursOf(sides) {
  return Object.fromEntries(
    sides.map(({ id, name, law }, place) => [
      id,
      { name: isolated(name), ...(law ? LAW : GANGS[place % GANGS.length]) },
    ]),
  );
}

export class Cast {
  /** @param {Pick<Board, "sides" | "men" | "horses">} board */
  constructor({ sides, men, horses }) {
    this.sides = coloursOf(sides);
    this.men = men;
    this.horses = horses;
  }

  /** @param {string} man */
  coloursOf(man) {
    return this.sides[this.men[man].side];
  }

  /** Those of the man who came on it, if anyone did. @param {string} horse */
  saddleOf(horse) {
    const owner = horse.replace(/-horse$/, "");
    return owner in this.men ? this.coloursOf(owner) : undefined;
  }

  /** @param {string} id Of a man, a horse, a side or a card. */
  nameOf(id) {
    const card = PLAIN_CARDS.get(id) ?? id;
    return isolated(this.men[id]?.name ?? this.horses[id] ?? this.sides[id]?.name ?? card);
  }

  /** The last word of a man's name, unless another's ends in it too. @param {string} man */
  tagOf(man) {
    /** @param {{name: string}} profile */
    const lastWord = ({ name }) => name.slice(name.lastIndexOf(" ") + 1);
    const word = lastWord(this.men[man]);
    const shared = Object.values(this.men).filter((other) => lastWord(other) === word).length > 1;
    const letters = [...(shared ? this.men[man].name : word)];
    const shown =
      letters.length > LONGEST_TAG ? [...letters.slice(0, LONGEST_TAG - 1), "…"] : letters;
    return isolated(shown.join(""));
  }
}

/** All that is worth saying of a man's state. @param {Condition & Partial<Man>} man */
export function condition(man) {
  if (man.dead) return ["dead"];
  return [
    man.wanted && "wanted",
    man.warned && !man.wanted && "warned",
    man.down > 0 && `down for ${man.down}`,
    man.hidden && "hidden",
    man.horse && "mounted",
    man.prone && !man.down && "prone",
    man.drawn && "gun drawn",
    man.deaf && "deaf",
    man.dander && "dander up",
  ].filter((word) => typeof word === "string");
}
