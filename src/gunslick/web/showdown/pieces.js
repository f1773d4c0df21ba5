// The men, horses and loot on the map, each at its spot or tied to it by a line, with their tags.

import { fill, set, svg } from "../lib/dom.js";
import { boxAt, disc, distance, overlap, placed, shape, through } from "../lib/drawing.js";
import { drawPointer, pointerStand } from "./afar.js";
import { fanOut } from "./crowd.js";
import { figureUnit, UNITS_AN_INCH } from "./figures.js";
import { placeLabels } from "./labels.js";
import { piecesOf } from "./piece.js";
import { drawTag, TAG_HEIGHT } from "./tag.js";

/**
 * @import { Box, Point } from "../lib/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { Stand } from "./crowd.js"
 * @import { ShowdownView as View } from "api"
 * @import { Piece } from "./piece.js"
 * @import { Town } from "./town.js"
 */

const FINGER_PX = 22;
const UNNOTICED_PX = 4;
const ALONE_PX = 55; // in company, a grave goes without its name
const BUTTON_PX = 50; // in the picture's top right corner
/** Of the map beyond the table's edge, where a figure's hat or a tag may be. */
export const MARGIN_PX = 26;

export class Pieces {
  element = svg("g");
  /** @type {Piece[]} */
  all = [];
  /** @type {{odds: Record<string, number>, guns: string[]}} For rivals' tags: the chance of hitting each, and who could hit back. */
  stakes = { odds: {}, guns: [] };
  /** @type {Map<string, boolean>} */
  #facesLeft = new Map();
  /** @type {Map<Piece, SVGElement>} */
  #tethers = new Map();
  #shown = "";
  #pixel = 1 / UNITS_AN_INCH;

  /** @param {Cast} cast @param {Town} town */
  constructor(cast, town) {
    this.town = town;
    this.cast = cast;
  }

