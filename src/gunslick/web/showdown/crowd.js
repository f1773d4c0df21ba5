// Figures in a crowd: they shrink, and then step aside as little as will do. Lengths are in pixels.

import { times } from "../lib/dom.js";
import { boxAt, distance, overlap } from "../lib/drawing.js";

/** @import { Box, Point } from "../lib/drawing.js" */

/**
 * @typedef {object} Build In the figures' units.
 * @property {number} half Of its width.
 * @property {number} height
 * @property {[half: number, top: number, bottom: number]} [face] Whichever way he is turned.
 * @property {boolean} [minor] It stands behind the rest, and may be half hidden.
 */

/**
 * @typedef {{spot: Point, build: Build, leads?: boolean, may: (at: Point) => boolean}} Comer
 * @typedef {{at: Point, size: number, body: Box, face?: Box}} Stand `size` is pixels a unit.
 */

const ELBOW_ROOM = 44; // units, within which another is a neighbour
const SHRUNK = [1, 0.92, 0.84, 0.77, 0.72]; // by the number of neighbours
const SMALLEST = { major: 0.64, minor: 0.48 };
// What it is worth, in pixels of stepping aside, not to hide the whole of something.
const WORTH = { body: 260, minor: 70, face: 600 };
const STEP = 5;
/** A step up or down is the more noticed. @param {Point} step */
const farOff = ([dx, dy]) => Math.hypot(dx, 1.3 * dy);
/** @type {Point[]} */
const SIDESTEPS = times(37, (x) =>
  times(33, (y) => /** @type {Point} */ ([(x - 18) * STEP, (y - 16) * STEP])),
)
  .flat()
  .sort((a, b) => farOff(a) - farOff(b));

/** The first in the list choose first. @param {Comer[]} comers @param {number} size With room to spare. */
export function fanOut(comers, size) {
  /** @type {(Stand & {minor?: boolean})[]} */
  const stands = [];
  for (const comer of comers) {
    const { spot, build, may } = comer;
    const own = sizeAmong(comers, comer, size);
    let [best, least] = [standAt(spot, build, own), Number.POSITIVE_INFINITY];
    for (const [dx, dy] of SIDESTEPS) {
      const far = farOff([dx, dy]);
      if (far >= least) break;
      const stand = standAt([spot[0] + dx, spot[1] + dy], build, own);
      let cost = far;
      for (const other of stands) cost += clash(stand, other, build.minor || other.minor);
      if (cost < least && (!far || may(stand.at))) [best, least] = [stand, cost];
    }
    stands.push({ ...best, minor: build.minor });
  }
  return stands;
}

/** @param {Comer[]} comers @param {Comer} comer @param {number} size */
function sizeAmong(comers, { spot, build, leads }, size) {
  const near = comers.filter((other) => distance(spot, other.spot) < ELBOW_ROOM * size).length - 1;
  const shrunk = size * SHRUNK[Math.min(leads ? 1 : near, near, SHRUNK.length - 1)];
  if (build.minor && near) return Math.min(size, Math.max(SMALLEST.minor, shrunk * 0.8));
  return Math.min(size, Math.max(SMALLEST.major, shrunk));
}

/** @param {Point} at @param {Build} build @param {number} size @returns {Stand} */
function standAt(at, { half, height, face }, size) {
  /** @param {number} wide @param {number} top @param {number} bottom */
  const part = (wide, top, bottom) =>
    boxAt([at[0], at[1] - ((top + bottom) * size) / 2], 2 * wide * size, (top - bottom) * size);
  return { at, size, body: part(half, height, -3), face: face && part(...face) };
}

/** @param {Stand} one @param {Stand} other @param {boolean} [minor] */
function clash(one, other, minor) {
  const bodies = overlap(one.body, other.body);
  if (!bodies || minor) return bodies * WORTH.minor;
  const faces = [
    one.face && overlap(one.face, other.body),
    other.face && overlap(other.face, one.body),
  ];
  return bodies * WORTH.body + ((faces[0] ?? 0) + (faces[1] ?? 0)) * WORTH.face;
}
