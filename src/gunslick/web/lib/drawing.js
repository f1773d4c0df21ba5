// Points and the SVG shapes made of them.

import { svg } from "./dom.js";

/** @typedef {[number, number]} Point */

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** @param {Point[]} path */
export function lengthOf(path) {
  return path.slice(1).reduce((sum, at, leg) => sum + distance(path[leg], at), 0);
}

/** The point at this share of a path's length. @param {Point[]} path @param {number} share */
export function along(path, share) {
  let left = lengthOf(path) * share;
  for (let leg = 1; leg < path.length; leg++) {
    const length = distance(path[leg - 1], path[leg]);
    if (left < length) return between(path[leg - 1], path[leg], left / length);
    left -= length;
  }
  return path[path.length - 1];
}

/** @param {Point} a @param {Point} b */
export function bearing(a, b) {
  return (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
}

/** @param {Point[]} outline */
export function boxOf(outline) {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  return { x, y, width, height, middle: /** @type {Point} */ ([x + width / 2, y + height / 2]) };
}

/** @param {Point[]} outline @param {Point} at */
export function contains(outline, [x, y]) {
  const crossings = outline.filter(([x1, y1], corner) => {
    const [x2, y2] = outline[(corner + 1) % outline.length];
    return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** The nearest spot on a table of this size. @param {Point} at @param {Point} table @returns {Point} */
export function onTable([x, y], [width, height]) {
  return [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
}

/** @param {Point} at */
export function placed([x, y], scale = 1) {
  return `translate(${x} ${y}) scale(${scale})`;
}

/** @param {Point[]} points */
export function through(points) {
  return `M${points.join("L")}`;
}

/** @param {string} kind @param {string} d */
export function shape(kind, d) {
  return svg("path", { class: kind, d });
}

/** @param {string} kind @param {Point} at @param {number} r */
export function disc(kind, [cx, cy], r) {
  return svg("circle", { class: kind, cx, cy, r });
}

/**
 * Centred text, scaled down from a size that every browser sets well.
 * @param {string} kind @param {string | number} text @param {Point} at @param {number} size
 */
export function lettering(kind, text, at, size) {
  return svg("text", { class: `lettering ${kind}`, transform: placed(at, size / 16) }, text);
}
