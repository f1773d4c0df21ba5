// The men, horses and loot on the map, set apart where they would hide each other.

import { fill, svg } from "../lib/dom.js";
import { disc, distance, shape, through } from "../lib/drawing.js";
import { figureUnit, UNITS_AN_INCH } from "./figures.js";
import { standApart } from "./overlap.js";
import { piecesOf } from "./piece.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { ShowdownView as View } from "api"
 * @import { Piece } from "./piece.js"
 * @import { Town } from "./town.js"
 */

const FINGER_PX = 18;

export class Pieces {
  element = svg("g");
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Map<string, boolean>} */
  #facesLeft = new Map();
  #shown = "";
  #pixel = 1 / UNITS_AN_INCH;

  /** @param {Cast} cast @param {Town} town */
  constructor(cast, town) {
    this.town = town;
    this.cast = cast;
  }

  get unit() {
    return figureUnit(this.#pixel);
  }

  /** @param {View} view @param {number} pixel In inches. */
  show(view, pixel) {
    const facts = JSON.stringify([view.men, view.horses, view.loot, view.active, pixel]);
    if (facts === this.#shown) return;
    this.#shown = facts;
    this.#pixel = pixel;
    const { unit } = this;
    const pieces = piecesOf(this.cast, view);
    standApart(pieces, unit, (at) => this.town.enclosureAt(at));
    this.#pieces = pieces.sort((a, b) => a.drawnAt[1] - b.drawnAt[1]);
    for (const piece of pieces) {
      piece.place(piece.drawnAt, unit);
      piece.facing.classList.toggle("left", this.#facesLeft.get(piece.id) ?? false);
    }
    const aims = Object.entries(view.men).flatMap(([id, { aim }]) =>
      this.#lineOfAim(id, aim?.target),
    );
    const tethers = pieces
      .filter(({ at, drawnAt }) => distance(at, drawnAt) > 6 * unit)
      .flatMap(({ at, drawnAt }) => [
        shape("tether", through([at, drawnAt])),
        disc("spot", at, 2 * unit),
      ]);
    const [figures, tags] = [pieces.map(({ element }) => element), pieces.map(({ tags }) => tags)];
    fill(this.element, tethers, aims, figures, tags);
  }

  /** @param {string} id @param {string | null} [quarry] */
  #lineOfAim(id, quarry) {
    const [man, target] = [this.find(id), this.find(quarry)];
    if (!man || !target) return [];
    this.turn(man, target.drawnAt);
    const line = through([this.middleOf(man), this.middleOf(target)]);
    return shape(`line-of-aim ${this.cast.coloursOf(id).hue}`, line);
  }

  /** @param {string | null | undefined} id */
  find(id) {
    return this.#pieces.find((piece) => piece.id === id);
  }

  /** The piece that a pointer here would mean. @param {Point} at @returns {Piece | undefined} */
  under(at) {
    /** @param {Piece} piece */
    const off = (piece) => distance(at, this.middleOf(piece));
    /** @param {Piece} piece */
    const hit = (piece) =>
      off(piece) <= Math.max(FINGER_PX * this.#pixel, (piece.build.height / 2) * this.unit);
    return this.#pieces.filter(hit).sort((a, b) => off(a) - off(b))[0];
  }

  /** @param {Piece} piece @returns {Point} */
  middleOf({ drawnAt: [x, y], build }) {
    return [x, y - build.height * 0.42 * this.unit];
  }

  /** Carry a piece for an animation; the next view puts it right. @param {Piece} piece @param {Point} to */
  carry(piece, to) {
    this.#shown = "";
    this.turn(piece, to);
    piece.place(to, this.unit);
  }

  /** @param {Piece} piece @param {Point} towards */
  turn(piece, towards) {
    const dx = towards[0] - piece.drawnAt[0];
    if (Math.abs(dx) < 0.02) return;
    this.#facesLeft.set(piece.id, dx < 0);
    piece.facing.classList.toggle("left", dx < 0);
  }
}