  /** Of a figure with room to spare. */
  get unit() {
    return figureUnit(this.#pixel);
  }

  /**
   * @param {View} view @param {number} pixel In inches.
   * @param {Box} [window] What is in the picture; without it, nothing is tagged.
   * @param {Point} [origin] The man in turn, from whom rivals beyond the picture are pointed at.
   */
  show(view, pixel, window, origin) {
    const facts = JSON.stringify([
      view.men,
      view.horses,
      view.loot,
      view.active,
      window,
      origin,
      this.stakes,
    ]);
    if (facts === this.#shown) return;
    this.#shown = facts;
    this.#pixel = pixel;
    const pieces = piecesOf(this.cast, view).sort((a, b) => a.build.rank - b.build.rank);
    const stands = this.#stand(pieces, view);
    const depth = (/** @type {Piece} */ { build }) => Number(!build.minor);
    this.all = pieces.toSorted((a, b) => depth(a) - depth(b) || a.drawnAt[1] - b.drawnAt[1]);
    const figures = this.all.map(({ element }) => element);
    if (!window) return void fill(this.element, figures);
    this.#tag(pieces, stands, scaledBox(window, 1 / pixel), origin);
    this.#tethers = new Map(pieces.map((piece) => [piece, this.#tether(piece)]));
    const aims = Object.entries(view.men).flatMap(([id, { aim }]) =>
      this.#lineOfAim(id, aim?.target),
    );
    const labels = pieces.map(({ label }) => label);
    fill(this.element, [...this.#tethers.values()], aims, figures, labels);
  }

  /** @param {Piece[]} pieces @param {View} view */
  #stand(pieces, view) {
    const pixel = this.#pixel;
    const comers = pieces.map(({ id, at, build }) => ({
      spot: scaled(at, 1 / pixel),
      build,
      leads: id === view.active,
      may: (/** @type {Point} */ to) => this.town.isOpenBetween(at, scaled(to, pixel)),
    }));
    const stands = fanOut(comers, this.unit / pixel);
    for (const [n, piece] of pieces.entries()) {
      piece.unit = stands[n].size * pixel;
      piece.place(scaled(stands[n].at, pixel));
      piece.facing.classList.toggle("left", this.#facesLeft.get(piece.id) ?? false);
    }
    return stands;
  }

  /** @param {Piece[]} pieces @param {Stand[]} stands @param {Box} window In pixels. @param {Point} [origin] */
  #tag(pieces, stands, window, origin) {
    const { town, stakes } = this;
    const pixel = this.#pixel;
    const [width, height] = scaled(town.table, 1 / pixel);
    const table = boxAt([width / 2, height / 2], width + 2 * MARGIN_PX, height + 2 * MARGIN_PX);
    const labels = pieces.flatMap((piece, n) => {
      const stand = stands[n];
      const alone = stands.every(
        (other) => other === stand || distance(other.at, stand.at) > ALONE_PX,
      );
      if (!piece.tag || (piece.kind === "dead" && !alone)) return [];
      const marks = [...(piece.tag.marks ?? [])];
      const [menacing, odds] = [stakes.guns.includes(piece.id), stakes.odds[piece.id]];
      if (menacing) marks.push({ kind: "menace" });
      const tag = drawTag({ ...piece.tag, marks, odds });
      const seen = overlap(stand.face ?? stand.body, window) > 0.5;
      const missed = !seen && (menacing || odds !== undefined) && origin;
      const pointer = missed && pointerStand(scaled(missed, 1 / pixel), stand.at, window);
      const bounds = seen || pointer ? window : table;
      return {
        piece,
        feet: stand.at,
        stand: pointer || stand,
        pointer,
        bounds,
        height: TAG_HEIGHT,
        ...tag,
      };
    });
    const corner = boxAt([window.x + window.width, window.y], 2 * BUTTON_PX, 2 * BUTTON_PX);
    const signs = town.signs.map(({ box }) => scaledBox(box, 1 / pixel));
    for (const [n, placing] of placeLabels(labels, stands, signs, [corner]).entries()) {
      if (!placing) continue;
      const { piece, element, feet, pointer } = labels[n];
      const { x, y, width, height } = placing.box;
      /** @param {Point} at From the figure's feet, in inches. */
      const from = (at) => scaled([at[0] - feet[0], at[1] - feet[1]], pixel);
      const line = placing.leader && through(placing.leader.map(from));
      set(element, { transform: placed(from([x + width / 2, y + height / 2]), pixel) });
      set(element, { "data-tag": piece.id });
      fill(
        piece.label,
        line && [shape("leader-edge", line), shape(`leader ${piece.tag?.kind}`, line)],
        pointer &&
          drawPointer(piece.tag?.kind ?? "", placed(from(pointer.at), pixel), pointer.heading),
        element,
      );
      piece.tagBox = scaledBox(placing.box, pixel);
    }
    town.makeWayFor(pieces.flatMap(({ tagBox }) => tagBox ?? []));
  }

  /** @param {Piece} piece */
  #tether({ id, at, drawnAt, tag }) {
    const pixel = this.#pixel;
    if (distance(at, drawnAt) <= Math.min(UNNOTICED_PX * pixel, 0.5)) return svg("g");
    const attributes = { class: `tether ${tag?.kind ?? ""}`, "data-tether": id };
    return svg("g", attributes, shape("", through([at, drawnAt])), disc("", at, 2.6 * pixel));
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
    return this.all.find((piece) => piece.id === id);
  }

  /** The piece that a pointer here would mean. @param {Point} at @param {(piece: Piece) => boolean} likely Whether a near miss means it too. @returns {Piece | undefined} */
  under(at, likely = () => true) {
    const tip = boxAt(at, this.#pixel, this.#pixel);
    /** @param {Piece} piece */
    const off = (piece) => distance(at, this.middleOf(piece));
    /** @param {Piece} piece */
    const hit = (piece) =>
      off(piece) <=
      Math.max(likely(piece) ? FINGER_PX * this.#pixel : 0, (piece.build.height / 2) * piece.unit);
    const tagged = this.all.find(({ tagBox }) => tagBox && overlap(tip, tagBox));
    return tagged ?? this.all.filter(hit).sort((a, b) => off(a) - off(b))[0];
  }

  /** @param {Piece} piece @returns {Point} */
  middleOf({ drawnAt: [x, y], build, unit }) {
    return [x, y - build.height * 0.45 * unit];
  }

  /** Carry a piece for an animation; the next view puts it right. @param {Piece} piece @param {Point} to */
  carry(piece, to) {
    this.#shown = "";
    this.#tethers.get(piece)?.remove();
    this.turn(piece, to);
    piece.place(to);
  }

  /** @param {Piece} piece @param {Point} towards */
  turn(piece, towards) {
    const dx = towards[0] - piece.drawnAt[0];
    if (Math.abs(dx) < 0.02) return;
    this.#facesLeft.set(piece.id, dx < 0);
    piece.facing.classList.toggle("left", dx < 0);
  }
}

/** @param {Point} at @param {number} factor @returns {Point} */
function scaled([x, y], factor) {
  return [x * factor, y * factor];
}

/** @param {Box} box @param {number} factor @returns {Box} */
function scaledBox({ x, y, width, height }, factor) {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
