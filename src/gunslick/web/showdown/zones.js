// What a zone is for, drawn on it: brush to hide in, and a sign for each side's goals.

import { svg, times } from "../lib/dom.js";
import { boxOf, contains, disc, lettering, placed, shape, through } from "../lib/drawing.js";
import { emblem } from "../lib/icons.js";
import { coloursOf } from "./cast.js";
import { signed } from "./signs.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Colours } from "../lib/icons.js"
 * @import { Area, ShowdownBoard as Board } from "api"
 */

const MOST_BUSHES = 120;
const BUSH = "m-.62.3a.3.3 0 0 1 .1-.55a.36.36 0 0 1 .62-.22a.3.3 0 0 1 .44.3a.26.26 0 0 1 .06.47Z";
const LEAVES = "m-.3-.1q.1-.2.28-.14m.14.2q.1-.14.24-.06";
/** @type {Record<string, string>} */
const PURPOSES = { bring: "bring loot", escape: "escape", hold: "hold" };

/** Bushes in loose rows, the same on every screen. @param {Area} area */
export function brush({ outline }) {
  const { x, y, width, height } = boxOf(outline);
  const gap = Math.max(1.6, Math.sqrt((width * height) / MOST_BUSHES));
  const [across, down] = [width, height * 1.25].map((inches) =>
    Math.max(1, Math.round(inches / gap)),
  );
  /** @type {Point[]} */
  const spots = times(across * down, (n) => {
    const row = Math.floor(n / across);
    const column = (n % across) + (row % 2 ? 0.7 : 0.3) + Math.sin(n * 7) / 6;
    return [x + (column * width) / across, y + ((row + 0.5 + Math.sin(n * 5) / 4) * height) / down];
  });
  const bushes = spots.filter((at) => contains(outline, at));
  return svg(
    "g",
    "brush",
    shape("scrub", `${through(outline)}Z`),
    shape("bushes", bushes.map((at) => `M${at}${BUSH}`).join("")),
    shape("leaves", bushes.map((at) => `M${at}${LEAVES}`).join("")),
  );
}

/** The way out of a town with gold has a mark of its own. @param {Area} area @param {Board} board */
export function goalsAt(area, { goals = [], exit }) {
  return exit ? [] : goals.filter(({ zone, kind }) => zone === area.id && kind in PURPOSES);
}

/** Its border is dashed in the colours of all who score there. @param {Area} area @param {Board} board */
export function goalZone(area, board) {
  const goals = goalsAt(area, board);
  if (!goals.length) return null;
  const colours = coloursOf(board.sides);
  /** @param {typeof goals} some */
  const owners = (some) =>
    [...new Set(some.map(({ side }) => side))].flatMap((side) => colours[side] ?? []);
  const [all, d] = [owners(goals), `${through(area.outline)}Z`];
  const borders = all.map(({ hue }, n) =>
    svg("path", {
      class: `border ${hue}`,
      d,
      "stroke-dasharray": `.6 ${0.9 * all.length - 0.6}`,
      "stroke-dashoffset": -0.9 * n,
    }),
  );
  const rows = Object.entries(PURPOSES)
    .map(([purpose, words]) => ({
      words,
      sides: owners(goals.filter(({ kind }) => kind === purpose)),
    }))
    .filter(({ sides }) => sides.length);
  const wash =
    area.look !== "building" && shape(`wash ${all.length === 1 ? all[0].hue : "shared"}`, d);
  return svg(
    "g",
    { class: "goal-zone", "data-zone": area.id },
    wash,
    borders,
    sign(area, rows, board.table),
  );
}

/** A building has its name on it already. @param {Area} area @param {{words: string, sides: Colours[]}[]} rows @param {Point} table */
function sign(area, rows, table) {
  const box = boxOf(area.outline);
  const built = area.look === "building";
  const lines = built ? rows : [{ words: area.name, sides: [] }, ...rows];
  const widths = lines.map(({ words, sides }) => 0.56 * words.length + 1.2 * sides.length);
  const [width, height] = [Math.max(...widths) + 0.9, lines.length * 1.2 + 0.3];
  const usual = Math.max(...table) / 58;
  const size = Math.max(0.7 * usual, Math.min(usual, (0.9 * box.width) / width));
  // A figure rises above its spot, so the foot of the zone is least often hidden.
  const top = box.y + box.height - height * size - (built ? 0.6 : 0.2);
  const [x, y] = [box.middle[0] - (width * size) / 2, top].map((inches, axis) =>
    Math.max(0.1, Math.min(table[axis] - [width, height][axis] * size - 0.1, inches)),
  );
  const written = lines.flatMap(({ words, sides }, n) => {
    const [left, middle] = [(width - widths[n]) / 2, 0.75 + 1.2 * n];
    const badges = sides.map(({ hue, emblem: suit }, place) => {
      /** @type {Point} */
      const at = [left + 0.5 + 1.2 * place, middle];
      return svg("g", `owner ${hue}`, disc("", at, 0.52), emblem(suit, at, 0.33));
    });
    const kind = sides.length ? "purpose" : "";
    return [...badges, lettering(kind, words, [width / 2 + 0.6 * sides.length, middle], 0.92)];
  });
  const board = svg(
    "g",
    { class: "zone-sign", transform: placed([x, y], size) },
    svg("rect", { width, height, rx: 0.25 }),
    written,
  );
  return signed({ x, y, width: width * size, height: height * size }, board);
}
