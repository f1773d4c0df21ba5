// Where to draw a shot at a man on the move, so that it is not seen to pass through a wall.

import { times } from "../lib/dom.js";
import { along } from "../lib/drawing.js";

/** @import { Point, Segment } from "api" */

const LOOKS = 40;

/** The last of his path that no wall hides, or its end. @param {Point} from @param {Point[]} path @param {Segment[]} walls */
export function lastGlimpse(from, path, walls) {
  const spots = times(LOOKS + 1, (n) => along(path, 1 - n / LOOKS));
  return spots.find((to) => !walls.some((wall) => crosses(from, to, wall))) ?? spots[0];
}

/** @param {Point} a @param {Point} b @param {Segment} wall */
function crosses(a, b, [x1, y1, x2, y2]) {
  /** @param {Point} p @param {Point} q @param {Point} r */
  const turn = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  /** @type {Point[]} */
  const [c, d] = [
    [x1, y1],
    [x2, y2],
  ];
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}
