// What pointing, picking and dragging on the map do, with the tool in hand.

import { messageOf } from "../lib/api.js";
import { disc, distance, onTable, shape, through } from "../lib/drawing.js";
import { same } from "./paths.js";
import { cornersOf, rounded, snapped } from "./plane.js";
import { addCorner, isFigure, isOpening, moveCorner, remove, shift } from "./things.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Editor } from "./editor.js"
 * @import { Canvas } from "./canvas.js"
 * @import { Thing } from "./things.js"
 * @typedef {{move: (to: Point) => void, drop: (at: Point) => void, callOff: () => void}} Drag
 */

const REACH_PX = { mouse: 8, finger: 16 };

/** Fires "change" when its tool does, or the points that it holds. */
export class Pointer extends EventTarget {
  tool = TOOLS.Select;
  /** What the tool is set to. */
  kind = "";
  /** @type {Point[]} Picked so far, for a shape that is not finished. */
  points = [];
  /** @type {keyof typeof REACH_PX} */
  device = "mouse";

  /** @param {Editor} editor @param {Canvas} canvas */
  constructor(editor, canvas) {
    super();
    this.editor = editor;
    this.canvas = canvas;
  }

  /** @param {string} name */
  take(name) {
    if (TOOLS[name].fits?.(this.editor.draft) === false) return;
    this.finish();
    this.tool = TOOLS[name];
    this.canvas.shaping = !this.tool.takes;
    this.editor.select(this.tool.takes ? null : (this.editor.selected?.path ?? null));
    this.#hold([]);
  }

