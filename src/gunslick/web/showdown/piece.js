// One thing on the map: its figure, its tag, and the words for it.

import { set, svg } from "../lib/dom.js";
import { placed } from "../lib/drawing.js";
import { capital, counted, listed } from "../lib/words.js";
import { condition, shortened } from "./cast.js";
import { manFigure } from "./figures.js";
import { lootFigure } from "./loot.js";
import { steedFigure } from "./steeds.js";
import { marksOf } from "./tag.js";

/**
 * @import { Box, Point } from "../lib/drawing.js"
 * @import { Cast } from "./cast.js"
 * @import { Build } from "./crowd.js"
 * @import { Tag } from "./tag.js"
 * @import { ShowdownView as View } from "api"
 */

/** With the order in which they choose where to stand. @type {Record<string, Build & {rank: number}>} */
const BUILDS = {
  driving: { half: 46, height: 57, face: [12, 58, 42], rank: 1 },
  sack: { half: 11, height: 22, face: [10, 21, 0], rank: 2 },
  standing: { half: 13, height: 41, face: [11, 41, 24], rank: 3 },
  mounted: { half: 23, height: 51, face: [14, 51, 34], rank: 3 },
  tied: { half: 15, height: 32, face: [11, 31, 14], rank: 4 },
  lying: { half: 21, height: 21, face: [22, 22, 0], rank: 4 },
  coach: { half: 46, height: 44, rank: 5 },
  horse: { half: 24, height: 36, rank: 6 },
  dead: { half: 13, height: 26, minor: true, rank: 7 },
  awaited: { half: 13, height: 41, face: [11, 41, 24], minor: true, rank: 8 },
};
const MOST_LOOT_NAMED = 8;
const LONGEST_LOOT_TAG = 13;

export class Piece {
  /** Its tag, in a layer over every figure. */
  label = svg("g");
  /** @type {Tag | undefined} */
  tag;
  /** @type {Box | undefined} Its tag's, in inches. */
  tagBox;
  /** @type {string[]} All that a pick of it may mean, as the server names them: "horse:ID". */
  things = [];
  /** The inches that one of its units takes. */
  unit = 1;

  /** @param {string} id @param {string} kind @param {Point} at @param {string[]} words Its name, and then its state. @param {SVGElement} figure */
  constructor(id, kind, at, [name, ...state], figure) {
    this.id = id;
    this.kind = kind;
    this.build = BUILDS[kind];
    this.name = name;
    this.state = state.join(", ");
    this.at = at;
    /** Where it stands, aside from others or in the middle of a move. */
    this.drawnAt = at;
    this.facing = svg("g", "facing", figure);
    const footing = svg("ellipse", {
      class: "footing",
      rx: Math.max(12, this.build.half * 0.8),
      ry: 4.5,
    });
    const attributes = { class: `piece ${kind}`, "data-piece": id };
    this.element = svg("g", attributes, svg("title", {}, this.words), footing, this.facing);
  }

  get words() {
    return this.state ? `${this.name}: ${this.state}` : this.name;
  }

  /** Its tag goes along. @param {Point} at */
  place(at) {
    set(this.element, { transform: placed(at, this.unit) });
    set(this.label, { transform: placed(at) });
    this.drawnAt = at;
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
    if (at && !rider) pieces.push(freeHorse(cast, view, id, at));
  }
  for (const [id, { at, on, carrier }] of Object.entries(view.loot)) {
    if (at && !on && !carrier) pieces.push(lying(cast, view, id, at));
  }
  return pieces;
}

