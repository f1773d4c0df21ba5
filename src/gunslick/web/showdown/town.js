// The town that never moves: ground, river, floors, walls, and roofs that open.

import { svg, times } from "../lib/dom.js";
import {
  bearing,
  between,
  boxAt,
  boxOf,
  contains,
  crosses,
  distance,
  lettering,
  overlap,
  placed,
  shape,
  through,
  widthOf,
} from "../lib/drawing.js";
import { boxOfSign, signed } from "./signs.js";
import { brush, goalsAt, goalZone } from "./zones.js";

/**
 * @import { Box, Point } from "../lib/drawing.js"
 * @import { Area, ShowdownBoard as Board, Segment } from "api"
 */

const ROOF_COLOURS = 4;
const MOST_TUFTS = 160;
/** Each is a tile of so many inches, with lines on it. @type {Record<string, [number, number, string]>} */
const TEXTURES = {
  specks: [
    5,
    5,
    "M.4.7h.1M2.2 1.6h.18M3.9.5h.08M1.2 3.1h.12M4.3 2.7h.1M2.9 4.2h.2M.6 4.5h.06M3.3 3h.05",
  ],
  waves: [3, 1.6, "M.2.4q.25-.2.5 0t.5 0M1.7 1.2q.25-.2.5 0t.5 0"],
  planks: [4, 1, "M0 .02h4M0 .52h4M1 0v.5M3 .5v.5"],
  shingles: [0.8, 0.9, "M0 .02h.8M0 .47h.8M.2 0v.45M.6.45v.45"],
  blades: [1.6, 1.4, "M.3.5l.05-.25m.1.25l.1-.2M1.1 1.2l.05-.25m.1.25l.1-.2"],
};
/** @type {Record<string, string>} */
const TEXTURE_OF = {
  street: "specks",
  water: "waves",
  bridge: "planks",
  grass: "blades",
  building: "planks",
};

/** A page may show several towns, and each needs ids of its own for what it clips. */
let drawn = 0;

export class Town {
  /** @param {Board} board */
  constructor(board) {
    const [width, height] = board.table;
    const id = `town-${drawn++}`;
    const whole = `M0 0H${width}V${height}H0Z`;
    const buildings = board.areas.filter((area) => area.look === "building");
    const painted = board.areas.filter((area) => area.look !== "building" && area.look !== "none");
    this.buildings = buildings.map((area, number) => ({ area, roof: roof(area, number, id) }));
    this.enclosures = board.areas.filter(({ look }) =>
      ["building", "water", "bridge"].includes(look),
    );
    this.table = board.table;
    this.outline = whole;
    const walls = board.walls.map(stroke).join("");
    const backdrop = board.picture ? "pictured" : "";
    this.ground = svg(
      "g",
      backdrop,
      svg(
        "defs",
        {},
        Object.entries(TEXTURES).map(pattern),
        svg("clipPath", { id }, shape("", whole)),
      ),
      shape("table-edge", whole),
      textured("sand", whole, "specks"),
      board.picture && background(board.picture, board.table),
      svg(
        "g",
        { "clip-path": `url(#${id})` },
        !board.picture && tufts(board),
        painted.map((area) => textured(area.look, closed(area), TEXTURE_OF[area.look])),
        board.areas.filter(({ conceals, indoor }) => conceals && !indoor).map(brush),
        board.lines
          .filter(({ kind }) => kind !== "door" && kind !== "window")
          .map(({ kind, points }) => line(kind, points)),
        rails(board),
      ),
      board.areas.filter((area) => area.look !== "building").map((area) => marked(area, board)),
      buildings.map(floor),
    );
    this.roofs = svg(
      "g",
      backdrop,
      this.buildings.map(({ roof }) => roof),
      board.picture && shape("walls halo", walls),
      shape("walls", walls),
      legsOf(board, "door").map(door),
      legsOf(board, "window").map(pane),
      buildings.flatMap((area) => [...area.doors.map(door), ...area.windows.map(pane)]),
      board.areas.map((area) => goalZone(area, board)),
    );
    this.barriers = [
      ...board.walls,
      ...legsOf(board),
      ...buildings.flatMap(({ doors, windows }) => [...doors, ...windows]),
    ];
    const signs = [this.ground, this.roofs].flatMap((part) => [
      ...part.querySelectorAll(".signed"),
    ]);
    this.signs = signs.map((element) => ({ element, box: boxOfSign(element) }));
  }

