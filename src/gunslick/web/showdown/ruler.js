// A tape to lay between any two spots.

import { fill, svg } from "../lib/dom.js";
import { between, disc, distance, lettering, shape, through } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { TownMap } from "./map.js"
 */

/** The first pick holds one end; the other follows the pointer until the second. */
export class Ruler {
  element = svg("g", "ruler");
  /** @type {Point | undefined} */
  #from;
  #laid = false;

  /** @param {TownMap} map */
  constructor(map) {
    this.map = map;
  }

  /** One end is held, and the other is not yet. */
  get measuring() {
    return Boolean(this.#from) && !this.#laid;
  }

  /** @param {Point} [from] */
  reset(from) {
    this.#from = from;
    this.#laid = false;
    fill(this.element, from && disc("", from, 4 * this.map.pixel));
  }

  /** @param {Point | null} at */
  point(at) {
    if (!at || !this.#from || this.#laid) return;
    const [from, to, { pixel }] = [this.#from, this.#snapped(at), this.map];
    const words = `${distance(from, to).toFixed(1)} in`;
    const [x, y] = between(from, to, 0.5);
    const ends = [disc("", from, 4 * pixel), disc("", to, 4 * pixel)];
    const tape = ["tape", "inches"].map((kind) => shape(kind, through([from, to])));
    fill(this.element, tape, ends, lettering("haloed", words, [x, y - 14 * pixel], 15 * pixel));
    this.map.say(`The ruler reads ${words}.`);
  }

  /** @param {Point} at */
  pick(at) {
    if (!this.#from || this.#laid) return this.reset(this.#snapped(at));
    this.point(at);
    this.#laid = true;
  }

  /** @param {Point} at */
  #snapped(at) {
    return this.map.pieces.under(at)?.at ?? at;
  }
}
