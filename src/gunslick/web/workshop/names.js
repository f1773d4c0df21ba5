// Names, and the ids by which one key of a scenario refers to another.

import { isolated } from "../lib/words.js";

/** @import { Item } from "./paths.js" */

const INK = /[^\p{Default_Ignorable_Code_Point}\p{M}\p{Z}\p{Cc}\p{Cf}\u2800\ufffc]/u;

/** Whatever a file has where a word belongs. @param {unknown} value */
export function textOf(value) {
  return value instanceof Object ? JSON.stringify(value) : String(value ?? "");
}

/** As the server spells it: Big Ed is big-ed. @param {unknown} name */
export function idOf(name) {
  const letters = textOf(name).toLowerCase().normalize("NFC").replace(/['’ʼ]/g, "");
  return (letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

/** @param {Item} item */
export function keyOf(item) {
  return idOf(item.id ?? item.name);
}

/** @param {Item} item */
export function nameOf(item) {
  const name = textOf(item.name).trim();
  return INK.test(name) ? isolated(name) : "(no name)";
}

/** The first of these names that is free, or else the first with a number. @param {string[]} names @param {Item[]} others @param {(name: string) => boolean} [barred] */
export function freshName(names, others, barred = () => false) {
  const taken = new Set(others.flatMap((other) => [keyOf(other), idOf(other.name)]));
  /** @param {string} name */
  const isFree = (name) => !taken.has(idOf(name)) && !barred(name);
  let name = names.find(isFree);
  for (let number = 2; !name; number++) {
    if (isFree(`${names[0]} ${number}`)) name = `${names[0]} ${number}`;
  }
  return name;
}
