// How the sides, men and cards of a scenario are named and coloured.

import { isolated, within } from "../lib/words.js";
import { armOf } from "./arms.js";

/**
 * @import { Colours } from "../lib/icons.js"
 * @import { ShowdownBoard as Board, Man, PadMan, Side } from "api"
 * @typedef {Pick<Man, keyof Man & keyof PadMan> & Partial<Man>} Condition The pad knows less of a man than the table.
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
  /** @param {Pick<Board, "sides" | "men" | "horses"> & Partial<Board>} board */
  constructor({ sides, men, horses, weapons = {}, steeds = {}, loot = {}, format = 1 }) {
    this.sides = coloursOf(sides);
    this.men = men;
    this.horses = horses;
    this.weapons = weapons;
    this.steeds = steeds;
    this.loot = loot;
    /** In Simon's game a man has one gun, and there is nothing more to say of him. */
    this.plain = format === 1;
  }

  /** @param {string | null | undefined} weapon */
  armOf(weapon) {
    return armOf(weapon, this.weapons[weapon ?? ""]);
  }

  /** @param {string | null | undefined} weapon */
  isGun(weapon) {
    return ["pistol", "rifle", "shotgun"].includes(this.armOf(weapon));
  }

  /** As it stands in a sentence. @param {string} piece */
  lootName(piece) {
    return within(isolated(this.loot[piece]?.name ?? piece));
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

  /** The shortest part of a man's name that is nobody else's. @param {string} man */
  tagOf(man) {
    const mine = this.men[man].name.split(" ");
    const others = Object.keys(this.men).flatMap((id) =>
      id === man ? [] : [this.men[id].name.split(" ")],
    );
    /** @type {((words: string[]) => string)[]} */
    const ways = [
      (words) => words[words.length - 1],
      (words) => (words[0] === "The" ? "" : words[0]),
      (words) => `${[...words[0]][0]}. ${words[words.length - 1]}`,
    ];
    /** @param {(words: string[]) => string} way */
    const isHis = (way) =>
      way(mine) && others.every((words) => shortened(way(words)) !== shortened(way(mine)));
    return shortened(ways.find(isHis)?.(mine) ?? this.men[man].name);
  }
}

/** To fit a tag. @param {string} name */
export function shortened(name, most = LONGEST_TAG) {
  const letters = [...name];
  return isolated(
    (letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters).join(""),
  );
}

/** @param {string} key */
export function weaponName(key) {
  return key.replaceAll("-", " ");
}

/** All that is worth saying of a man's state. @param {Cast} cast @param {string} id @param {Condition} man */
export function condition(cast, id, man) {
  if (man.dead) return ["dead"];
  if (man.out) return [man.out === "left" ? "got away" : man.out];
  if (man.captive) return ["captive"];
  if (man.awaited) return [`arrives in bound ${cast.men[id].arrives}`];
  const held = man.weapon && !cast.isGun(man.weapon) ? weaponName(man.weapon) : "gun";
  const quarry = man.aim?.target;
  return [
    man.wanted && "wanted",
    man.warned && !man.wanted && "warned",
    man.down > 0 && `down for ${man.down}`,
    man.hidden && "hidden",
    man.horse && (cast.steeds[man.horse]?.look === "coach" ? "driving" : "mounted"),
    man.prone && !man.down && "prone",
    man.aim && (quarry ? `aims at ${cast.tagOf(quarry)}` : "aims at all comers"),
    man.drawn && !man.aim && man.weapon !== null && `${held} drawn`,
    man.carries && `has ${cast.lootName(man.carries)}`,
    man.deaf && "deaf",
    man.dander && "dander up",
  ].filter((word) => typeof word === "string");
}
