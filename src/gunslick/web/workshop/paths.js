// Reading and writing a draft by paths.

/** @import { Item, Path } from "./messages.js" */

/** @param {Item} plan @param {Path} path @returns {any} */
export function valueAt(plan, path) {
  return path.reduce((holder, key) => holder?.[key], plan);
}

/** Makes what is missing on the way. Undefined takes the key away. @param {Item} plan @param {Path} path @param {unknown} value */
export function setAt(plan, path, value) {
  if (value === undefined) return removeAt(plan, path);
  const [key, ...rest] = path;
  if (rest.length && !(plan[key] instanceof Object)) {
    plan[key] = typeof rest[0] === "number" ? [] : {};
  }
  if (rest.length) setAt(plan[key], rest, value);
  else plan[key] = value;
}

/** @param {Item} plan @param {Path} path */
export function removeAt(plan, path) {
  const [holder, key] = [valueAt(plan, path.slice(0, -1)), path[path.length - 1]];
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (holder instanceof Object) delete holder[key];
}

/** Returns the new item's path. @param {Item} plan @param {Path} path Of a list. @param {unknown} item */
export function addAt(plan, path, item) {
  const place = [...path, listAt(plan, path).length];
  setAt(plan, place, item);
  return place;
}

/** @param {Item} plan @param {Path} path @returns {any[]} */
export function listAt(plan, path) {
  const list = valueAt(plan, path);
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
