// Points and the SVG shapes made of them.

import { svg } from "./dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** @type {CanvasRenderingContext2D | null | undefined} */
let gauge;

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

/** @param {Point} middle @param {number} width @param {number} height @returns {Box} */
export function boxAt([x, y], width, height) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The share of the smaller that lies in the other. @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const wide = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const high = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  if (wide <= 0 || high <= 0) return 0;
  return (wide * high) / Math.min(a.width * a.height, b.width * b.height);
}

/** Whether the line from a to b crosses this one. @param {Point} a @param {Point} b @param {number[]} segment */
export function crosses(a, b, [x1, y1, x2, y2]) {
  /** @param {number[]} p @param {number[]} q @param {number[]} r */
  const turn = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  const [c, d] = [
    [x1, y1],
    [x2, y2],
  ];
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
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

/** Of lettering of size 1, in this browser's font. @param {string} text */
export function widthOf(text) {
  if (!gauge) {
    gauge = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    gauge.font = `bold 16px ${getComputedStyle(document.body).getPropertyValue("--slab")}`;
  }
  return gauge.measureText(text).width / 16;
}
