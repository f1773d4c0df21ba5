// One thing on the map: its figure, and the tags that say who he is and how he stands.

import { set, svg } from "../lib/dom.js";
import { disc, lettering, placed, shape } from "../lib/drawing.js";
import { capital, listed } from "../lib/words.js";
import { condition, shortened } from "./cast.js";
import { manFigure } from "./figures.js";
import { lootFigure } from "./loot.js";
import { steedFigure } from "./steeds.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { ShowdownView as View } from "api"
 */

/** Half the room that it needs and its height in the figures' units, and who stands aside for whom. */
const BUILDS = {
  standing: { half: 23, height: 41, rank: 1 },
  mounted: { half: 26, height: 50, rank: 1 },
  driving: { half: 46, height: 57, rank: 0 },
  tied: { half: 20, height: 32, rank: 1 },
  awaited: { half: 20, height: 41, rank: 5 },
  lying: { half: 22, height: 22, rank: 1 },
  dead: { half: 17, height: 30, rank: 4 },
  horse: { half: 23, height: 34, rank: 3 },
  coach: { half: 46, height: 44, rank: 3 },
  sack: { half: 11, height: 22, rank: 2 },
};
const ALARMS = ["wanted", "warned", "down", "hidden", "captive"];
const MOST_LOOT_NAMED = 8;
const LONGEST_LOOT_TAG = 13;

export class Piece {
  /** Tags lie in a layer of their own, over every figure. */
  tags = svg("g");

  /** @param {string} id @param {keyof typeof BUILDS} build @param {Point} at @param {string} title @param {SVGElement} figure */
  constructor(id, build, at, title, figure) {
    this.id = id;
    this.isMan = !["horse", "coach", "sack"].includes(build);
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

/** Loot may have the same id as a man or a horse, so its piece has another. @param {string} loot @param {View} view */
export function lootPiece(loot, view) {
  return view.sack ? "sack" : `loot:${loot}`;
}

/** All that this view shows. @param {Cast} cast @param {View} view */
export function piecesOf(cast, view) {
  const pieces = Object.entries(view.men).flatMap(([id, { at, enters_at }]) =>
    at ? man(cast, view, id, at) : enters_at ? latecomer(cast, id, enters_at) : [],
  );
  for (const [id, { at, rider }] of Object.entries(view.horses)) {
    if (rider || !at) continue;
    const title = [cast.nameOf(id), ...laden(cast, view, id)].join(", ");
    const build = cast.steeds[id].look === "coach" ? "coach" : "horse";
    pieces.push(new Piece(id, build, at, title, steed(cast, view, id)));
  }
  for (const [id, { at, on, carrier }] of Object.entries(view.loot)) {
    if (at && !on && !carrier) pieces.push(lying(cast, view, id, at));
  }
  return pieces;
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function lying(cast, view, id, at) {
  const loot = cast.loot[id];
  const title = view.sack
    ? "The sack of gold"
    : `${loot.name}: ${loot.heavy ? "heavy" : "light"}, value ${loot.value}`;
  const piece = new Piece(lootPiece(id, view), "sack", at, title, lootFigure(loot));
  if (view.sack || Object.keys(cast.loot).length > MOST_LOOT_NAMED) return piece;
  const name = shortened(capital(loot.name.replace(/^the /i, "")), LONGEST_LOOT_TAG);
  piece.tags.append(tag("name booty", name, 8));
  piece.build = { ...piece.build, half: Math.max(11, name.length * 3.2), height: 34 };
  return piece;
}

/** @param {View} view @param {string} horse */
function cargoOf(view, horse) {
  return Object.keys(view.loot).filter((id) => view.loot[id].on === horse);
}

/** @param {Cast} cast @param {View} view @param {string} horse */
function laden(cast, view, horse) {
  const names = cargoOf(view, horse).map((id) => cast.lootName(id));
  return names.length ? [`with ${listed(names)}`] : [];
}

/** @param {Cast} cast @param {View} view @param {string} id @param {SVGElement} [rider] */
function steed(cast, view, id, rider) {
  const cargo = cargoOf(view, id).map((piece) => lootFigure(cast.loot[piece]));
  return steedFigure(cast.steeds[id].look, cast.saddleOf(id), cargo, rider);
}

/** A pale figure keeps his place. @param {Cast} cast @param {string} id @param {Point} at */
function latecomer(cast, id, at) {
  const { arrives, weapon } = cast.men[id];
  const figure = manFigure(cast.coloursOf(id), { arm: cast.armOf(weapon) });
  const title = `${cast.nameOf(id)} arrives here in bound ${arrives}`;
  const piece = new Piece(`awaited:${id}`, "awaited", at, title, figure);
  piece.tags.append(tag("name late", `Bound ${arrives}`, 9));
  return piece;
}

/** @param {Cast} cast @param {View["men"][string]} man @returns {keyof typeof BUILDS} */
function buildOf(cast, { out, captive, horse, prone }) {
  if (out) return "dead";
  if (horse) return cast.steeds[horse].look === "coach" ? "driving" : "mounted";
  return captive ? "tied" : prone ? "lying" : "standing";
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function man(cast, view, id, at) {
  const state = view.men[id];
  const { horse, out, hidden, carries } = state;
  const colours = cast.coloursOf(id);
  const load = carries ? lootFigure(cast.loot[carries]) : null;
  const arm = cast.armOf(state.weapon);
  const body = manFigure(colours, { ...state, arm, load, riding: Boolean(horse) });
  const words = condition(cast, id, state);
  const title = [
    cast.nameOf(id),
    ...words,
    ...(horse && !view.sack ? laden(cast, view, horse) : []),
  ];
  const figure = horse ? steed(cast, view, horse, body) : body;
  const piece = new Piece(id, buildOf(cast, state), at, title.join(", "), figure);
  piece.element.classList.toggle("unseen", hidden);

  const { half, height } = piece.build;
  const alarms = words.filter((word) => ALARMS.includes(word.split(" ")[0]));
  const above = alarms.map((word, n) =>
    tag(word.split(" ")[0], word.replace(" for", "").toUpperCase(), -height - 6 - n * 12),
  );
  piece.tags.append(tag(`name ${out ? "late" : colours.hue}`, cast.tagOf(id), 9), ...above);
  if (state.aim) piece.facing.append(sights(state.prone ? [30, -17] : [24, 4 - height]));
  if (view.active === id) {
    piece.element.prepend(svg("ellipse", { class: "in-turn", rx: half, ry: 8 }));
    piece.tags.append(shape("his-turn", `M0 ${-height - 3 - alarms.length * 12}l-8-11h16Z`));
  }
  return piece;
}

/** Over the gun of a man who aims. @param {Point} at */
function sights(at) {
  const hairs = shape("", "M0-8V-2M0 8V2M-8 0H-2M8 0H2");
  return svg("g", { class: "aiming", transform: placed(at) }, disc("", [0, 0], 5.5), hairs);
}

/** @param {string} kind @param {string} text @param {number} y */
function tag(kind, text, y) {
  const width = [...text].length * (kind.startsWith("name") ? 5.9 : 6.8) + 7;
  const plate = svg("rect", { x: -width / 2, y: y - 6, width, height: 12, rx: 3 });
  return svg("g", `tag ${kind}`, plate, lettering("", text, [0, y], 9.5));
}
