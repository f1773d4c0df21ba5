// A move that was not made, or not yet, drawn over a board or a map.

import { svg } from "../lib/dom.js";
import { disc, distance, shape, through } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @typedef {{event: any, good: boolean}} Arrow
 */

/** A move that goes nowhere gets a ring. @param {Point[]} points @param {boolean} good @param {number} size Of its head. */
export function arrow(points, good, size) {
  const [x, y] = points[points.length - 1];
  const from = points.findLast((point) => distance(point, [x, y]) > 0);
  const heading = from && Math.atan2(y - from[1], x - from[0]);
  /** @param {number} turn @returns {Point} */
  const barb = (turn) => [x - size * Math.cos(turn), y - size * Math.sin(turn)];
  /** @param {string} kind */
  const stroke = (kind) =>
    heading === undefined
      ? disc(kind, [x, y], size * 1.3)
      : shape(kind, through(points) + through([barb(heading - 0.5), [x, y], barb(heading + 0.5)]));
  return svg("g", `sketch ${good ? "good" : "poor"}`, stroke("edge"), stroke("ink"));
}
