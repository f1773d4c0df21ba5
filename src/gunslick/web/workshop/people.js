// Who and what a draft has, and the names to offer in a picker.

import { idOf, keyOf, nameOf } from "./names.js";
import { listAt, valueAt } from "./paths.js";

/** @import { Item, Path, Draft } from "./paths.js" */

/** In seat order. @param {Draft} draft @returns {Path[]} */
export function sidesOf(draft) {
  const gangs = listAt(draft, ["gangs"]).map((_, number) => ["gangs", number]);
  return draft.law ? [...gangs, ["law"]] : gangs;
}

/** @param {Draft} draft @returns {Item[]} */
export function partiesOf(draft) {
  return sidesOf(draft).map((side) => valueAt(draft, side));
}

/** @param {Draft} draft @returns {Item[]} */
export function menOf(draft) {
  return partiesOf(draft).flatMap((side) => listAt(side, ["men"]));
}

/** @param {Draft} draft @returns {Item[]} */
export function areasOf(draft) {
  return [...listAt(draft, ["buildings"]), ...listAt(draft, ["zones"])];
}

/** @param {Item[]} items @param {unknown} name @returns {Item | undefined} */
export function called(items, name) {
  return typeof name === "string" ? items.find((item) => keyOf(item) === idOf(name)) : undefined;
}

/** One of the town's that he starts on, as against a horse of his own. @param {Draft} draft @param {Item} man */
export function steedOf(draft, man) {
  return called(listAt(draft, ["horses"]), man.mounted);
}

/** The id of a horse of his own. @param {string} man */
export function horseOf(man) {
  return `${man}-horse`;
}

/** The one in his hand first. @param {Item} man @returns {any[]} */
export function armsOf(man) {
  return [man.weapon ?? man.weapons ?? []].flat();
}

/** @param {Item} man @param {string[]} arms */
export function arm(man, arms) {
  const [kept, other] = arms.length > 1 ? ["weapons", "weapon"] : ["weapon", "weapons"];
  man[kept] = arms.length > 1 ? arms : arms[0];
  delete man[other];
  if (!arms.length) for (const key of ["weapon", "rounds", "drawn"]) delete man[key];
}

/** By their ids. @param {Item[]} items @param {(name: string) => string} [worded] */
export function namesOf(items, worded = (name) => name) {
  return Object.fromEntries(items.map((item) => [keyOf(item), worded(nameOf(item))]));
}

/** The ids of the sides that a goal's names stand for. @param {Draft} draft @param {unknown} names */
export function sidesCalled(draft, names) {
  const sides = [names].flat().flatMap((name) => {
    const side = called(partiesOf(draft), name) ?? (idOf(name) === "law" && draft.law);
    return side || (idOf(name) === "gangs" ? listAt(draft, ["gangs"]) : []);
  });
  return [...new Set(sides.map(keyOf))];
}
