// What lies on a draft's map, as things with points that can be picked and moved.

import { between, boxOf, distance } from "../lib/drawing.js";
import { capital } from "../lib/words.js";
import { Gap } from "./gaps.js";
import { nameOf, textOf } from "./names.js";
import { listAt, same, setAt, startsWith, valueAt } from "./paths.js";
import { areasOf, called, menOf, sidesOf, steedOf } from "./people.js";
import {
  cornersOf,
  edgesOf,
  endsOf,
  isNumbers,
  nearestEdge,
  pieceOf,
  shareAlong,
  snapped,
} from "./plane.js";
import { removeNamed } from "./references.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Path, Draft } from "./paths.js"
 * @import { Edge } from "./plane.js"
 */

/**
 * @typedef {object} Thing
 * @property {"building" | "zone" | "line" | "door" | "window" | "man" | "horse" | "loot" | "gold"} kind
 * @property {Path} path
 * @property {string} name
 * @property {Point[]} points None if it has no place, or one that cannot be read.
 */

const OPENINGS = /** @type {const} */ (["door", "window"]);
const TABLE = { usual: 24, least: 2, most: 360 };

/** Something to draw on, whatever the draft says. @param {Draft} draft @returns {Point} */
export function tableOf({ table }) {
  const [width, height] = [table?.width, table?.height].map((inches) =>
    Number.isFinite(inches) ? Math.max(TABLE.least, Math.min(TABLE.most, inches)) : TABLE.usual,
  );
  return [width, height];
}

/** As against the gold. @param {Draft} draft */
export function usesGoals({ gold, goals, loot, format }) {
  return !gold && Boolean(goals || loot || format === 2);
}

/** A man whom his player will place is shown in his zone, and a rider where his horse stands. @param {Draft} draft @param {Item} man @returns {Point[]} */
function standOf(draft, man) {
  const zone = called(areasOf(draft), man.at);
  if (!zone) return spots([(steedOf(draft, man) ?? man).at], 1);
  const outline = outlineOf(zone);
  if (!outline.length) return [];
  const there = menOf(draft).filter((other) => called([zone], other.at));
  const { x, y, width, height } = boxOf(outline);
  const columns = Math.min(
    there.length,
    Math.ceil(Math.sqrt((there.length * width) / height)) || 1,
  );
  const [n, rows] = [there.indexOf(man), Math.ceil(there.length / columns)];
  const [across, down] = [((n % columns) + 0.5) / columns, (Math.floor(n / columns) + 0.4) / rows];
  return [snapped([x + across * width, y + down * height])];
}

/** @param {Item} area @returns {Point[]} */
export function outlineOf(area) {
  return isNumbers(area.rect, 4) ? cornersOf(area.rect) : spots(area.outline, 3);
}

/** @param {any} list @param {number} least @returns {Point[]} */
export function spots(list, least) {
  const sound = Array.isArray(list) && list.every((at) => isNumbers(at, 2));
  return sound && list.length >= least ? list : [];
}

/** @param {Draft} draft @returns {Thing[]} */
export function thingsOf(draft) {
  /** @param {Thing["kind"]} kind @param {Path} list @param {(item: any, n: number) => [string, Point[]]} read */
  const each = (kind, list, read) =>
    listAt(draft, list).map((item, n) => {
      const [name, points] = read(item, n);
      return { kind, path: [...list, n], name, points };
    });
  /** @param {Thing["kind"]} kind @param {Path} list */
  const figures = (kind, list) => each(kind, list, (it) => [nameOf(it), spots([it.at], 1)]);
  /** @param {Thing["kind"]} kind @param {Path} list */
  const areas = (kind, list) => each(kind, list, (it) => [nameOf(it), outlineOf(it)]);
  /** @param {Thing} building */
  const openings = ({ path, name }) =>
    OPENINGS.flatMap((kind) =>
      each(kind, [...path, `${kind}s`], (span, n) => [
        `${name}: ${kind} ${n + 1}`,
        isNumbers(span, 4) ? endsOf(span) : [],
      ]),
    );
  /** @type {Thing} */
  const gold = {
    kind: "gold",
    path: ["gold"],
    name: "The gold",
    points: spots([draft.gold?.at], 1),
  };
  const ridden = menOf(draft).map((man) => steedOf(draft, man));
  return [
    ...(usesGoals(draft) ? [] : [gold]),
    ...figures("loot", ["loot"]),
    ...sidesOf(draft).flatMap((side) =>
      each("man", [...side, "men"], (it) => [nameOf(it), standOf(draft, it)]),
    ),
    // One that has a rider is drawn and moved with him.
    ...each("horse", ["horses"], (it) => [
      nameOf(it),
      ridden.includes(it) ? [] : spots([it.at], 1),
    ]),
    ...areas("building", ["buildings"]).flatMap((building) => [building, ...openings(building)]),
    ...areas("zone", ["zones"]),
    ...each("line", ["walls"], (line, n) => [
      `${capital(textOf(line.kind ?? "wall"))} ${n + 1}`,
      spots(line.points, 2),
    ]),
  ];
}

/** @param {Thing} thing */
export function isArea({ kind }) {
  return kind === "building" || kind === "zone";
}

/** @param {Thing} thing */
export function isOpening({ kind }) {
  return kind === "door" || kind === "window";
}

/** @param {Thing} thing */
export function isFigure({ kind }) {
  return kind === "man" || kind === "horse" || kind === "loot" || kind === "gold";
}

