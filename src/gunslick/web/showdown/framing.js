// What the camera should take in: a man, those whom he has to do with, and his neighbours.

import { boxOf, distance } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @typedef {{middle: Point, scale: number, spots: Point[]}} Shot `scale` is in pixels an inch.
 */

/**
 * @typedef {object} Subject
 * @property {Point} man
 * @property {Point[]} others Who must be seen with him, if that is at all possible.
 * @property {Point[]} pieces All that is on the table.
 * @property {Point[]} loot
 * @property {boolean} tense Somebody is wanted or hurt. Until then the town matters more than a crowd.
 * @property {number} [room] Inches round him, for a player to pick a spot in.
 */

const PX_AN_INCH = { least: 11, inACrowd: 38, usual: 14, phone: 20, aNeighbour: 6, most: 56 };
const PHONE_PX = 480;
const INCHES = { crowd: 3, neighbours: 5, errand: 12 };
/** Beside the outermost spots, for their figures and tags. A figure rises above its spot. */
export const PADDING_PX = { side: 46, top: 60, bottom: 26 };

/** @param {Subject} subject @param {Point} pixels Of the map. @param {number} whole The scale that shows it all. @returns {Shot} */
export function shotOf({ man, others, pieces, loot, tense, room = 0 }, pixels, whole) {
  const { side, top, bottom } = PADDING_PX;
  const usual = Math.max(
    whole,
    Math.min(...pixels) < PHONE_PX ? PX_AN_INCH.phone : PX_AN_INCH.usual,
  );
  /** @param {Point[]} spots */
  const fit = (spots) => {
    const { width, height } = boxOf(spots);
    return Math.min((pixels[0] - 2 * side) / width, (pixels[1] - top - bottom) / height);
  };
  /** @param {Point} at @param {number} inches */
  const near = (at, inches) => pieces.filter((piece) => distance(at, piece) <= inches);
  const spots = [man];
  /** The nearest first, for as long as they fit. @param {Point[]} more @param {number} least */
  const admit = (more, least) => {
    for (const at of more.toSorted((a, b) => distance(man, a) - distance(man, b))) {
      if (fit([...spots, at]) >= Math.min(least, fit(spots))) spots.push(at);
    }
  };
  // A far gun is not worth a crowd that cannot be read: its tag stays at the picture's edge.
  const company = near(man, INCHES.crowd).length;
  const legible = company > 4 ? Math.min(PX_AN_INCH.inACrowd, 5 * company) : PX_AN_INCH.least;
  admit(others, legible);
  const least = Math.max(usual, legible);
  admit(
    loot.filter((at) => distance(man, at) <= INCHES.errand),
    least,
  );
  admit(
    spots.flatMap((at) => near(at, INCHES.neighbours)),
    least,
  );
  const crowd = Math.max(...spots.map((at) => near(at, INCHES.crowd).length));
  const close =
    crowd < 3 || !(tense || spots.some((at) => loot.includes(at)))
      ? usual
      : Math.max(usual, PX_AN_INCH.phone + PX_AN_INCH.aNeighbour * (crowd - 2));
  // His reach needs no padding, and may lose its rim.
  const roomy = Math.min(...pixels) / (2 * room);
  const scale = Math.max(
    whole,
    Math.min(close, PX_AN_INCH.most, fit(spots), Math.max(usual, roomy)),
  );
  const box = boxOf(spots);
  const spare = [pixels[0] - 2 * side, pixels[1] - top - bottom].map(
    (px, axis) => Math.max(0, px / scale - [box.width, box.height][axis]) / 2,
  );
  const [x, y] = box.middle.map((inches, axis) => {
    const towardsHim = (man[axis] - inches) / 2;
    return inches + Math.max(-spare[axis], Math.min(spare[axis], towardsHim));
  });
  return { middle: [x, y - (top - bottom) / 2 / scale], scale, spots };
}