  /** Whether a figure may be drawn at the one for a spot at the other. @param {Point} spot @param {Point} to */
  isOpenBetween(spot, to) {
    if (this.#enclosureAt(spot) !== this.#enclosureAt(to)) return false;
    return !this.barriers.some((barrier) => crosses(spot, to, barrier));
  }

  /** A sign that a tag would lie on is taken down meanwhile. @param {Box[]} tags */
  makeWayFor(tags) {
    for (const { element, box } of this.signs) {
      element.classList.toggle(
        "covered",
        tags.some((tag) => overlap(tag, box) > 0),
      );
    }
  }

  /** The building or water at a spot; none on open ground, and null off the table. @param {Point} at */
  #enclosureAt(at) {
    if (at.some((inches, axis) => inches < 0 || inches > this.table[axis])) return null;
    const area = this.enclosures.findLast(({ outline }) => contains(outline, at));
    return area?.look === "bridge" ? undefined : area;
  }

  /** Lift the roofs over these spots, or all. @param {Point[] | "all"} spots */
  open(spots) {
    for (const { area, roof } of this.buildings) {
      roof.classList.toggle(
        "open",
        spots === "all" || spots.some((at) => contains(area.outline, at)),
      );
    }
  }
}

/** @param {Area} area */
function closed(area) {
  return `${through(area.outline)}Z`;
}

/** @param {Segment} segment */
function stroke([x1, y1, x2, y2]) {
  return `M${x1} ${y1}L${x2} ${y2}`;
}

/** @param {Board} board @param {string} [wanted] @returns {Segment[]} */
function legsOf({ lines }, wanted) {
  return lines
    .filter(({ kind }) => !wanted || kind === wanted)
    .flatMap(({ points }) =>
      points.slice(1).map((to, leg) => /** @type {Segment} */ ([...points[leg], ...to])),
    );
}

/** @param {string} href @param {Point} table */
function background(href, [width, height]) {
  return svg("image", { class: "background", href, width, height, preserveAspectRatio: "none" });
}

/** @param {[string, [number, number, string]]} texture */
function pattern([id, [width, height, d]]) {
  return svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, shape(id, d));
}

/** @param {string} kind @param {string} d @param {string | undefined} texture */
function textured(kind, d, texture) {
  return svg("g", {}, shape(kind, d), texture && svg("path", { d, fill: `url(#${texture})` }));
}

/** Scattered evenly, and the same on every screen. @param {Board} board */
function tufts({ table: [width, height], areas }) {
  /** @type {Point[]} */
  const spots = times(Math.min(MOST_TUFTS, Math.round((width * height) / 16)), (n) => [
    ((n * 0.7549 + Math.sin(n * 7) / 40 + 1) % 1) * width,
    ((n * 0.5698 + Math.sin(n * 5) / 40 + 1) % 1) * height,
  ]);
  const free = spots.filter((at) => !areas.some((area) => contains(area.outline, at)));
  return shape("tufts", free.map((at) => `M${at}l-.25-.3m.25.3l.02-.45m-.02.45l.28-.32`).join(""));
}

/** A bank, a fence or other cover, in two strokes. @param {string} kind @param {Point[]} points */
function line(kind, points) {
  return svg("g", `line ${kind}`, shape("under", through(points)), shape("over", through(points)));
}

/** Where a bank runs along a bridge, it is the bridge's rail. @param {Board} board */
function rails({ areas, lines }) {
  const bridges = areas
    .filter(({ look }) => look === "bridge")
    .map(({ outline }) => boxOf(outline));
  /** @param {Point} at */
  const onBridge = ([px, py]) =>
    bridges.some(
      ({ x, y, width, height }) => px >= x && px <= x + width && py >= y && py <= y + height,
    );
  return lines
    .filter(({ kind }) => kind === "bank")
    .flatMap(({ points }) => points.slice(1).map((at, leg) => [points[leg], at]))
    .filter((ends) => ends.every(onBridge))
    .map((ends) => line("rail", ends));
}