/** @param {Cast} cast @param {View} view @param {string} id */
function lootTag(cast, view, id) {
  const name = capital(cast.loot[id].name.replace(/^the /i, ""));
  return view.sack ? "Gold" : shortened(name, LONGEST_LOOT_TAG);
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function lying(cast, view, id, at) {
  const loot = cast.loot[id];
  const words = view.sack
    ? ["The sack of gold"]
    : [capital(cast.lootName(id)), loot.heavy ? "heavy" : "light", `value ${loot.value}`];
  const piece = new Piece(lootPiece(id, view), "sack", at, words, lootFigure(loot));
  piece.things = [`loot:${id}`];
  if (Object.keys(cast.loot).length <= MOST_LOOT_NAMED)
    piece.tag = { kind: "booty", name: lootTag(cast, view, id) };
  return piece;
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function freeHorse(cast, view, id, at) {
  const cargo = cargoOf(view, id);
  const kind = cast.steeds[id].look === "coach" ? "coach" : "horse";
  const words = [capital(cast.nameOf(id)), ...laden(cast, cargo)];
  const piece = new Piece(id, kind, at, words, steed(cast, view, id));
  piece.things = [`horse:${id}`, ...cargo.map((loot) => `loot:${loot}`)];
  if (cargo.length) {
    const name = cargo.length > 1 ? counted(cargo.length, "piece") : lootTag(cast, view, cargo[0]);
    piece.tag = { kind: "booty", name, marks: [{ kind: "laden" }] };
    piece.build = { ...piece.build, rank: BUILDS.sack.rank };
  } else if (kind === "horse") piece.build = { ...piece.build, minor: true };
  return piece;
}

/** @param {View} view @param {string} horse */
function cargoOf(view, horse) {
  return Object.keys(view.loot).filter((id) => view.loot[id].on === horse);
}

/** @param {Cast} cast @param {string[]} cargo */
function laden(cast, cargo) {
  return cargo.length ? [`carries ${listed(cargo.map((id) => cast.lootName(id)))}`] : [];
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
  const words = [cast.nameOf(id), `arrives here in bound ${arrives}`];
  const piece = new Piece(`awaited:${id}`, "awaited", at, words, figure);
  piece.tag = { kind: "late", name: `Bound ${arrives}` };
  return piece;
}

/** @param {Cast} cast @param {View["men"][string]} man */
function kindOf(cast, { out, captive, horse, prone }) {
  if (captive || out === "arrested") return "tied";
  if (out) return "dead";
  if (horse) return cast.steeds[horse].look === "coach" ? "driving" : "mounted";
  return prone ? "lying" : "standing";
}

/** @param {Cast} cast @param {View} view @param {string} id @param {Point} at */
function man(cast, view, id, at) {
  const state = view.men[id];
  const { horse, out, hidden, carries, wounds, rounds, weapon } = state;
  const [colours, gun] = [cast.coloursOf(id), cast.isGun(weapon)];
  const cargo = horse ? cargoOf(view, horse) : [];
  const load = carries ? lootFigure(cast.loot[carries]) : null;
  const body = manFigure(colours, { ...state, arm: cast.armOf(weapon), load, riding: !!horse });
  const words = [cast.nameOf(id), ...condition(cast, id, state), ...laden(cast, cargo)];
  if (!out && wounds) words.push(counted(wounds, "wound"));
  if (!out && gun) words.push(counted(rounds, "round"));
  const figure = horse ? steed(cast, view, horse, body) : body;
  const piece = new Piece(id, kindOf(cast, state), at, words, figure);
  const borne = [...cargo, ...(carries ? [carries] : [])];
  piece.things = out ? [] : [`man:${id}`, ...borne.map((loot) => `loot:${loot}`)];
  piece.element.classList.toggle("unseen", hidden);
  if (!out) piece.element.classList.add("living", colours.hue);
  const inTurn = view.active === id;
  piece.tag = {
    kind: out ? "late" : `${colours.hue}${inTurn ? " in-turn" : ""}`,
    name: cast.tagOf(id),
    marks: marksOf(state, { laden: borne.length > 0, gun }),
  };
  if (inTurn) {
    const { half, height } = piece.build;
    piece.element.prepend(
      svg("ellipse", { class: "in-turn", cy: 2 - height / 2, rx: half + 8, ry: height / 2 + 7 }),
    );
    piece.build = { ...piece.build, rank: 0 };
  }
  return piece;
}
