// Reading and writing a draft by paths.

/**
 * @typedef {(string | number)[]} Path The keys and indexes that lead to a value of a draft.
 * @typedef {Record<string, any>} Item A table of a scenario. Any value may be missing or wrong.
 * @typedef {Item & Partial<Record<Lists, Item[]>>} Draft A scenario being edited, less its picture.
 * @typedef {"gangs" | "horses" | "loot" | "goals" | "ordinances" | "buildings" | "zones" | "walls"} Lists
 */

/** Holds the gold while a draft is played for goals, and the other way round. It is no key of a scenario. */
export const ASIDE = "set aside";

/** What is checked, played and saved of it. @param {Draft} draft @returns {Draft} */
export function scenarioOf({ [ASIDE]: _, ...scenario }) {
  return scenario;
}

/** @param {Item} draft @param {Path} path @returns {any} */
export function valueAt(draft, path) {
  return path.reduce((holder, key) => holder?.[key], draft);
}

/** Makes what is missing on the way. Undefined takes the key away. @param {Item} draft @param {Path} path @param {unknown} value */
export function setAt(draft, path, value) {
  if (value === undefined) return removeAt(draft, path);
  const [key, ...rest] = path;
  if (rest.length && !(draft[key] instanceof Object)) {
    draft[key] = typeof rest[0] === "number" ? [] : {};
  }
  if (rest.length) setAt(draft[key], rest, value);
  else draft[key] = value;
}

/** @param {Item} draft @param {Path} path */
export function removeAt(draft, path) {
  const [holder, key] = [valueAt(draft, path.slice(0, -1)), path[path.length - 1]];
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (holder instanceof Object) delete holder[key];
}

/** Returns the new item's path. @param {Item} draft @param {Path} path Of a list. @param {unknown} item */
export function addAt(draft, path, item) {
  const place = [...path, listAt(draft, path).length];
  setAt(draft, place, item);
  return place;
}

/** @param {Item} draft @param {Path} path @returns {any[]} */
export function listAt(draft, path) {
  const list = valueAt(draft, path);
  return Array.isArray(list) ? list : [];
}

/** @param {Path} path @param {Path} start */
export function startsWith(path, start) {
  return start.every((key, step) => key === path[step]);
}

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
