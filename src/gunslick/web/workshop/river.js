// Water is only paint. These are the banks that keep men out of it, open where a bridge crosses.

import { between, contains } from "../lib/drawing.js";
import { same } from "./paths.js";
import { crossing, edgesOf, nearestEdge, snapped } from "./plane.js";
import { outlineOf, spots } from "./things.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Draft } from "./paths.js"
 * @import { Edge } from "./plane.js"
 */

const NEAR = 0.15; // inches: more than rounding can move a point

/** @param {Draft} draft @param {string} look */
function painted(draft, look) {
  return (draft.zones ?? []).filter((zone) => zone.look === look && outlineOf(zone).length);
}

/** Those that run along or across this water. @param {Draft} draft @param {Item} water */
export function banksOf(draft, water) {
  const outline = outlineOf(water);
  const shore = edgesOf(outline, true);
  /** @param {Point} at */
  const wet = (at) => contains(outline, at) || nearestEdge(shore, at).gap < NEAR;
  return (draft.walls ?? []).filter(
    ({ kind, points }) => kind === "bank" && spots(points, 2).length && points.every(wet),
  );
}

/** @param {Draft} draft */
export function riverBanks(draft) {
  return new Set(painted(draft, "water").flatMap((water) => banksOf(draft, water)));
}

/** @param {Draft} draft @param {Item} water @param {boolean} wanted @param {Item[]} old */
export function setBanks(draft, water, wanted, old = banksOf(draft, water)) {
  const banks = wanted ? shores(draft, water).map((points) => ({ kind: "bank", points })) : [];
  draft.walls = [...(draft.walls ?? []).filter((line) => !old.includes(line)), ...banks];
}

/** Makes a change, then lays anew the banks of any water whose shores it moved. @template T @param {Draft} draft @param {() => T} change */
export function keepingBanks(draft, change) {
  const rivers = painted(draft, "water")
    .map((water) => ({ water, banks: banksOf(draft, water) }))
    .filter(({ banks }) => banks.length)
    .map((river) => ({ ...river, before: shores(draft, river.water) }));
  const result = change();
  for (const { water, banks, before } of rivers) {
    const stays = painted(draft, "water").includes(water);
    if (!stays || !same(before, shores(draft, water))) setBanks(draft, water, stays, banks);
  }
  return result;
}

/** The lines round what is left of the water between the bridges. @param {Draft} draft @param {Item} water */
function shores(draft, water) {
  const outline = outlineOf(water);
  const bridges = painted(draft, "bridge").map(outlineOf);
  const shapes = [outline, ...bridges];
  const pieces = shapes.flatMap((shape) => {
    const others = shapes.filter((other) => other !== shape);
    const cuts = others.flatMap((other) => edgesOf(other, true));
    return edgesOf(shape, true).flatMap((edge) => split(edge, cuts));
  });
  /** @param {Point} at */
  const open = (at) => contains(outline, at) && !bridges.some((bridge) => contains(bridge, at));
  /** Open water lies on one side of it only. @param {Edge} piece */
  const isShore = ([a, b]) => {
    const [x, y] = between(a, b, 0.5);
    const [dx, dy] = [Math.sign(b[1] - a[1]) / 1000, Math.sign(a[0] - b[0]) / 1000];
    return open([x + dx, y + dy]) !== open([x - dx, y - dy]);
  };
  /** @type {Point[][]} */
  const lines = [];
  for (const [a, b] of pieces.filter(isShore).map((ends) => ends.map((at) => snapped(at)))) {
    if (same(a, b)) continue;
    const last = lines.at(-1);
    if (last && same(last.at(-1), a)) last.push(b);
    else lines.push([a, b]);
  }
  return lines;
}

/** @param {Edge} edge @param {Edge[]} cuts */
function split(edge, cuts) {
  const shares = cuts.flatMap((cut) => crossing(edge, cut) ?? []).sort((a, b) => a - b);
  const points = [0, ...shares, 1].map((share) => between(...edge, share));
  return edgesOf(points, false);
}
