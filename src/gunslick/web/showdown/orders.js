// Standing orders. They live in this browser alone, so no other seat can tell them from choices.

import { contains } from "../lib/drawing.js";
import { recall, remember } from "../lib/memory.js";

/**
 * @import { Turn } from "../table/turns.js"
 * @import { Point, ShowdownPrompt as Prompt, ShowdownView as View } from "api"
 * @import { Goal, Route } from "./route.js"
 */

/**
 * @typedef {object} Order
 * @property {"go" | "hold" | "aim" | "stay" | "arrived"} kind
 *   With the last two he is not asked on Horse Cards; having arrived lasts until his own card.
 * @property {Goal} [goal]
 * @property {string} [move] The aim that he takes on every card.
 * @property {string[]} threats Those that the player knows of.
 * @property {(string | null)[]} cautions Those that he has accepted.
 * @property {number} ply When it was given.
 * @property {string} [stopped] Why it waits for the player's word.
 */

/** Where a goal is by now; null if it has left the table. @param {Goal} goal @param {View} view */
function spotOf({ to, thing }, { sack, loot, men, horses }) {
  if (!thing) return to;
  const [kind, id] = thing.split(":");
  /** @type {Record<string, {at: Point | null} | null>} */
  const things = id ? (kind === "loot" ? loot : men) : { ...horses, sack };
  return things[id ?? thing]?.at ?? null;
}

/** The request for a route to a goal. @param {string} man @param {Goal} goal @param {View} view */
export function routeWish(man, goal, view) {
  const { to, drag, thing, onto } = goal;
  return { man, to: spotOf(goal, view) ?? to, drag, up_to: Boolean(thing) && !onto };
}

/** Whether it has no sense left. @param {string} man @param {Order} order @param {View} view */
function isSpent(man, { kind, goal }, view) {
  const { out, horse, at } = view.men[man];
  if (out || (goal && !spotOf(goal, view))) return true;
  if (goal?.within && at && contains(goal.within, at)) return true;
  return kind === "arrived" ? view.active === man : kind === "stay" && !horse;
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
      const fresh = threats.filter((threat) => !order.threats.includes(threat));
      if (isSpent(man, order, view) || (turn.takenBack && order.ply === turn.ply)) this.cancel(man);
      else
        this.amend(man, {
          threats,
          stopped: fresh.length ? `${fresh.join(". ")}.` : order.stopped,
        });
    }
  }

  /** The move that the orders make of this decision; null if the player must be asked. @param {Turn} turn @param {View} view @param {Prompt} prompt */
  async move(turn, view, { paths, actions, aims }) {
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
    if (order.move) return this.#keepAiming(man, order.move, aims);
    if (order.goal && !view.men[man].horse) return this.#step(turn, view, man, order.goal);
    return this.#accepted(man, actions.find(({ action }) => action === "wait")?.caution)
      ? "wait"
      : null;
  }

  /** @param {string} man @param {string} move @param {Prompt["aims"]} aims */
  #keepAiming(man, move, aims) {
    const aim = aims.find(({ moves }) => moves.includes(move));
    if (!aim) this.cancel(man);
    return aim && this.#accepted(man, aim.caution) ? move : null;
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
