// A rival who matters but is out of the picture has his tag at its edge. Lengths are in pixels.

import { svg } from "../lib/dom.js";
import { bearing, between, boxAt, overlap } from "../lib/drawing.js";

/**
 * @import { Box, Point } from "../lib/drawing.js"
 * @import { Stand } from "./crowd.js"
 */

const POINTER_PX = 14;

/**
 * The place of a pointer at him, where the line from the man in turn leaves the picture.
 * @param {Point} from @param {Point} to @param {Box} window @returns {Stand & {heading: number} | undefined}
 */
export function pointerStand(from, to, window) {
  if (!overlap(boxAt(from, 1, 1), window)) return undefined;
  const [near, size] = [
    [window.x, window.y],
    [window.width, window.height],
  ];
  const inset = POINTER_PX / 2 + 4;
  const shares = [0, 1].map((axis) => {
    const way = to[axis] - from[axis];
    const edge = way > 0 ? near[axis] + size[axis] - inset : near[axis] + inset;
    return way ? (edge - from[axis]) / way : 1;
  });
  const at = between(from, to, Math.max(0, Math.min(1, ...shares)));
  return { at, size: 1, body: boxAt(at, POINTER_PX, POINTER_PX), heading: bearing(from, to) };
}

/** @param {string} hue @param {string} place A transform. @param {number} heading In degrees. */
export function drawPointer(hue, place, heading) {
  const transform = `${place} rotate(${heading})`;
  return svg("path", { class: `afar ${hue}`, d: "M7 0-5-6.5-2.5 0-5 6.5Z", transform });
}