  /** @param {Point | null} at */
  point(at) {
    const { takes } = this.tool;
    const spot = at && takes ? [this.#snap(at)] : [];
    const points = [...this.points, ...spot];
    const boxed = takes === "box" && points.length === 2;
    const outline = boxed ? `${through(cornersOf(points.flat()))}Z` : through(points);
    this.canvas.preview([
      points.length > 1 && shape("sketched", outline),
      ...points.map((each) => disc("handle held", each, 4 * this.canvas.pixel)),
    ]);
    this.canvas.say(spot.length ? measured(points.slice(-2), boxed) : "");
  }

  /** @param {Point} at */
  pick(at) {
    const { takes } = this.tool;
    if (!takes) return this.#choose(at);
    const [spot, { points }] = [this.#snap(at), this];
    /** @param {Point | undefined} other */
    const on = (other) => other && (same(other, spot) || distance(other, at) < this.#reach);
    if (takes === "spot" || (takes === "box" && points.length)) this.#make([...points, spot]);
    else if (on(points.at(-1))) this.finish();
    else if (points.length > 2 && on(points[0])) this.#make([...points, points[0]]);
    else this.#hold([...points, spot]);
  }

  /** Ends a line where it stands. */
  finish() {
    if (this.points.length > 1) this.#make(this.points);
  }

  /** Drops the unfinished shape, or else the selection, or else the tool. */
  letGo() {
    if (this.points.length) this.#hold([]);
    else if (this.tool.takes) this.take("Select");
    else this.editor.select(null);
  }

  /** The last point picked, or else what is selected. */
  erase() {
    const { selected, corner } = this.editor;
    if (this.points.length) this.#hold(this.points.slice(0, -1));
    else if (selected && selected.kind !== "gold") {
      this.editor.change((draft) => remove(draft, selected, corner));
    }
  }

  /** Moves what is selected. False if that is nothing, or a tool is in hand. @param {Point} by */
  nudge(by) {
    const { selected, corner } = this.editor;
    if (!selected?.points.length || this.tool.takes) return false;
    this.editor.change((draft) => {
      if (corner === undefined) return shift(draft, selected, by);
      const [x, y] = selected.points[corner];
      moveCorner(draft, selected, corner, this.#onTable(snapped([x + by[0], y + by[1]])));
    });
    return true;
  }

  /** What a drag from here would do. With none, it moves the camera. @param {Point} from @returns {Drag | undefined} */
  grab(from) {
    const { takes } = this.tool;
    if (!takes) return this.#grabThing(from);
    if (takes === "spot" || this.points.length) return undefined;
    const start = this.#snap(from);
    return {
      move: (to) => {
        this.points = [start];
        this.point(to);
      },
      drop: (at) =>
        same(start, this.#snap(at)) ? this.#hold([start]) : this.#make([start, this.#snap(at)]),
      callOff: () => this.#hold([]),
    };
  }

  /** @param {Point} from @returns {Drag | undefined} */
  #grabThing(from) {
    const { editor } = this;
    const handle = this.#handleAt(from);
    const thing = handle ? editor.selected : this.canvas.thingUnder(from, this.#reach);
    // What is large must be selected first, or there would be nowhere left to drag the map by.
    const large = thing?.kind === "zone" || (thing?.kind === "building" && this.device !== "mouse");
    if (!thing || (large && thing !== editor.selected)) return undefined;
    const things = editor.things.filter((other) => other !== thing);
    const gesture = {};
    /** @param {Point} to */
    const move = (to) => {
      const spot = this.#snap(to, things);
      editor.change((draft) => {
        if (handle) (handle.fresh ? addCorner : moveCorner)(draft, thing, handle.corner, spot);
        else shift(draft, thing, this.#stride(thing, from, to));
        return thing.path;
      }, gesture);
    };
    return { move, drop: move, callOff: () => editor.callOff(gesture) };
  }

  /** A figure lands on the grid; a shape moves by whole steps of it. @param {Thing} thing @param {Point} from @param {Point} to @returns {Point} */
  #stride(thing, from, to) {
    const [x, y] = isFigure(thing) ? thing.points[0] : [0, 0];
    const [u, v] = snapped([x + to[0] - from[0], y + to[1] - from[1]], this.canvas.step);
    return [u - x, v - y];
  }

  /** @param {Point} at */
  #choose(at) {
    const { selected } = this.editor;
    const handle = this.#handleAt(at);
    if (selected && handle && !handle.fresh && !isOpening(selected)) {
      this.editor.select(selected.path, handle.corner);
    } else this.editor.select(this.canvas.thingUnder(at, this.#reach)?.path ?? null);
  }

  /** @param {Point} at */
  #handleAt(at) {
    // A door often lies in the middle of a wall, and comes first there.
    const under = this.canvas.thingUnder(at, this.#reach);
    const [nearest] = this.canvas.handles
      .filter((handle) => distance(handle.at, at) < this.#reach)
      .filter(({ fresh }) => !(fresh && under && isOpening(under)))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    return /** @type {typeof nearest | undefined} */ (nearest);
  }

  /** @param {Point[]} points */
  #make(points) {
    this.#hold([]);
    try {
      this.editor.change((draft) => this.tool.make?.(draft, points, this.kind));
    } catch (error) {
      this.canvas.say(messageOf(error));
    }
  }

  /** @param {Point[]} points */
  #hold(points) {
    this.points = points;
    this.point(null);
    this.dispatchEvent(new Event("change"));
  }

  get #reach() {
    return REACH_PX[this.device] * this.canvas.pixel;
  }

  /** To the grid, or to a wall's corner if that is nearer, so that no gap is left. @param {Point} at */
  #snap(at, things = this.editor.things) {
    const onGrid = this.#onTable(snapped(at, this.canvas.step));
    if (this.tool.takes === "spot") return onGrid;
    const reach = Math.min(this.#reach, Math.max(distance(at, onGrid), 0.2));
    const corner = things
      .filter(({ kind }) => kind === "line" || kind === "building")
      .flatMap(({ points }) => points)
      .find((each) => distance(each, at) < reach);
    return corner ? snapped(corner) : onGrid;
  }

  /** @param {Point} at */
  #onTable(at) {
    return onTable(at, this.canvas.camera.table);
  }
}

/** @param {Point[]} points The last one or two. @param {boolean} boxed */
function measured([from, to], boxed) {
  if (!to) return from.join(", ");
  if (!boxed) return `${rounded(distance(from, to))} inches`;
  return `${[0, 1].map((axis) => rounded(Math.abs(to[axis] - from[axis]))).join(" by ")} inches`;
}
