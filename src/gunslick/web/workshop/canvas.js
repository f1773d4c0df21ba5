// The draft's map: the town under a camera, its figures, and marks over them.

import { fill, h, repaint, set, svg } from "../lib/dom.js";
import {
  between,
  boxOf,
  contains,
  disc,
  distance,
  placed,
  shape,
  through,
} from "../lib/drawing.js";
import { Camera } from "../showdown/camera.js";
import { figureUnit } from "../showdown/figures.js";
import { crosshairShape } from "../showdown/gestures.js";
import { Town } from "../showdown/town.js";
import { Gap } from "./gaps.js";
import { same, valueAt } from "./paths.js";
import { edgesOf, nearestEdge } from "./plane.js";
import { riverBanks } from "./river.js";
import { boardOf, figureOf, heatMap, tagOf } from "./scenery.js";
import { isArea, isFigure, isOpening, tableOf } from "./things.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Point } from "../lib/drawing.js"
 * @import { Editor } from "./editor.js"
 * @import { Heat } from "api"
 * @import { Thing } from "./things.js"
 * @typedef {{at: Point, corner: number, fresh: boolean}} Handle A fresh one adds a corner after this one.
 */

const KEYS =
  "Arrow keys move the crosshair, or what is selected. Enter picks, Escape lets go, plus and minus zoom.";
const PX = { handle: 5, figure: 20, shortestEdge: 44, closestGrid: 7 };
const FIGURES_MIDDLE = 16; // units above its feet

