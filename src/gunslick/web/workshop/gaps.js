// A door or a window in a free-standing wall is a line between two others. They give way to it.

import { between, distance } from "../lib/drawing.js";
import { addAt, listAt, removeAt, same, valueAt } from "./paths.js";
import { isNumbers, nearestEdge, pieceOf, shareAlong, snapped } from "./plane.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Path, Draft } from "./paths.js"
 * @import { Edge } from "./plane.js"
 * @typedef {{line: Item, last: boolean, far: Point}} Jamb A line that runs straight on from one end.
 */

/** The kinds of line that each opening can go in. */
export const TAKES = { door: ["wall", "fence", "cover"], window: ["wall"] };
const NEAR = 0.15; // inches: more than rounding can move a point
// A wall is never worn away to nothing, so the other lines keep their numbers.
const SHORTEST = 0.2;

export class Gap {
  /** @param {Draft} draft @param {Path} path @param {(Jamb | undefined)[]} jambs One for each end. */
  constructor(draft, path, jambs) {
    this.draft = draft;
    this.path = path;
    this.jambs = jambs;
    /** @type {Edge} */
    this.ends = valueAt(draft, path).points;
  }

  /** If this is an opening in a wall. @param {Draft} draft @param {Path} path */
  static at(draft, path) {
    const { kind, points } = (path[0] === "walls" && valueAt(draft, path)) || {};
    if ((kind !== "door" && kind !== "window") || !isLine(points) || points.length > 2) return;
    const hosts = TAKES[/** @type {keyof typeof TAKES} */ (kind)];
    const walls = listAt(draft, ["walls"]).filter(
      (line) => hosts.includes(line.kind ?? "wall") && isLine(line.points),
    );
    const jambs = [0, 1].map((end) => jambOf(walls, points[end], points[1 - end]));
    return jambs.some(Boolean) ? new Gap(draft, path, jambs) : undefined;
  }

  /** Along its wall, as near to a spot as it fits. @param {Point} middle */
  slide(middle) {
    this.#become(pieceOf(this.#room, middle, distance(...this.ends)));
  }

  /** @param {number} end @param {Point} to */
  stretch(end, to) {
    const room = this.#room;
    const moved = snapped(between(...room, shareAlong(room, to)));
    const ends = /** @type {Edge} */ (this.ends.with(end, moved));
    if (shareAlong(room, ends[0]) < shareAlong(room, ends[1])) this.#become(ends);
  }

  /** Takes it away, and leaves the wall whole. */
  close() {
    const { draft, jambs } = this;
    const [one, other] = jambs;
    const doomed = [valueAt(draft, this.path)];
    if (one && other && one.line !== other.line && one.line.kind === other.line.kind) {
      const points = [...beyond(one).reverse(), ...beyond(other)];
      one.line.points = one.last ? points : points.reverse();
      doomed.push(other.line);
    } else if (one) moveEnd(one, this.ends[1]);
    else if (other) moveEnd(other, this.ends[0]);
    for (const line of doomed) removeAt(draft, ["walls", listAt(draft, ["walls"]).indexOf(line)]);
  }

  /** The straight stretch in which it can lie. */
  get #room() {
    const reach = this.jambs.map((jamb, end) => {
      const at = this.ends[end];
      return jamb ? between(jamb.far, at, Math.min(1, SHORTEST / distance(jamb.far, at))) : at;
    });
    return /** @type {Edge} */ (reach);
  }

  /** @param {Edge} ends */
  #become(ends) {
    const wall = this.jambs.find(Boolean)?.line;
    for (const [end, jamb] of this.jambs.entries()) {
      const points = [this.ends[end], ends[end]];
      if (jamb) moveEnd(jamb, ends[end]);
      else if (!same(points[0], points[1])) addAt(this.draft, ["walls"], { ...wall, points });
    }
    valueAt(this.draft, this.path).points = ends;
  }
}

/** @param {any} points */
function isLine(points) {
  return Array.isArray(points) && points.length > 1 && points.every((at) => isNumbers(at, 2));
}

/** @param {Item[]} walls @param {Point} end @param {Point} opposite @returns {Jamb | undefined} */
function jambOf(walls, end, opposite) {
  return walls
    .flatMap((line) => [true, false].map((last) => ({ line, last })))
    .filter(({ line, last }) => same(line.points.at(last ? -1 : 0), end))
    .map(({ line, last }) => ({ line, last, far: line.points.at(last ? -2 : 1) }))
    .find(({ far }) => !same(far, end) && nearestEdge([[far, opposite]], end).gap < NEAR);
}

/** Its other points, going away from the opening. @param {Jamb} jamb @returns {Point[]} */
function beyond({ line, last }) {
  return last ? line.points.slice(0, -1).reverse() : line.points.slice(1);
}

/** @param {Jamb} jamb @param {Point} to */
function moveEnd({ line, last }, to) {
  line.points = line.points.with(last ? -1 : 0, to);
}