/** Brush is named, and so is a zone with no paint if the rules speak of it. @param {Area} area @param {Board} board */
function marked(area, board) {
  const exit = area.id === board.exit;
  const ruled = exit || area.indoor || board.ordinances.some(({ zone }) => zone === area.id);
  const brushy = area.conceals && !area.indoor;
  if (goalsAt(area, board).length || !(brushy || (ruled && area.look === "none"))) return null;
  const { middle, y, width } = boxOf(area.outline);
  const name = written(
    "zone-name",
    area.name,
    [middle[0], y + 0.55],
    fitted(area.name, width, 0.6),
  );
  return svg(
    "g",
    exit ? "zone exit" : brushy ? "zone brushy" : "zone",
    shape("", closed(area)),
    name,
  );
}

/** @param {Area} area */
function floor(area) {
  const { middle, y, width } = boxOf(area.outline);
  return svg(
    "g",
    {},
    svg("path", { class: "shadow", d: closed(area), transform: "translate(.45 .5)" }),
    textured("floor", closed(area), "planks"),
    written("floor-name", area.name, [middle[0], y + 0.9], fitted(area.name, width, 0.7)),
  );
}

/** Pitched along its longer side. @param {Area} area @param {number} number @param {string} town */
function roof(area, number, town) {
  const { x, y, width, height, middle } = boxOf(area.outline);
  const inset = Math.min(width, height) / 2;
  const [left, right, top, bottom] = [x + inset, x + width - inset, y + inset, y + height - inset];
  const hips = `M${x} ${y}L${left} ${top}L${right} ${bottom}L${x + width} ${y + height}M${x + width} ${y}L${right} ${top}M${x} ${y + height}L${left} ${bottom}`;
  const shaded = `M${x + width} ${y}L${right} ${top}L${left} ${bottom}L${x} ${y + height}H${x + width}Z`;
  const size = fitted(area.name, width, 0.78);
  const board = boxAt(middle, size * (0.68 * area.name.length + 1), size * 1.6);
  return svg(
    "g",
    { class: `roof roof-${number % ROOF_COLOURS}`, "data-building": area.id },
    svg("clipPath", { id: `${town}-${number}` }, shape("", closed(area))),
    textured("tiles", closed(area), "shingles"),
    svg(
      "g",
      { "clip-path": `url(#${town}-${number})` },
      shape("lee", shaded),
      shape("ridge", hips),
    ),
    signed(
      board,
      svg("rect", { class: "sign", rx: 0.12, ...board }),
      lettering("sign-name", area.name, middle, size),
    ),
  );
}

/** @param {string} kind @param {string} name @param {Point} at @param {number} size */
function written(kind, name, at, size) {
  return signed(boxAt(at, widthOf(name) * size, size * 1.3), lettering(kind, name, at, size));
}

/** The size at which a name fits a width. @param {string} name @param {number} width @param {number} most */
function fitted(name, width, most) {
  return Math.min(most, width / (0.72 * name.length + 1.6));
}

/** A step that shows on both sides of the wall. @param {Segment} segment */
function door(segment) {
  return inWall(segment, "door", 0.42, (half) => `M${-half} -.14H${half}M${-half} .14H${half}`);
}

/** @param {Segment} segment */
function pane(segment) {
  return inWall(segment, "pane", 0.19, () => "M0-.19V.19");
}

/** @param {Segment} segment @param {string} kind @param {number} depth @param {(half: number) => string} lines */
function inWall([x1, y1, x2, y2], kind, depth, lines) {
  /** @type {[Point, Point]} */
  const ends = [
    [x1, y1],
    [x2, y2],
  ];
  const half = distance(...ends) / 2;
  return svg(
    "g",
    { class: kind, transform: `${placed(between(...ends, 0.5))} rotate(${bearing(...ends)})` },
    svg("rect", { x: -half, y: -depth, width: 2 * half, height: 2 * depth }),
    shape("", lines(half)),
  );
}
