// Draws the route to the pointer, with its length in inches and cards.

import { wasCalledOff } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { disc, lettering, shape, through } from "../lib/drawing.js";
import { counted } from "../lib/words.js";

/**
 * @import { TownMap } from "./map.js"
 * @import { Journey, NoJourney, Point } from "api"
 * @typedef {Journey & Partial<NoJourney>} Route With a refusal it has nothing else.
 */

/**
 * @typedef {object} Goal
 * @property {Point} to
 * @property {boolean} drag
 * @property {string} [thing] The piece that is there, which he follows and stops in reach of.
 * @property {boolean} [onto] He goes right up to it.
 * @property {Point[]} [within] The outline of a zone, any part of which will do.
 */

export class RoutePreview {
  /** @type {Goal | null} The one pointed at last. */
  #wanted = null;
  #asking = false;

  /** @param {TownMap} map @param {(goal: Goal) => Promise<Route>} find */
  constructor(map, find) {
    this.map = map;
    this.find = find;
  }

  /** One request at a time, always for the newest spot. @param {Goal | null} goal */
  async follow(goal) {
    if (!goal) return this.show(null);
    this.#wanted = goal;
    if (this.#asking) return;
    this.#asking = true;
    try {
      for (let asked = null; this.#wanted && asked !== this.#wanted; ) {
        asked = this.#wanted;
        const route = await this.find(asked);
        if (this.#wanted) this.#draw(route);
      }
    } catch (error) {
      if (!wasCalledOff(error)) this.#draw(null);
    } finally {
      this.#asking = false;
    }
  }

  /** This one stays, whatever answer is still on its way. @param {Route | null} route */
  show(route) {
    this.#wanted = null;
    this.#draw(route);
  }

  /** @param {Route | null} route */
  #draw(route) {
    const { map } = this;
    map.say(route?.refusal ?? (route?.cards ? `${measured(route)}.` : ""), route?.caution);
    const lines = route?.cards
      ? ["route-edge", "route"].map((kind) => shape(kind, through(route.path)))
      : [];
    const stops = (route?.stops ?? []).flatMap((at, card) => [
      disc("stop", at, 8 * map.pixel),
      lettering("stop-number", card + 1, at, 10 * map.pixel),
    ]);
    fill(map.route, lines, stops);
  }
}

/** @param {Route} route */
export function measured({ inches, cards, action }) {
  return `${inches.toFixed(1)} inches, ${counted(cards, action === "ride" ? "Horse Card" : "card")}`;
}
