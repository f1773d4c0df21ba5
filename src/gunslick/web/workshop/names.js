// Names, and the ids by which one key of a scenario refers to another.

import { isolated } from "../lib/words.js";
import { listAt, valueAt } from "./paths.js";

/** @import { Item, Path, Draft } from "./paths.js" */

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

/** The first of these names that is free, or else the first with a number. @param {string[]} names @param {Item[]} others */
export function freshName(names, others) {
  const taken = new Set(others.flatMap((other) => [keyOf(other), idOf(other.name)]));
  let name = names.find((each) => !taken.has(idOf(each)));
  for (let number = 2; !name; number++) {
    if (!taken.has(idOf(`${names[0]} ${number}`))) name = `${names[0]} ${number}`;
  }
  return name;
}

/** @param {Draft} draft @returns {Item[]} */
export function areasOf(draft) {
  return [...listAt(draft, ["buildings"]), ...listAt(draft, ["zones"])];
}

/** The keys that the exit and the ordinances give, whether or not an area has them. @param {Draft} draft */
export function areasReferredTo(draft) {
  return [draft.gold?.exit, ...(draft.ordinances ?? []).map(({ zone }) => zone)].map(idOf);
}

/** The exit and the ordinances follow an area to its new name. @param {Draft} draft @param {Path} path @param {string} name */
export function renameArea(draft, path, name) {
  const area = valueAt(draft, path);
  const old = keyOf(area);
  const others = areasOf(draft).flatMap((other) => (other === area ? [] : keyOf(other)));
  area.name = name;
  if (!old || others.includes(old)) return;
  // A name that is empty or another's cannot tell it apart, so it keeps the id that it had.
  if (!keyOf(area) || others.includes(keyOf(area))) area.id = old;
  if (keyOf(area) === old) return;
  if (draft.gold && idOf(draft.gold.exit) === old) draft.gold.exit = keyOf(area);
  for (const ordinance of draft.ordinances ?? []) {
    if (idOf(ordinance.zone) === old) ordinance.zone = keyOf(area);
  }
}
