// Choosing where a man goes: his reach, and the route to the pointer in inches and cards.

import { wasCalledOff } from "../kit/api.js";
import { fill } from "../kit/dom.js";
import { disc, lettering, shape, through } from "../kit/drawing.js";
import { counted } from "../kit/words.js";

/**
 * @import { Point } from "../kit/drawing.js"
 * @import { Turn } from "../table/desk.js"
 * @import { TownMap } from "./map.js"
 * @import { Goal, Route } from "./messages.js"
 */

export class Travel {
  /** @type {Goal | null} The one pointed at last. */
  #wanted = null;
  #asking = false;

  /** @param {TownMap} map @param {Turn} turn @param {string} man @param {boolean} drag */
  constructor(map, turn, man, drag) {
    this.map = map;
    this.turn = turn;
    this.man = man;
    this.drag = drag;
  }

  /** @param {Point[][]} outlines */
  showReach(outlines) {
    fill(
      this.map.reach,
      shape("reach", outlines.map((outline) => `${through(outline)}Z`).join("")),
    );
  }

  /** A horse or the sack is walked up to; any other spot is stood on. @param {Point} at @returns {Goal} */
  goalAt(at) {
    const piece = this.map.pieces.under(at);
    const thing = piece && !piece.isMan && !(this.drag && piece.id === "sack");
    const [x, y] = at.map((inches, axis) =>
      Math.max(0, Math.min(this.map.camera.table[axis], inches)),
    );
    return thing ? this.goal(piece.at, true) : this.goal([x, y], false);
  }

  /** @param {Point} to @param {boolean} upTo @returns {Goal} */
  goal(to, upTo) {
    return { to, drag: this.drag, up_to: upTo };
  }

  /** @param {Goal} goal @returns {Promise<Route>} */
  async route(goal) {
    this.#wanted = null;
    return this.turn.ask("route", { man: this.man, ...goal });
  }

  /** One request at a time, always for the newest spot. @param {Goal | null} goal */
  async preview(goal) {
    this.#wanted = goal;
    if (!goal) return this.draw(null);
    if (this.#asking) return;
    this.#asking = true;
    try {
      for (let asked = null; this.#wanted && asked !== this.#wanted; ) {
        asked = this.#wanted;
        const route = await this.turn.ask("route", { man: this.man, ...asked });
        if (this.#wanted) this.draw(route);
      }
    } catch (error) {
      if (!wasCalledOff(error)) this.draw(null);
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Route | null} route */
  draw(route) {
    const { map } = this;
    map.say(route?.refusal ?? (route?.cards ? `${measured(route)}.` : ""), route?.caution);
    if (!route?.cards) return void fill(map.route);
    const stops = route.stops.flatMap((at, card) => [
      disc("stop", at, 8 * map.pixel),
      lettering("stop-number", card + 1, at, 10 * map.pixel),
    ]);
    fill(
      map.route,
      shape("route-edge", through(route.path)),
      shape("route", through(route.path)),
      stops,
    );
  }
}

/** @param {Route} route */
export function measured({ inches, cards, action }) {
  return `${inches.toFixed(1)} inches, ${counted(cards, action === "ride" ? "Horse Card" : "card")}`;
}
