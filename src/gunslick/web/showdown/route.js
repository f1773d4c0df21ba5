// Draws the route to the pointer, with its length in inches and cards.

import { wasCalledOff } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { disc, lettering, shape, through } from "../lib/drawing.js";
import { counted } from "../lib/words.js";
import { dangerLine } from "./danger.js";

/**
 * @import { TownMap } from "./map.js"
 * @import { Journey, NoJourney, Point } from "api"
 * @typedef {Journey & Partial<NoJourney>} Route With a refusal it has nothing else.
 */

/**
 * @typedef {object} Goal
 * @property {Point} to
 * @property {boolean} drag
 * @property {string} [thing] What is there, as the server names it. He stops in reach, but for a zone.
 * @property {boolean} [onto] He goes right up to it.
 */

export class RoutePreview {
  /** @type {Goal | null} The one pointed at last. */
  #wanted = null;
  #asking = false;
  #about = "";

  /** @param {TownMap} map @param {(goal: Goal) => Promise<Route>} find */
  constructor(map, find) {
    this.map = map;
    this.find = find;
  }

  /** One request at a time, always for the newest spot. @param {Goal | null} goal @param {string} about What is there. */
  async follow(goal, about = "") {
    this.#about = about && `${about}. `;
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

  /** One that needs no measuring. @param {Point[]} path */
  trace(path) {
    this.show(null);
    fill(this.map.route, linesAlong(path));
  }

  /** @param {Route | null} route */
  #draw(route) {
    const { map } = this;
    const words = route?.refusal ?? (route?.cards ? `${measured(route)}.` : "");
    map.say(`${this.#about}${words}`.trim(), route?.wins ? "This wins!" : route?.caution);
    const guns = (route?.guns ?? []).map(({ man }) => dangerLine(map, man, route?.stops[0]));
    const lines = route?.cards ? linesAlong(route.path) : [];
    const stops = (route?.stops ?? []).flatMap((at, card) => [
      disc("stop", at, 8 * map.pixel),
      lettering("stop-number", card + 1, at, 10 * map.pixel),
    ]);
    fill(map.route, guns, lines, stops);
  }
}

/** @param {Point[]} path */
function linesAlong(path) {
  return ["route-edge", "route"].map((kind) => shape(kind, through(path)));
}

/** @param {Route} route */
export function measured({ inches, cards, action }) {
  return `${inches.toFixed(1)} inches, ${counted(cards, action === "ride" ? "Horse Card" : "card")}`;
}
