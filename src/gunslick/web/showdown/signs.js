// The town's own lettering says where it is, so that tags can keep off it without measuring the page.

import { svg } from "../lib/dom.js";

/** @import { Box } from "../lib/drawing.js" */

/** @type {WeakMap<Element, Box>} */
const boxes = new WeakMap();

/** @param {Box} box In inches. @param {SVGElement[]} parts */
export function signed(box, ...parts) {
  const sign = svg("g", "signed", parts);
  boxes.set(sign, box);
  return sign;
}

/** @param {Element} sign */
export function boxOfSign(sign) {
  return /** @type {Box} */ (boxes.get(sign));
}
