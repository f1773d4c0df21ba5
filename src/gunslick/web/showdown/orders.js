// Standing orders. They live in this browser alone, so no other seat can tell them from choices.

import { recall, remember } from "../lib/memory.js";

/**
 * @import { Turn } from "../table/turns.js"
 * @import { ShowdownPrompt as Prompt, ShowdownView as View } from "api"
 * @import { Goal, Route } from "./route.js"
 */

/**
 * @typedef {object} Order
 * @property {"go" | "hold" | "stay" | "arrived"} kind
 *   With the last two he is not asked on Horse Cards; having arrived lasts until his own card.
 * @property {Goal} [goal]
 * @property {string[]} threats Those that the player knows of.
 * @property {(string | null)[]} cautions Those that he has accepted.
 * @property {number} ply When it was given.
 * @property {string} [stopped] Why it waits for the player's word.
 */

/** The request for a route to a goal, which may have moved. @param {string} man @param {Goal} goal @param {View} view */
export function routeWish(man, { to, drag, thing }, { sack, horses }) {
  const there = thing ? (thing === "sack" ? sack : horses[thing]).at : to;
  return { man, to: there, drag, up_to: Boolean(thing) };
}

export class Orders {
  /** @param {string} table @param {() => void} changed */
  constructor(table, changed) {
    this.key = `orders:${table}`;
    this.changed = changed;
  }

  /** @returns {Record<string, Order>} */
  get all() {
    return recall(this.key) ?? {};
  }

  /** His order, unless it has been stopped. @param {string} man @returns {Order | undefined} */
  standing(man) {
    const order = this.all[man];
    return order?.stopped === undefined ? order : undefined;
  }

  /** @param {string} man @param {Order | undefined} order */
  give(man, order) {
    remember(this.key, { ...this.all, [man]: order });
    this.changed();
  }

  /** @param {string} man */
  cancel(man) {
    this.give(man, undefined);
  }

  /** @param {string} man @param {Partial<Order>} changes */
  amend(man, changes) {
    this.give(man, { ...this.all[man], ...changes });
  }

  /** The player has seen why it stopped, and done something else. It can still be carried on. @param {string} man */
  acknowledge(man) {
    if (this.all[man]?.stopped) this.amend(man, { stopped: "" });
  }

  /** Drop the orders that have no sense left, and stop those that meet something new. @param {Turn} turn @param {View} view @param {Prompt} prompt */
  review(turn, view, prompt) {
    for (const [man, order] of Object.entries(this.all)) {
      const threats = prompt.threats[man];
      if (!threats) continue; // he is another seat's, at the same screen
      const { dead, horse } = view.men[man];
      const spent =
        order.kind === "arrived" ? view.active === man : order.kind === "stay" && !horse;
      const fresh = threats.filter((threat) => !order.threats.includes(threat));
      if (dead || spent || (turn.takenBack && order.ply === turn.ply)) this.cancel(man);
      else
        this.amend(man, {
          threats,
          stopped: fresh.length ? `${fresh.join(". ")}.` : order.stopped,
        });
    }
  }

  /** The move that the orders make of this decision; null if the player must be asked. @param {Turn} turn @param {View} view @param {Prompt} prompt */
  async move(turn, view, { paths, actions }) {
    if (view.phase === "ride") {
      for (const { man } of paths) {
        const goal = this.standing(man)?.goal;
        const move = goal && (await this.#step(turn, view, man, goal));
        if (move) return move;
      }
      return paths.every(({ man }) => this.standing(man)) ? "done" : null;
    }
    const man = view.phase === "act" ? view.active : null;
    const order = man && this.standing(man);
    if (!order || order.kind === "stay") return null;
    if (order.goal && !view.men[man].horse) return this.#step(turn, view, man, order.goal);
    return this.#accepted(man, actions.find(({ action }) => action === "wait")?.caution)
      ? "wait"
      : null;
  }

  /** @param {Turn} turn @param {View} view @param {string} man @param {Goal} goal */
  async #step(turn, view, man, goal) {
    const route = /** @type {Route} */ (await turn.ask("route", routeWish(man, goal, view)));
    if (!this.#accepted(man, route.caution)) return null;
    if (!route.move && route.cards !== 0) {
      this.amend(man, { stopped: route.refusal ?? "He cannot go on as he is." });
    } else if (route.cards <= 1) {
      if (route.action === "ride") this.amend(man, { kind: "arrived", goal: undefined });
      else this.cancel(man);
    }
    return route.move;
  }

  /** A caution that is news stops the order; to carry on is to accept it. @param {string} man @param {string | null} [caution] */
  #accepted(man, caution) {
    const { cautions } = this.all[man];
    if (!caution || cautions.includes(caution)) return true;
    this.amend(man, { cautions: [...cautions, caution], stopped: caution });
    return false;
  }
}
