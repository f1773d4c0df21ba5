// The men, horses and sack on the map, set apart where they would hide each other.

import { fill, set, svg } from "../kit/dom.js";
import { disc, distance, lettering, placed, shape, through } from "../kit/drawing.js";
import { condition } from "./cast.js";
import { horseFigure, manFigure, sackFigure } from "./figures.js";

/**
 * @import { Point } from "../kit/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { Man, View } from "./messages.js"
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {"man" | "horse" | "sack"} kind
 * @property {Point} at
 * @property {Point} drawnAt Where it stands aside.
 * @property {Point} size Half its width and its height, in the figures' units.
 * @property {number} give How readily it stands aside.
 * @property {SVGElement} element
 */

const UNITS_AN_INCH = 20;
const LEAST_PX_A_UNIT = 0.72;
const FINGER_PX = 18;

export class Pieces {
  element = svg("g");
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Map<string, boolean>} */
  #facesLeft = new Map();
  #pixel = 1 / UNITS_AN_INCH;

  /** @param {Cast} cast */
  constructor(cast) {
    this.cast = cast;
  }

  /** The inches that a figure's unit takes: true to scale, unless that is too small to read. */
  get unit() {
    return Math.max(1 / UNITS_AN_INCH, LEAST_PX_A_UNIT * this.#pixel);
  }

  /** @param {View} view @param {number} pixel In inches. */
  show(view, pixel) {
    this.#pixel = pixel;
    const men = Object.entries(view.men).flatMap(([id, man]) =>
      man.at ? this.#man(id, man, man.at, view) : [],
    );
    const free = Object.entries(view.horses).filter(([, horse]) => !horse.rider);
    const horses = free.map(([id, { at }]) => {
      const figure = this.#facing(id, horseFigure(this.cast.saddleOf(id), view.sack.on === id));
      return piece(id, "horse", at, [23, 34], 2, this.cast.nameOf(id), [footing(20), figure]);
    });
    const sack = piece("sack", "sack", view.sack.at, [11, 22], 1.5, "The sack of gold", [
      footing(11),
      sackFigure(),
    ]);
    this.#pieces = [...men, ...horses, ...(view.sack.on ? [] : [sack])];
    standApart(this.#pieces, this.unit);
    const inDepth = this.#pieces.toSorted((a, b) => a.drawnAt[1] - b.drawnAt[1]);
    for (const { element, drawnAt } of inDepth)
      set(element, { transform: placed(drawnAt, this.unit) });
    const aside = inDepth.filter(({ at, drawnAt }) => distance(at, drawnAt) > 6 * this.unit);
    const tethers = aside.flatMap(({ at, drawnAt }) => [
      shape("tether", through([at, drawnAt])),
      disc("spot", at, 2 * this.unit),
    ]);
    fill(
      this.element,
      tethers,
      inDepth.map(({ element }) => element),
    );
  }

  /** @param {string} id */
  find(id) {
    return this.#pieces.find((piece) => piece.id === id);
  }

  /** The piece that a pointer here would mean. @param {Point} at */
  under(at) {
    /** @param {Piece} piece */
    const off = (piece) => distance(at, this.middleOf(piece));
    /** @param {Piece} piece */
    const hit = (piece) =>
      off(piece) <= Math.max(FINGER_PX * this.#pixel, (piece.size[1] / 2) * this.unit);
    return this.#pieces.filter(hit).sort((a, b) => off(a) - off(b))[0];
  }

  /** @param {Piece} piece @returns {Point} */
  middleOf({ drawnAt: [x, y], size }) {
    return [x, y - size[1] * 0.42 * this.unit];
  }

  /** Carry a piece for an animation; the next view puts it right. @param {Piece} piece @param {Point} to */
  carry(piece, to) {
    this.turn(piece, to);
    piece.drawnAt = to;
    set(piece.element, { transform: placed(to, this.unit) });
  }

  /** @param {Piece} piece @param {Point} towards */
  turn(piece, towards) {
    const dx = towards[0] - piece.drawnAt[0];
    if (Math.abs(dx) < 0.02) return;
    this.#facesLeft.set(piece.id, dx < 0);
    piece.element.querySelector(".facing")?.classList.toggle("left", dx < 0);
  }

  /** @param {string} id @param {SVGElement} figure */
  #facing(id, figure) {
    return svg("g", this.#facesLeft.get(id) ? "facing left" : "facing", figure);
  }

  /** @param {string} id @param {Man} man @param {Point} at @param {View} view */
  #man(id, man, at, view) {
    const { cast } = this;
    const colours = cast.coloursOf(id);
    const body = manFigure(colours, {
      ...man,
      long: cast.men[id].weapon === "rifle",
      riding: Boolean(man.horse),
    });
    const figure = man.horse
      ? horseFigure(cast.saddleOf(man.horse), view.sack.on === man.horse, body)
      : body;
    /** @type {Point} */
    const size = man.dead ? [15, 30] : man.horse ? [23, 50] : man.prone ? [22, 22] : [16, 41];
    const words = condition(man);
    const alarms = words.filter((word) => /^(wanted|warned|down|hidden)/.test(word));
    const parts = [
      view.active === id && svg("ellipse", { class: "in-turn", rx: size[0] + 4, ry: 8 }),
      footing(size[0] - 3),
      this.#facing(id, figure),
      tag(`name ${colours.hue}`, cast.tagOf(id), 9),
      ...alarms.map((word, n) =>
        tag(word.split(" ")[0], word.replace(" for", "").toUpperCase(), -size[1] - 6 - n * 12),
      ),
    ];
    const made = piece(
      id,
      "man",
      at,
      size,
      man.dead ? 3 : 1,
      [cast.nameOf(id), ...words].join(", "),
      parts,
    );
    made.element.classList.toggle("unseen", man.hidden);
    made.element.classList.toggle("dead", man.dead);
    return made;
  }
}

/**
 * @param {string} id @param {Piece["kind"]} kind @param {Point} at @param {Point} size @param {number} give
 * @param {string} title @param {import("../kit/dom.js").Child[]} parts @returns {Piece}
 */
function piece(id, kind, at, size, give, title, parts) {
  const element = svg("g", { class: "piece", "data-piece": id }, svg("title", {}, title), parts);
  return { id, kind, at, drawnAt: at, size, give, element };
}

/** @param {number} rx */
function footing(rx) {
  return svg("ellipse", { class: "footing", rx, ry: 4 });
}

/** @param {string} kind @param {string} text @param {number} y */
function tag(kind, text, y) {
  const width = [...text].length * (kind.startsWith("name") ? 5.9 : 6.8) + 7;
  const plate = svg("rect", { x: -width / 2, y: y - 6, width, height: 12, rx: 3 });
  return svg("g", `tag ${kind}`, plate, lettering("", text, [0, y], 9.5));
}

/** Push overlapping pieces sideways, a little at a time. @param {Piece[]} pieces @param {number} unit */
function standApart(pieces, unit) {
  for (let round = 0; round < 12; round++) {
    for (const [index, a] of pieces.entries()) {
      for (const b of pieces.slice(index + 1)) {
        const [dx, dy] = [b.drawnAt[0] - a.drawnAt[0], b.drawnAt[1] - a.drawnAt[1]];
        // The one in front may cover the other's feet, but not his face or his name.
        const depth = ((dy > 0 ? b : a).size[1] * 0.8 + 10) * unit;
        const overlap = (a.size[0] + b.size[0]) * 0.85 * unit - Math.abs(dx);
        if (overlap <= 0 || Math.abs(dy) > depth) continue;
        const push = ((dx < 0 ? -1 : 1) * overlap) / (a.give + b.give);
        a.drawnAt = [a.drawnAt[0] - push * a.give, a.drawnAt[1]];
        b.drawnAt = [b.drawnAt[0] + push * b.give, b.drawnAt[1]];
      }
    }
  }
}
