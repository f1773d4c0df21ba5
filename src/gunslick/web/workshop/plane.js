// The geometry of drawing: grids, edges, and what lies near them.

import { between, distance } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @typedef {[Point, Point]} Edge
 */

/** A scenario holds tenths of an inch. @param {number} inches */
export function rounded(inches, step = 0.1) {
  return Math.round(Math.round(inches / step) * step * 10) / 10 + 0; // the sum turns -0 into 0
}

/** @param {Point} at @returns {Point} */
export function snapped([x, y], step = 0.1) {
  return [rounded(x, step), rounded(y, step)];
}

/** @param {any} value @param {number} count */
export function isNumbers(value, count) {
  return Array.isArray(value) && value.length === count && value.every(Number.isFinite);
}

/** @param {number[]} span @returns {Edge} */
export function endsOf([x1, y1, x2, y2]) {
  return [
    [x1, y1],
    [x2, y2],
  ];
}

/** @param {number[]} rect @returns {Point[]} */
export function cornersOf([x1, y1, x2, y2]) {
  return [...endsOf([x1, y1, x2, y1]), ...endsOf([x2, y2, x1, y2])];
}

/** @param {Point[]} points @param {boolean} closed @returns {Edge[]} */
export function edgesOf(points, closed) {
  const ends = closed ? [...points.slice(1), points[0]] : points.slice(1);
  return ends.map((end, corner) => [points[corner], end]);
}

/** How far along an edge the point nearest to a spot lies, from 0 to 1. @param {Edge} edge @param {Point} at */
export function shareAlong([a, b], [x, y]) {
  const share = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return Math.max(0, Math.min(1, share || 0));
}

/** @param {Edge[]} edges @param {Point} at */
export function nearestEdge(edges, at) {
  const gaps = edges.map((edge) => distance(at, between(...edge, shareAlong(edge, at))));
  const gap = Math.min(...gaps);
  const index = gaps.indexOf(gap);
  return { edge: edges[index], index, gap };
}

/** The piece of an edge that has this width, as near to a spot as it fits. @param {Edge} edge @param {Point} at @param {number} width @returns {Edge} */
export function pieceOf(edge, at, width) {
  const length = distance(...edge) || 1;
  const start = Math.min(shareAlong(edge, at) * length - width / 2, length - width);
  const [from, to] = [Math.max(0, start), Math.min(length, Math.max(0, start) + width)];
  return [snapped(between(...edge, from / length)), snapped(between(...edge, to / length))];
}

/** How far along one edge another crosses it, if it does. @param {Edge} edge @param {Edge} other */
export function crossing([[ax, ay], [bx, by]], [[cx, cy], [dx, dy]]) {
  const across = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const here = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / across;
  const there = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / across;
  return here > 0 && here < 1 && there > -1e-9 && there < 1 + 1e-9 ? here : undefined;
}

/** The outline of a band along a line. @param {Point[]} line @param {number} width @returns {Point[]} */
export function band(line, width) {
  const headings = edgesOf(line, false).map(([a, b]) => Math.atan2(b[1] - a[1], b[0] - a[0]));
  /** @param {number} offset @returns {Point[]} */
  const shore = (offset) =>
    line.map(([x, y], n) => {
      const [before, after] = [headings[n - 1] ?? headings[n], headings[n] ?? headings[n - 1]];
      const heading = Math.atan2(
        Math.sin(before) + Math.sin(after),
        Math.cos(before) + Math.cos(after),
      );
      const out = offset / Math.max(0.5, Math.cos(heading - after)); // wider at a bend
      return [x - Math.sin(heading) * out, y + Math.cos(heading) * out];
    });
  return [...shore(-width / 2), ...shore(width / 2).reverse()];
}
