// Where tags go, so that none covers another or a face. Lengths are in pixels.

import { times } from "../lib/dom.js";
import { boxAt, distance, overlap } from "../lib/drawing.js";

/**
 * @import { Box, Point } from "../lib/drawing.js"
 * @import { Stand } from "./crowd.js"
 * @typedef {{stand: Stand, width: number, height: number, bounds: Box}} Label
 * @typedef {{box: Box, leader?: [Point, Point]}} Placing
 */

const GAP = 1.5;
const DISTANCES = [0, 9, 18, 28, 40, 54, 70, 90];
/** @type {Point[]} Round the figure, from under its feet on: up to 1 away on each axis. */
const SIDES = [
  [0, 1],
  [0, -1],
  ...[0.5, 1].flatMap((x) => [1, -1].flatMap((y) => mirrored(x, y))),
  ...times(3, (n) => mirrored(1, (1 - n) / 2)).flat(),
];
// What it is worth, in pixels farther off, not to lie on the whole of something.
const WORTH = { body: 150, minor: 30, sign: 14, leader: 25, side: 0.7, mistaken: 10 };

/** @param {number} x @param {number} y @returns {Point[]} */
function mirrored(x, y) {
  return [
    [x, y],
    [-x, y],
  ];
}

/**
 * The first in the list choose first. One for which there is no room gets null.
 * @param {Label[]} labels @param {(Stand & {minor?: boolean})[]} stands
 * @param {Box[]} signs The town's own. @param {Box[]} covered By something else.
 */
export function placeLabels(labels, stands, signs, covered) {
  const taken = [...covered, ...stands.flatMap(({ face }) => face ?? [])];
  /** @type {[Point, Point][]} */
  const leaders = [];
  return labels.map((label) => {
    /** @type {Placing | null} */
    let best = null;
    let least = Number.POSITIVE_INFINITY;
    for (const far of DISTANCES) {
      for (const [rank, side] of far < least ? SIDES.entries() : []) {
        const placing = beside(label, side, far);
        const { box, leader } = placing;
        if (overlap(box, label.bounds) < 0.999 || taken.some((other) => overlap(box, other)))
          continue;
        let cost = far + rank * WORTH.side;
        for (const { body, minor } of stands) {
          cost += overlap(box, body) * (minor ? WORTH.minor : WORTH.body);
          if (leader && !minor && body !== label.stand.body && cuts(leader, body))
            cost += WORTH.leader;
        }
        for (const sign of signs) cost += overlap(box, sign) && WORTH.sign;
        for (const other of leaders) cost += cuts(other, box) ? WORTH.leader : 0;
        for (const other of leader ? taken : [])
          cost += leader && cuts(leader, other) ? WORTH.leader : 0;
        if (seemsAnothers(box, label.stand, stands)) {
          cost += WORTH.mistaken;
          placing.leader ??= lineTo(box, label.stand.body);
        }
        if (cost < least) [best, least] = [placing, cost];
      }
    }
    if (best) taken.push(grown(best.box));
    if (best?.leader) leaders.push(best.leader);
    return best;
  });
}

/** @param {Label} label @param {Point} side @param {number} far @returns {Placing} */
function beside({ stand: { body }, width, height }, [dx, dy], far) {
  const [x, y] = middleOf(body);
  const reach = [body.width + width, body.height + height].map((both) => both / 2 + GAP + far);
  const box = boxAt([x + dx * reach[0], y + dy * reach[1]], width, height);
  return far ? { box, leader: lineTo(box, body) } : { box };
}

/** From the tag's edge to a little way into the figure. @param {Box} box @param {Box} body @returns {[Point, Point]} */
function lineTo(box, body) {
  const from = nearest(box, middleOf(body));
  return [from, nearest(boxAt(middleOf(body), body.width / 3, body.height / 2), from)];
}

/** @param {Box} box @param {Stand} own @param {(Stand & {minor?: boolean})[]} stands */
function seemsAnothers(box, own, stands) {
  const middle = middleOf(box);
  /** @param {Stand} stand */
  const off = ({ body }) => distance(middle, nearest(body, middle));
  return stands.some((other) => other !== own && other.face && off(other) < off(own) + 4);
}

/** @param {[Point, Point]} line @param {Box} box */
function cuts([[x1, y1], [x2, y2]], box) {
  return [0.2, 0.4, 0.6, 0.8].some((share) => {
    /** @type {Point} */
    const at = [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
    return distance(at, nearest(box, at)) === 0;
  });
}

/** @param {Box} box @returns {Point} */
function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** @param {Box} box @param {Point} to @returns {Point} */
function nearest({ x, y, width, height }, to) {
  return [Math.max(x, Math.min(x + width, to[0])), Math.max(y, Math.min(y + height, to[1]))];
}

/** @param {Box} box */
function grown(box) {
  return boxAt(middleOf(box), box.width + 2 * GAP, box.height + 2 * GAP);
}
