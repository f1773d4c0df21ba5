// Where to draw a shot at a man on the move, so that it is not seen to pass through a wall.

import { times } from "../lib/dom.js";
import { along, crosses } from "../lib/drawing.js";

/** @import { Point, Segment } from "api" */

const LOOKS = 40;

/** The last of his path that no wall hides, or its end. @param {Point} from @param {Point[]} path @param {Segment[]} walls */
export function lastGlimpse(from, path, walls) {
  const spots = times(LOOKS + 1, (n) => along(path, 1 - n / LOOKS));
  return spots.find((to) => !walls.some((wall) => crosses(from, to, wall))) ?? spots[0];
}