/** As far that way as the table allows. @param {Draft} draft @param {Thing} thing @param {Point} by */
export function shift(draft, thing, by) {
  const { x, y, width, height } = boxOf(thing.points);
  const [right, bottom] = tableOf(draft);
  const dx = by[0] && Math.max(-x, Math.min(right - x - width, by[0]));
  const dy = by[1] && Math.max(-y, Math.min(bottom - y - height, by[1]));
  const points = thing.points.map((at) => snapped([at[0] + dx, at[1] + dy]));
  const gap = Gap.at(draft, thing.path);
  if (gap) return gap.slide(between(points[0], points[1], 0.5));
  if (!isOpening(thing)) return reshape(draft, thing, points);
  fitOpening(draft, thing, between(points[0], points[1], 0.5), distance(points[0], points[1]));
}

/** Into the nearest wall of its building. @param {Draft} draft @param {Thing} thing @param {Point} middle @param {number} width */
export function fitOpening(draft, { path }, middle, width) {
  const outline = outlineOf(valueAt(draft, path.slice(0, 2)));
  if (!outline.length) return;
  setAt(
    draft,
    path,
    pieceOf(nearestEdge(edgesOf(outline, true), middle).edge, middle, width).flat(),
  );
}

/** A rectangle stays one, and an opening stays in its wall. @param {Draft} draft @param {Thing} thing @param {number} corner @param {Point} to */
export function moveCorner(draft, thing, corner, to) {
  const gap = Gap.at(draft, thing.path);
  if (gap) gap.stretch(corner, to);
  else if (isOpening(thing)) {
    const ends = /** @type {Edge} */ (thing.points);
    const outline = outlineOf(valueAt(draft, thing.path.slice(0, 2)));
    const wall = nearestEdge(edgesOf(outline, true), between(...ends, 0.5)).edge ?? ends;
    const end = snapped(between(...wall, shareAlong(wall, to)));
    if (!same(end, ends[1 - corner])) setAt(draft, thing.path, ends.with(corner, end).flat());
  } else if (valueAt(draft, thing.path).rect) {
    const [[x, y], rect] = [to, [...thing.points[0], ...thing.points[2]]];
    const moved = rect.with(corner % 3 ? 2 : 0, x).with(corner < 2 ? 1 : 3, y);
    reshape(draft, thing, cornersOf(moved));
  } else reshape(draft, thing, thing.points.with(corner, to));
}

/** Halfway along the edge that starts at this corner. @param {Draft} draft @param {Thing} thing @param {number} corner @param {Point} [at] */
export function addCorner(draft, thing, corner, at) {
  const { points } = thing;
  const middle = between(points[corner], points[(corner + 1) % points.length], 0.5);
  reshape(draft, thing, points.toSpliced(corner + 1, 0, at ?? snapped(middle)));
}

/** @param {Thing} thing */
export function hasCornerToSpare(thing) {
  return thing.points.length > (isArea(thing) ? 3 : 2);
}

/** @param {Draft} draft @param {Thing} thing @param {Point[]} points */
export function reshape(draft, thing, points) {
  const item = valueAt(draft, thing.path);
  if (isFigure(thing)) stand(draft, item, points[0]);
  else if (!isArea(thing)) item.points = points;
  else if (item.rect && points.length === 4) item.rect = [...points[0], ...points[2]];
  else {
    item.outline = points;
    delete item.rect;
  }
  if (thing.kind === "building") carryOpenings(item, thing.points, points);
}

/** A rider of one of the town's horses has no spot but its. @param {Draft} draft @param {Item} figure @param {Point} at */
export function stand(draft, figure, at) {
  const steed = steedOf(draft, figure);
  if (steed) delete figure.at;
  (steed ?? figure).at = at;
}

/** Where it is shown, or else the middle of the table. @param {Draft} draft @param {Path} path @returns {Point} */
export function spotOf(draft, path) {
  const shown = thingsOf(draft).find((each) => startsWith(each.path, path) && each.points.length);
  const [at] = shown ? [boxOf(shown.points).middle] : spots([valueAt(draft, path)?.at], 1);
  return snapped(at ?? between([0, 0], tableOf(draft), 0.5));
}

/** With all that names it set right. @param {Draft} draft @param {Path} path */
export function discard(draft, path) {
  const [gone, spot] = [valueAt(draft, path), spotOf(draft, path)];
  const placed = menOf(draft).filter((man) => called(areasOf(draft), man.at) === gone);
  const shown = placed.map((man) => standOf(draft, man)[0] ?? spot);
  for (const [n, man] of placed.entries()) stand(draft, man, shown[n]);
  removeNamed(draft, path, spot);
}

/** Each keeps its width, and its place along its wall. @param {Item} building @param {Point[]} before @param {Point[]} after */
function carryOpenings(building, before, after) {
  const [old, walls] = [edgesOf(before, true), edgesOf(after, true)];
  const spans = OPENINGS.flatMap((kind) => listAt(building, [`${kind}s`]));
  for (const span of spans.filter((each) => isNumbers(each, 4))) {
    const middle = between(...endsOf(span), 0.5);
    const { edge, index } = nearestEdge(old, middle);
    const alike = old.length === walls.length;
    const wall = alike ? walls[index] : nearestEdge(walls, middle).edge;
    if (same(wall, edge)) continue;
    const at = alike ? between(...wall, shareAlong(edge, middle)) : middle;
    span.splice(0, 4, ...pieceOf(wall, at, distance(...endsOf(span))).flat());
  }
}

/** A corner of it if one can be spared, or else all of it. @param {Draft} draft @param {Thing} thing @param {number} [corner] */
export function remove(draft, thing, corner) {
  if (corner !== undefined && hasCornerToSpare(thing)) {
    reshape(draft, thing, thing.points.toSpliced(corner, 1));
    return thing.path;
  }
  const gap = Gap.at(draft, thing.path);
  if (gap) gap.close();
  else discard(draft, thing.path);
  return null;
}
