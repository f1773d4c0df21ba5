// Which part of the table the map shows.

import { set } from "../lib/dom.js";
import { between, boxAt } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Pace } from "../lib/pace.js"
 */

const MARGIN = 0.7;
const MOST_PX_AN_INCH = 90;
const GLIDE_MS = 380;

export class Camera {
  /** @type {Point} The map's size. */
  pixels = [800, 800];
  /** Called when the player takes it in hand, or gives it back. */
  handedOver = () => {};
  resized = () => {};
  /** @type {Point} */
  #middle = [0, 0];
  /** 1 shows the whole table. */
  #zoom = 1;
  #steered = false;
  #moves = 0;
  #mostMargin;

  /**
   * @param {SVGSVGElement} map @param {SVGSVGElement[]} beneath @param {Point} table
   * @param {() => void} rescaled @param {number} marginPx What is shown beyond the table, if the map is large enough.
   */
  constructor(map, beneath, table, rescaled, marginPx = 0) {
    this.map = map;
    this.sheets = [map, ...beneath];
    this.table = table;
    this.rescaled = rescaled;
    this.#mostMargin = marginPx;
    new ResizeObserver(() => {
      const { width, height } = map.getBoundingClientRect();
      if (!width || !height) return;
      this.pixels = [width, height];
      this.#scaleBy(1, this.#middle);
      this.resized();
    }).observe(map);
  }

  /** Pixels an inch. */
  get scale() {
    return this.wholeScale * this.#zoom;
  }

  get wholeScale() {
    const fits = this.table.flatMap((inches, axis) => [
      this.pixels[axis] / (inches + 2 * MARGIN),
      Math.max(1, this.pixels[axis] - 2 * this.marginPx) / inches,
    ]);
    return Math.min(...fits);
  }

  get marginPx() {
    return Math.min(this.#mostMargin, 0.07 * Math.min(...this.pixels));
  }

  get middle() {
    return this.#middle;
  }

  /** The part of the table that is in the picture. */
  get window() {
    return boxAt(this.#middle, 2 * this.#half(0), 2 * this.#half(1));
  }

  get steered() {
    return this.#steered;
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  spotUnder({ clientX, clientY }) {
    const { x, y, width, height } = this.map.getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    return [this.#middle[0] + dx / this.scale, this.#middle[1] + dy / this.scale];
  }

  /** With this many pixels round it, or as many as the table's edge leaves. @param {Point} at @param {{side: number, top: number, bottom: number}} room */
  sees([x, y], { side, top, bottom }) {
    const [[left, upper], [right, lower]] = [
      [x - side / this.scale, y - top / this.scale],
      [x + side / this.scale, y + bottom / this.scale],
    ];
    /** @param {number} axis @param {number} from @param {number} to */
    const spans = (axis, from, to) =>
      Math.max(from, -this.#margin) >= this.#middle[axis] - this.#half(axis) - 0.1 &&
      Math.min(to, this.table[axis] + this.#margin) <= this.#middle[axis] + this.#half(axis) + 0.1;
    return spans(0, left, right) && spans(1, upper, lower);
  }

  showAll() {
    this.zoom(0);
  }

  /** By the player's hand. @param {number} factor @param {Point} about The spot that stays where it is. */
  zoom(factor, about = this.#middle) {
    this.#handOver(true);
    this.#scaleBy(factor, about);
  }

  /** Drag the table by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const seized = !this.#steered;
    this.#handOver(true);
    this.#lookAt([this.#middle[0] - dx / this.scale, this.#middle[1] - dy / this.scale]);
    if (seized) this.rescaled();
  }

  release() {
    this.#handOver(false);
  }

  /** As if nobody had touched it. */
  reset() {
    this.showAll();
    this.release();
  }

  /** Go to a spot if it is out of sight. @param {Point} at @param {Pace} [pace] */
  async find(at, pace) {
    const inSight = at.every(
      (inches, axis) => Math.abs(inches - this.#middle[axis]) < this.#half(axis) * 0.7,
    );
    if (!inSight && this.#zoom > 1) await this.glide(at, this.scale, pace);
  }

  /** The player's hand, or a later glide, ends it where it is. @param {Point} to @param {number} scale @param {Pace} [pace] */
  async glide(to, scale, pace) {
    const [from, before, move] = [this.#middle, this.#zoom, ++this.#moves];
    const after = Math.max(1, scale / this.wholeScale);
    /** @param {number} share */
    const draw = (share) => {
      if (move !== this.#moves) return;
      const eased = share * share * (3 - 2 * share);
      this.#zoom = before * (after / before) ** eased;
      this.#lookAt(between(from, to, eased));
    };
    if (pace) await pace.animate(GLIDE_MS, draw);
    else draw(1);
    this.rescaled();
  }

  /** @param {boolean} steered */
  #handOver(steered) {
    this.#moves++;
    this.#steered = steered;
    this.handedOver();
  }

  /** @param {number} factor @param {Point} about */
  #scaleBy(factor, about) {
    const before = this.#zoom;
    this.#zoom = Math.max(1, before * Math.min(factor, MOST_PX_AN_INCH / this.scale));
    this.#lookAt(between(about, this.#middle, before / this.#zoom));
    this.rescaled();
  }

  /** In inches. @param {number} axis */
  #half(axis) {
    return this.pixels[axis] / this.scale / 2;
  }

  get #margin() {
    return Math.max(MARGIN, this.marginPx / this.scale);
  }

  /** @param {Point} wanted */
  #lookAt(wanted) {
    const [x, y] = wanted.map((inches, axis) => {
      const centre = this.table[axis] / 2;
      const slack = Math.max(0, centre + this.#margin - this.#half(axis));
      return Math.max(centre - slack, Math.min(centre + slack, inches));
    });
    this.#middle = [x, y];
    const [dx, dy] = [this.#half(0), this.#half(1)];
    const viewBox = [x - dx, y - dy, 2 * dx, 2 * dy].join(" ");
    for (const sheet of this.sheets) set(sheet, { viewBox });
  }
}
