// Where the editor stands a man whose spot was not picked.

import { contains, distance } from "../lib/drawing.js";
import { valueAt } from "./paths.js";
import { crossing, edgesOf, nearestEdge, snapped } from "./plane.js";
import { isFigure, tableOf, thingsOf } from "./things.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Draft } from "./paths.js"
 */

const CLEAR = { ofWalls: 0.5, ofFigures: 1 }; // inches
const FARTHEST = 30;
const NEIGHBOURS_TRIED = 4;

/**
 * The spot nearest to a wish that is clear of walls and figures, and has a straight way to one of
 * these neighbours, so that it is not walled off from them.
 * @param {Draft} draft @param {Point} wish @param {Point[]} neighbours @returns {Point}
 */
export function freeSpot(draft, wish, neighbours) {
  const things = thingsOf(draft).filter(({ points }) => points.length);
  const figures = things.filter(isFigure).map(({ points }) => points[0]);
  const walls = things
    .filter(({ kind }) => kind === "building" || kind === "line")
    .filter(({ path }) => valueAt(draft, path).kind !== "door")
    .flatMap(({ kind, points }) => edgesOf(points, kind === "building"));
  const nearest = nearestFirst(neighbours, wish).slice(0, NEIGHBOURS_TRIED);
  /** @param {Point} at */
  const isClear = (at) =>
    figures.every((other) => distance(at, other) >= CLEAR.ofFigures) &&
    walls.every((wall) => nearestEdge([wall], at).gap >= CLEAR.ofWalls);
  /** @param {Point} at */
  const isJoined = (at) =>
    nearest.some((other) => walls.every((wall) => crossing([at, other], wall) === undefined));
  const spots = spotsRound(wish, tableOf(draft));
  return spots.find((at) => isJoined(at) && isClear(at)) ?? spots.find(isClear) ?? wish;
}

/** @param {Draft} draft @param {Point[]} spots */
export function outdoors(draft, spots) {
  const houses = thingsOf(draft).filter(
    ({ kind, path }) => kind === "building" || (kind === "zone" && valueAt(draft, path).indoor),
  );
  return spots.filter((at) => !houses.some(({ points }) => points.length && contains(points, at)));
}

/** An inch apart. @param {Point} wish @param {Point} table */
function spotsRound(wish, [width, height]) {
  /** @type {Point[]} */
  const spots = [];
  for (let dx = -FARTHEST; dx <= FARTHEST; dx++) {
    for (let dy = -FARTHEST; dy <= FARTHEST; dy++) {
      const [x, y] = snapped([wish[0] + dx, wish[1] + dy]);
      if (x >= 0 && y >= 0 && x <= width && y <= height) spots.push([x, y]);
    }
  }
  return nearestFirst(spots, wish);
}

/** @param {Point[]} spots @param {Point} to */
function nearestFirst(spots, to) {
  return spots.toSorted((a, b) => distance(a, to) - distance(b, to));
}
