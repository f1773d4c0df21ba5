// One thing on the map: its figure, and the tags that say who he is and how he stands.

import { set, svg } from "../lib/dom.js";
import { lettering, placed, shape } from "../lib/drawing.js";
import { condition } from "./cast.js";
import { horseFigure, manFigure, sackFigure } from "./figures.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { ShowdownView as View } from "api"
 */

/** Half the room that it needs and its height in the figures' units, and who stands aside for whom. */
const BUILDS = {
  standing: { half: 23, height: 41, rank: 1 },
  mounted: { half: 26, height: 50, rank: 1 },
  lying: { half: 22, height: 22, rank: 1 },
  dead: { half: 17, height: 30, rank: 4 },
  horse: { half: 23, height: 34, rank: 3 },
  sack: { half: 11, height: 22, rank: 2 },
};
const ALARMS = ["wanted", "warned", "down", "hidden"];

export class Piece {
  /** Tags lie in a layer of their own, over every figure. */
  tags = svg("g");

  /** @param {string} id @param {keyof typeof BUILDS} build @param {Point} at @param {string} title @param {SVGElement} figure */
  constructor(id, build, at, title, figure) {
    this.id = id;
    this.isMan = build !== "horse" && build !== "sack";
    this.build = BUILDS[build];
    this.at = at;
    /** Where it stands, aside from others or in the middle of a move. */
    this.drawnAt = at;
    this.facing = svg("g", "facing", figure);
    const footing = svg("ellipse", { class: "footing", rx: this.build.half * 0.7, ry: 4 });
    const attributes = { class: `piece ${build}`, "data-piece": id };
    this.element = svg("g", attributes, svg("title", {}, title), footing, this.facing);
  }

  /** @param {Point} at @param {number} unit */
  place(at, unit) {
    this.drawnAt = at;
    for (const part of [this.element, this.tags]) set(part, { transform: placed(at, unit) });
  }
}

/** All that this view shows. @param {Cast} cast @param {View} view */
export function piecesOf(cast, view) {
  const { men, horses, sack } = view;
  const pieces = Object.entries(men).flatMap(([id, { at }]) => (at ? man(cast, view, id, at) : []));
  for (const [id, { at, rider }] of Object.entries(horses)) {
    if (rider) continue;
    const laden = sack.on === id;
    const title = `${cast.nameOf(id)}${laden ? ", with the sack" : ""}`;
    pieces.push(new Piece(id, "horse", at, title, horseFigure(cast.saddleOf(id), laden)));
  }
  if (!sack.on) pieces.push(new Piece("sack", "sack", sack.at, "The sack of gold", sackFigure()));
  return pieces;
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function man(cast, view, id, at) {
  const state = view.men[id];
  const { horse, dead, prone, hidden } = state;
  const colours = cast.coloursOf(id);
  const long = cast.men[id].weapon === "rifle";
  const body = manFigure(colours, { ...state, long, riding: Boolean(horse) });
  const figure = horse ? horseFigure(cast.saddleOf(horse), view.sack.on === horse, body) : body;
  const build = dead ? "dead" : horse ? "mounted" : prone ? "lying" : "standing";
  const words = condition(state);
  const piece = new Piece(id, build, at, [cast.nameOf(id), ...words].join(", "), figure);
  piece.element.classList.toggle("unseen", hidden);

  const { half, height } = piece.build;
  const alarms = words.filter((word) => ALARMS.includes(word.split(" ")[0]));
  const above = alarms.map((word, n) =>
    tag(word.split(" ")[0], word.replace(" for", "").toUpperCase(), -height - 6 - n * 12),
  );
  piece.tags.append(tag(`name ${dead ? "late" : colours.hue}`, cast.tagOf(id), 9), ...above);
  if (view.active === id) {
    piece.element.prepend(svg("ellipse", { class: "in-turn", rx: half, ry: 8 }));
    piece.tags.append(shape("his-turn", `M0 ${-height - 3 - alarms.length * 12}l-8-11h16Z`));
  }
  return piece;
}

/** @param {string} kind @param {string} text @param {number} y */
function tag(kind, text, y) {
  const width = [...text].length * (kind.startsWith("name") ? 5.9 : 6.8) + 7;
  const plate = svg("rect", { x: -width / 2, y: y - 6, width, height: 12, rx: 3 });
  return svg("g", `tag ${kind}`, plate, lettering("", text, [0, y], 9.5));
}
