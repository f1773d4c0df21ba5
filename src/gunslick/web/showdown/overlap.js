// Where to draw pieces that would hide each other.

import { times } from "../lib/dom.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Piece } from "./piece.js"
 */

/** @type {Point[]} In the figures' units, the least noticeable first: sideways before up or down. */
const SIDESTEPS = times(27, (x) =>
  times(15, (y) => /** @type {Point} */ ([(x - 13) * 8, (y - 7) * 8])),
)
  .flat()
  .sort((a, b) => Math.hypot(a[0], a[1] * 2) - Math.hypot(b[0], b[1] * 2));

/**
 * Each takes the nearest free place, on its own side of any wall or bank. Living men choose first.
 * @param {Piece[]} pieces @param {number} unit @param {(at: Point) => unknown} enclosureAt
 */
export function standApart(pieces, unit, enclosureAt) {
  /** @type {Piece[]} */
  const settled = [];
  for (const piece of pieces.toSorted((a, b) => a.build.rank - b.build.rank)) {
    const [[x, y], enclosure] = [piece.at, enclosureAt(piece.at)];
    const places = SIDESTEPS.map(
      ([dx, dy]) => /** @type {Point} */ ([x + dx * unit, y + dy * unit]),
    );
    /** @param {Point} at */
    const free = (at) =>
      !settled.some((other) => hides(piece, at, other, unit)) && enclosureAt(at) === enclosure;
    piece.drawnAt = places.find(free) ?? piece.at;
    settled.push(piece);
  }
}

/** The one in front may cover the other's feet, but no more. @param {Piece} piece @param {Point} at @param {Piece} other @param {number} unit */
function hides(piece, at, other, unit) {
  const [dx, dy] = [(other.drawnAt[0] - at[0]) / unit, (other.drawnAt[1] - at[1]) / unit];
  const [inFront, behind] = dy > 0 ? [other, piece] : [piece, other];
  const width = piece.build.half + other.build.half;
  // Men crowd closer than the rest: where they stand matters most, and their tags tell them apart.
  if (piece.isMan && other.isMan)
    return Math.abs(dx) < width * 0.7 && Math.abs(dy) < inFront.build.height * 0.55;
  const tags = (behind.isMan ? 16 : 0) + (inFront.isMan ? 8 : 0);
  return Math.abs(dx) < width * 0.85 && Math.abs(dy) < inFront.build.height * 0.8 + tags;
}
