// What pointing, picking and dragging on the map do, with the tool in hand.

import { messageOf } from "../kit/api.js";
import { disc, distance, onTable, shape, through } from "../kit/drawing.js";
import { same } from "./paths.js";
import { cornersOf, rounded, snapped } from "./plane.js";
import { addCorner, isFigure, isOpening, moveCorner, remove, shift } from "./things.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Point } from "../kit/drawing.js"
 * @import { Draft } from "./draft.js"
 * @import { Sheet } from "./sheet.js"
 * @import { Thing } from "./things.js"
 * @typedef {{move: (to: Point) => void, drop: (at: Point) => void, callOff: () => void}} Drag
 */

const REACH_PX = { mouse: 8, finger: 16 };

/** Fires "change" when its tool does, or the points that it holds. */
export class Hand extends EventTarget {
  tool = TOOLS.Select;
  /** What the tool is set to. */
  kind = "";
  /** @type {Point[]} Picked so far, for a shape that is not finished. */
  points = [];
  /** @type {keyof typeof REACH_PX} */
  pointer = "mouse";

  /** @param {Draft} draft @param {Sheet} sheet */
  constructor(draft, sheet) {
    super();
    this.draft = draft;
    this.sheet = sheet;
  }

  /** @param {string} name */
  take(name) {
    this.finish();
    this.tool = TOOLS[name];
    this.sheet.shaping = !this.tool.takes;
    this.draft.select(this.tool.takes ? null : (this.draft.selected?.path ?? null));
    this.#hold([]);
  }

  /** @param {Point | null} at */
  point(at) {
    const { takes } = this.tool;
    const spot = at && takes ? [this.#snap(at)] : [];
    const points = [...this.points, ...spot];
    const boxed = takes === "box" && points.length === 2;
    const outline = boxed ? `${through(cornersOf(points.flat()))}Z` : through(points);
    this.sheet.sketch([
      points.length > 1 && shape("sketched", outline),
      ...points.map((each) => disc("handle held", each, 4 * this.sheet.pixel)),
    ]);
    this.sheet.say(spot.length ? measured(points.slice(-2), boxed) : "");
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

  /** Of the unfinished shape, or else of the selection, or else of the tool. */
  letGo() {
    if (this.points.length) this.#hold([]);
    else if (this.tool.takes) this.take("Select");
    else this.draft.select(null);
  }

  /** The last point picked, or else what is selected. */
  erase() {
    const { selected, corner } = this.draft;
    if (this.points.length) this.#hold(this.points.slice(0, -1));
    else if (selected && selected.kind !== "gold") {
      this.draft.change((plan) => remove(plan, selected, corner));
    }
  }

  /** Moves what is selected. False if that is nothing, or a tool is in hand. @param {Point} by */
  nudge(by) {
    const { selected, corner } = this.draft;
    if (!selected?.points.length || this.tool.takes) return false;
    this.draft.change((plan) => {
      if (corner === undefined) return shift(plan, selected, by);
      const [x, y] = selected.points[corner];
      moveCorner(plan, selected, corner, this.#onTable(snapped([x + by[0], y + by[1]])));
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
    const { draft } = this;
    const handle = this.#handleAt(from);
    const thing = handle ? draft.selected : this.sheet.thingUnder(from, this.#reach);
    // What is large must be selected first, or there would be nowhere left to drag the map by.
    const large =
      thing?.kind === "zone" || (thing?.kind === "building" && this.pointer !== "mouse");
    if (!thing || (large && thing !== draft.selected)) return undefined;
    const things = draft.things.filter((other) => other !== thing);
    const gesture = {};
    /** @param {Point} to */
    const move = (to) => {
      const spot = this.#snap(to, things);
      draft.change((plan) => {
        if (handle) (handle.fresh ? addCorner : moveCorner)(plan, thing, handle.corner, spot);
        else shift(plan, thing, this.#stride(thing, from, to));
        return thing.path;
      }, gesture);
    };
    return { move, drop: move, callOff: () => draft.callOff(gesture) };
  }

  /** A figure lands on the grid; a shape moves by whole steps of it. @param {Thing} thing @param {Point} from @param {Point} to @returns {Point} */
  #stride(thing, from, to) {
    const [x, y] = isFigure(thing) ? thing.points[0] : [0, 0];
    const [u, v] = snapped([x + to[0] - from[0], y + to[1] - from[1]], this.sheet.step);
    return [u - x, v - y];
  }

  /** @param {Point} at */
  #choose(at) {
    const { selected } = this.draft;
    const handle = this.#handleAt(at);
    if (selected && handle && !handle.fresh && !isOpening(selected)) {
      this.draft.select(selected.path, handle.corner);
    } else this.draft.select(this.sheet.thingUnder(at, this.#reach)?.path ?? null);
  }

  /** @param {Point} at */
  #handleAt(at) {
    // A door often lies in the middle of a wall, and comes first there.
    const under = this.sheet.thingUnder(at, this.#reach);
    const [nearest] = this.sheet.handles
      .filter((handle) => distance(handle.at, at) < this.#reach)
      .filter(({ fresh }) => !(fresh && under && isOpening(under)))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    return /** @type {typeof nearest | undefined} */ (nearest);
  }

  /** @param {Point[]} points */
  #make(points) {
    this.#hold([]);
    try {
      this.draft.change((plan) => this.tool.make?.(plan, points, this.kind));
    } catch (error) {
      this.sheet.say(messageOf(error));
    }
  }

  /** @param {Point[]} points */
  #hold(points) {
    this.points = points;
    this.point(null);
    this.dispatchEvent(new Event("change"));
  }

  get #reach() {
    return REACH_PX[this.pointer] * this.sheet.pixel;
  }

  /** To the grid, or to a wall's corner if that is nearer, so that no gap is left. @param {Point} at */
  #snap(at, things = this.draft.things) {
    const onGrid = this.#onTable(snapped(at, this.sheet.step));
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
    return onTable(at, this.sheet.camera.table);
  }
}

/** @param {Point[]} points The last one or two. @param {boolean} boxed */
function measured([from, to], boxed) {
  if (!to) return from.join(", ");
  if (!boxed) return `${rounded(distance(from, to))} inches`;
  return `${[0, 1].map((axis) => rounded(Math.abs(to[axis] - from[axis]))).join(" by ")} inches`;
}