export class Canvas {
  /** Inches between the lines of the grid. */
  step = 0.5;
  /** Whether the selected thing has handles. */
  shaping = true;
  #ground = svg("svg", { "aria-hidden": "true" });
  #overlay = svg("svg", { "aria-hidden": "true" });
  #grid = shape("grid-lines", "");
  #heat = svg("g");
  #figures = svg("g");
  #selection = svg("g");
  #trouble = svg("g");
  #preview = svg("g");
  #crosshair = crosshairShape();
  #readout = h("p", { class: "readout", role: "status" });
  /** @type {Point[]} */
  #troubles = [];
  /** @type {Point | undefined} */
  #keysAt;
  #origin;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#origin = editor.version.origin.id;
    this.map = svg(
      "svg",
      { class: "map", role: "application", tabindex: 0, "aria-label": `The town. ${KEYS}` },
      [this.#trouble, this.#figures, this.#selection, this.#preview, this.#crosshair],
    );
    const beneath = [this.#ground, fill(this.#overlay, this.#grid, this.#heat)];
    this.camera = new Camera(this.map, beneath, tableOf(editor.draft), () => this.mark());
    this.element = h("div", "viewport", beneath, this.map, this.#readout);
    editor.addEventListener("change", () => this.#draw());
    editor.addEventListener("show", () => this.mark());
    this.#draw();
  }

  /** One pixel of the screen, in inches. */
  get pixel() {
    return 1 / this.camera.scale;
  }

  get crosshair() {
    return this.#keysAt ?? this.camera.middle;
  }

  set crosshair(at) {
    this.#keysAt = at;
    set(this.#crosshair, { transform: placed(at, this.pixel) });
  }

  /** @param {string} words */
  say(words) {
    fill(this.#readout, words);
  }

  /** What a tool has drawn so far. @param {Children} marks */
  preview(marks) {
    fill(this.#preview, marks);
  }

  /** @param {Heat | undefined} heat */
  showHeat(heat) {
    fill(this.#heat, heat && heatMap(heat));
  }

  /** @param {Point[]} spots */
  showTrouble(spots) {
    this.#troubles = spots;
    this.mark();
  }

  /** Those of the selected thing. @returns {Handle[]} */
  get handles() {
    const thing = this.editor.selected;
    if (!this.shaping || !thing?.points.length || isFigure(thing)) return [];
    const inAWall = isOpening(thing) || Gap.at(this.editor.draft, thing.path);
    const middles = edgesOf(thing.points, isArea(thing)).flatMap((edge, corner) =>
      inAWall || distance(...edge) < PX.shortestEdge * this.pixel
        ? []
        : { at: between(...edge, 0.5), corner, fresh: true },
    );
    return [...thing.points.map((at, corner) => ({ at, corner, fresh: false })), ...middles];
  }

  /** The one that a pointer here would mean. @param {Point} at @param {number} reach In inches. */
  thingUnder(at, reach) {
    const { draft, things } = this.editor;
    const banks = riverBanks(draft); // they go with their river
    /** Figures come first, then openings, lines, and areas from the smallest. @param {Thing} thing */
    const rank = (thing) => {
      if (isFigure(thing)) {
        const [x, y] = thing.points[0];
        const off = nearestEdge(
          [[thing.points[0], [x, y - 2 * FIGURES_MIDDLE * this.#unit]]],
          at,
        ).gap;
        return off < Math.max(reach, 11 * this.#unit) ? [0, off] : undefined;
      }
      const { gap } = nearestEdge(edgesOf(thing.points, isArea(thing)), at);
      if (!isArea(thing)) return gap < reach ? [isOpening(thing) ? 1 : 2, gap] : undefined;
      const { width, height } = boxOf(thing.points);
      const hit = contains(thing.points, at) || gap < reach / 2;
      return hit ? [thing.kind === "building" ? 3 : 4, width * height] : undefined;
    };
    return things
      .filter(({ path, points }) => points.length && !banks.has(valueAt(draft, path)))
      .map((thing) => ({ thing, rank: rank(thing) ?? [] }))
      .filter(({ rank }) => rank.length)
      .sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1])[0]?.thing;
  }

  /** All that depends on the scale or the selection. */
  mark() {
    const { draft, things, selected, corner } = this.editor;
    const { pixel } = this;
    const figures = things
      .filter((thing) => isFigure(thing) && thing.points.length)
      .sort((a, b) => a.points[0][1] - b.points[0][1]);
    repaint(
      this.#figures,
      [figures, draft.gangs, draft.law, draft.horses, draft.loot, draft.weapons, pixel],
      () => [
        ...figures.map((thing) => figureOf(draft, thing, this.#unit)),
        ...figures.filter(({ kind }) => kind === "man").map((man) => tagOf(man, this.#unit)),
      ],
    );
    const handles = this.handles.map(({ at, fresh, corner: its }) => {
      const kind = fresh ? "handle fresh" : its === corner ? "handle held" : "handle";
      return disc(kind, at, (fresh ? 0.75 : 1) * PX.handle * pixel);
    });
    fill(this.#selection, selected && this.#outline(selected), handles);
    fill(
      this.#trouble,
      this.#troubles.map((at) => disc("trouble-spot", at, PX.figure * pixel)),
    );
    set(this.#grid, { d: this.#gridLines() });
    set(this.#crosshair, { transform: placed(this.crosshair, pixel) });
  }

  get #unit() {
    return figureUnit(this.pixel);
  }

  /** @param {Thing} thing */
  #outline(thing) {
    const { points } = thing;
    if (!points.length) return null;
    if (!isFigure(thing)) return shape("chosen", through(points) + (isArea(thing) ? "Z" : ""));
    return disc(
      "chosen",
      [points[0][0], points[0][1] - FIGURES_MIDDLE * this.#unit],
      28 * this.#unit,
    );
  }

  #gridLines() {
    const [width, height] = this.camera.table;
    const step = [1, 2, 6, 12].find((inches) => inches / this.pixel >= PX.closestGrid) ?? 24;
    let d = "";
    for (let x = step; x < width; x += step) d += `M${x} 0V${height}`;
    for (let y = step; y < height; y += step) d += `M0 ${y}H${width}`;
    return d;
  }

  #draw() {
    const { draft, origin } = this.editor.version;
    const board = boardOf(draft, origin.picture);
    if (origin.id !== this.#origin || !same(board.table, this.camera.table)) {
      this.#origin = origin.id;
      this.camera.table = board.table;
      this.camera.showAll();
    }
    repaint(this.#ground, [origin.id, { ...board, picture: Boolean(board.picture) }], () => {
      const town = new Town(board);
      town.open("all");
      return [town.ground, town.roofs];
    });
  }
}
