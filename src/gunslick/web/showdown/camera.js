// Which part of the table the map shows.

import { set } from "../lib/dom.js";
import { between } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Pace } from "../lib/pace.js"
 */

const MARGIN = 0.7;
const PX_AN_INCH = { tooFew: 14, enough: 18, most: 90 };

export class Camera {
  /** @type {Point} */
  #middle = [0, 0];
  /** @type {Point} */
  #pixels = [800, 800];
  /** 1 shows the whole table. */
  #zoom = 1;
  /** Until the player zooms for himself, a small screen closes in on the action. */
  #steered = false;

  /** @param {SVGSVGElement} map @param {SVGSVGElement[]} beneath @param {Point} table @param {() => void} rescaled */
  constructor(map, beneath, table, rescaled) {
    this.map = map;
    this.sheets = [map, ...beneath];
    this.table = table;
    this.rescaled = rescaled;
    new ResizeObserver(() => {
      const { width, height } = map.getBoundingClientRect();
      if (!width || !height) return;
      this.#pixels = [width, height];
      this.#scaleBy(1, this.#middle);
    }).observe(map);
  }

  /** Pixels an inch. */
  get scale() {
    const fits = this.table.map((inches, axis) => this.#pixels[axis] / (inches + 2 * MARGIN));
    return Math.min(...fits) * this.#zoom;
  }

  get middle() {
    return this.#middle;
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  spotUnder({ clientX, clientY }) {
    const { x, y, width, height } = this.map.getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    return [this.#middle[0] + dx / this.scale, this.#middle[1] + dy / this.scale];
  }

  showAll() {
    this.zoom(0);
  }

  /** @param {number} factor @param {Point} about The spot that stays where it is. */
  zoom(factor, about = this.#middle) {
    this.#steered = true;
    this.#scaleBy(factor, about);
  }

  /** As if nobody had touched it. */
  reset() {
    this.showAll();
    this.#steered = false;
  }

  /** @param {number} factor @param {Point} about */
  #scaleBy(factor, about) {
    const before = this.#zoom;
    this.#zoom = Math.max(1, before * Math.min(factor, PX_AN_INCH.most / this.scale));
    this.#lookAt(between(about, this.#middle, before / this.#zoom));
    this.rescaled();
  }

  /** Drag the table by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#lookAt([this.#middle[0] - dx / this.scale, this.#middle[1] - dy / this.scale]);
  }

  /** Glide to a spot if it is out of sight. @param {Point} at @param {Pace} [pace] */
  async find(at, pace) {
    if (!this.#steered && this.scale < PX_AN_INCH.tooFew) {
      this.#scaleBy(PX_AN_INCH.enough / this.scale, at);
    }
    const from = this.#middle;
    const inSight = at.every(
      (inches, axis) => Math.abs(inches - from[axis]) < this.#half(axis) * 0.7,
    );
    if (inSight || this.#zoom === 1) return;
    if (pace) await pace.animate(300, (share) => this.#lookAt(between(from, at, share)));
    else this.#lookAt(at);
  }

  /** In inches. @param {number} axis */
  #half(axis) {
    return this.#pixels[axis] / this.scale / 2;
  }

  /** @param {Point} wanted */
  #lookAt(wanted) {
    const [x, y] = wanted.map((inches, axis) => {
      const centre = this.table[axis] / 2;
      const slack = Math.max(0, centre + MARGIN - this.#half(axis));
      return Math.max(centre - slack, Math.min(centre + slack, inches));
    });
    this.#middle = [x, y];
    const [dx, dy] = [this.#half(0), this.#half(1)];
    const viewBox = [x - dx, y - dy, 2 * dx, 2 * dy].join(" ");
    for (const sheet of this.sheets) set(sheet, { viewBox });
  }
}
