// A draft, drawn as the table would draw it. What cannot be read is left out.

import { svg } from "../lib/dom.js";
import { boxOf, lettering, placed } from "../lib/drawing.js";
import { armOf } from "../showdown/arms.js";
import { coloursOf } from "../showdown/cast.js";
import { manFigure, sackFigure } from "../showdown/figures.js";
import { lootFigure } from "../showdown/loot.js";
import { steedFigure } from "../showdown/steeds.js";
import { idOf, keyOf, nameOf, textOf } from "./names.js";
import { listAt, valueAt } from "./paths.js";
import { armsOf, horseOf, sidesCalled, sidesOf, steedOf } from "./people.js";
import { edgesOf, isNumbers } from "./plane.js";
import { outlineOf, spots, tableOf } from "./things.js";
import { LINES, LOOKS } from "./tools.js";

/**
 * @import { Colours } from "../lib/icons.js"
 * @import { ShowdownBoard as Board, Heat } from "api"
 * @import { Item, Path, Draft } from "./paths.js"
 * @import { Thing } from "./things.js"
 */

const HOTTEST = 4;

/** All that `Town` needs. Doors and windows are drawn over whole walls. @param {Draft} draft @param {string} [picture] */
export function boardOf(draft, picture) {
  /** @param {Item} item @param {string} key */
  const spans = (item, key) => listAt(item, [key]).filter((span) => isNumbers(span, 4));
  /** @param {Item} item @param {string} look */
  const area = (item, look) => ({
    id: keyOf(item),
    name: nameOf(item),
    outline: outlineOf(item),
    look,
    indoor: look === "building" || item.indoor === true,
    conceals: item.conceals === true,
    doors: spans(item, "doors"),
    windows: spans(item, "windows"),
  });
  const buildings = (draft.buildings ?? []).map((item) => area(item, "building"));
  const zones = (draft.zones ?? []).map((item) => area(item, oneOf(LOOKS, item.look)));
  const lines = (draft.walls ?? [])
    .map(({ kind, points }) => ({ kind: oneOf(LINES, kind), points: spots(points, 2) }))
    .filter(({ points }) => points.length);
  const walls = [
    ...buildings.flatMap(({ outline }) => (outline.length ? edgesOf(outline, true) : [])),
    ...lines.flatMap(({ kind, points }) => (kind === "wall" ? edgesOf(points, false) : [])),
  ];
  const areas = [...buildings, ...zones].filter(({ outline }) => outline.length);
  const board = {
    table: tableOf(draft),
    picture,
    areas,
    walls: walls.map((ends) => ends.flat()),
    lines: lines.filter(({ kind }) => kind !== "wall"),
    exit: idOf(draft.gold?.exit),
    sides: sidesOf(draft).map((side) => ({
      id: keyOf(valueAt(draft, side)),
      name: nameOf(valueAt(draft, side)),
      law: side[0] === "law",
    })),
    goals: listAt(draft, ["goals"]).flatMap(({ side, kind, zone }) =>
      sidesCalled(draft, side).map((id) => ({ side: id, kind: textOf(kind), zone: idOf(zone) })),
    ),
    // The table hides an unpainted zone that no rule speaks of. Its author must see it.
    ordinances: zones.map(({ id }) => ({ zone: id })),
  };
  return /** @type {Board} */ (/** @type {unknown} */ (board));
}

/** The first is the usual one. @param {Record<string, string>} words @param {any} given */
function oneOf(words, given) {
  return Object.keys(words).includes(given) ? String(given) : Object.keys(words)[0];
}

/** As the table will colour them, by their ids. @param {Draft} draft */
export function seatsOf(draft) {
  return Object.fromEntries(
    sidesOf(draft).map((side) => [keyOf(valueAt(draft, side)), coloursAt(draft, side)]),
  );
}

/** @param {Draft} draft @param {Path} path Of a side, or of anything in it. @returns {Colours} */
export function coloursAt(draft, [list, number]) {
  const sides = sidesOf(draft).map((side, n) => ({
    id: String(n),
    name: nameOf(valueAt(draft, side)),
    law: side[0] === "law",
  }));
  return coloursOf(sides)[list === "law" ? sides.length - 1 : number];
}

/** @param {Draft} draft @param {Thing} thing @param {number} unit In inches. */
export function figureOf(draft, thing, unit) {
  const { kind, path, name, points } = thing;
  const { at, arrives } = valueAt(draft, path);
  const footing = svg("ellipse", {
    class: "footing",
    rx: ["gold", "loot"].includes(kind) ? 8 : 16,
    ry: 4,
  });
  const look = typeof at === "string" || arrives > 1 ? "piece not-yet" : "piece";
  const attributes = { class: look, "data-piece": idOf(name), transform: placed(points[0], unit) };
  return svg("g", attributes, footing, bodyOf(draft, thing));
}

/** @param {Draft} draft @param {Thing} thing */
function bodyOf(draft, { kind, path }) {
  const item = valueAt(draft, path);
  /** @param {Item} piece */
  const drawn = ({ name, heavy }) => lootFigure({ name: textOf(name), heavy: heavy !== false });
  /** @param {string} horse */
  const cargo = (horse) =>
    listAt(draft, ["loot"])
      .filter(({ on }) => idOf(on) === horse)
      .map(drawn);
  if (kind === "gold") return sackFigure();
  if (kind === "loot") return drawn(item);
  if (kind === "horse") return steedFigure(item.look, undefined, cargo(keyOf(item)));
  const [colours, steed] = [coloursAt(draft, path), steedOf(draft, item)];
  const [weapon] = armsOf(item).map(idOf);
  const [, stats] = Object.entries(draft.weapons ?? {}).find(([key]) => idOf(key) === weapon) ?? [];
  const riding = item.mounted === true || Boolean(steed);
  const { captive, prone, drawn: gunOut } = item;
  const man = manFigure(colours, {
    riding,
    captive,
    prone,
    drawn: gunOut,
    arm: armOf(weapon, stats),
  });
  const horse = steed ? keyOf(steed) : horseOf(keyOf(item));
  return riding ? steedFigure(steed?.look, colours, cargo(horse), man) : man;
}

/** @param {Thing} man @param {number} unit */
export function tagOf({ name, points: [[x, y]] }, unit) {
  return lettering("haloed", name.split(" ").at(-1) ?? "", [x, y + 10 * unit], 10 * unit);
}

/** One path for each degree of heat. @param {Heat} heat */
export function heatMap({ cell, falls }) {
  const most = Math.max(...falls.flat());
  const paths = Array.from({ length: HOTTEST + 1 }, () => "");
  for (const [row, counts] of falls.entries()) {
    for (const [column, count] of counts.entries()) {
      const degree = Math.min(HOTTEST, Math.floor(Math.sqrt(count / most) * (HOTTEST + 1)));
      if (count) paths[degree] += `M${column} ${row}h1v1h-1Z`;
    }
  }
  const degrees = paths.map((d, degree) => d && svg("path", { class: `heat-${degree}`, d }));
  return svg("g", { class: "heat", transform: placed([0, 0], cell) }, degrees);
}

/** @param {Thing} thing */
export function middleOf({ points }) {
  return boxOf(points).middle;
}
