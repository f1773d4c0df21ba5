// Standing orders. They live in this browser alone, so no other seat can tell them from choices.

import { recall, remember } from "../kit/memory.js";

/**
 * @import { Turn } from "../table/desk.js"
 * @import { Goal, Prompt, Route, View } from "./messages.js"
 */

/**
 * @typedef {object} Order
 * @property {"go" | "hold" | "rest"} kind To rest is to keep the horse still, but to be asked on his own cards.
 * @property {Goal} [goal]
 * @property {string[]} known The threats and cautions that the player has seen and accepted.
 * @property {string} [stopped] Why it waits for the player's word.
 */

export class Orders {
  /** @type {string | undefined} The man who was last given one. */
  #latest;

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

  /** @param {string} man @param {Order} order */
  give(man, order) {
    this.#latest = man;
    this.#set(man, order);
  }

  /** @param {string} man */
  cancel(man) {
    this.#set(man, undefined);
  }

  cancelLatest() {
    if (this.#latest) this.cancel(this.#latest);
  }

  /** @param {string} man */
  carryOn(man) {
    this.give(man, { ...this.all[man], stopped: undefined });
  }

  /** The player has seen why it stopped, and done something else. It can still be carried on. @param {string} man */
  acknowledge(man) {
    if (this.all[man]?.stopped) this.#set(man, { ...this.all[man], stopped: "" });
  }

  /** Drop the orders that have no sense left, and stop those that meet something new. @param {View} view @param {Prompt} prompt */
  review(view, { threats }) {
    for (const [man, order] of Object.entries(this.all)) {
      const fresh = (threats[man] ?? []).filter((threat) => !order.known.includes(threat));
      const { dead, horse } = view.men[man];
      if (dead || (order.kind === "rest" && !horse)) this.cancel(man);
      else if (fresh.length) this.#stop(man, fresh);
    }
  }

  /** The move that the orders make of this decision; null if the player must be asked. @param {Turn} turn @param {View} view @param {Prompt} prompt */
  async move(turn, view, { paths, actions }) {
    if (view.phase === "ride") {
      for (const { man } of paths) {
        const move = this.standing(man)?.kind === "go" && (await this.#step(turn, man));
        if (move) return move;
      }
      return paths.every(({ man }) => this.standing(man)) ? "done" : null;
    }
    const man = view.phase === "act" ? view.active : null;
    const order = man && this.standing(man);
    if (!order || order.kind === "rest") return null;
    if (order.kind === "go" && !view.men[man].horse) return this.#step(turn, man);
    const caution = actions.find(({ action }) => action === "wait")?.caution;
    return caution && !order.known.includes(caution) ? this.#stop(man, [caution]) : "wait";
  }

  /** Note a step along a route. A rider who arrives is left in peace until his own card. @param {string} man @param {Route} route */
  stepTaken(man, route) {
    if (route.cards > 1) return;
    const rest = { kind: /** @type {const} */ ("rest"), known: this.all[man]?.known ?? [] };
    this.#set(man, route.action === "ride" ? rest : undefined);
  }

  /** @param {Turn} turn @param {string} man */
  async #step(turn, man) {
    const { goal, known } = this.all[man];
    /** @type {Route} */
    const route = await turn.ask("route", { man, ...goal });
    if (route.caution && !known.includes(route.caution)) return this.#stop(man, [route.caution]);
    if (route.move || route.cards === 0) this.stepTaken(man, route);
    else this.#stop(man, [route.refusal ?? "He cannot go on as he is"]);
    return route.move;
  }

  /** @param {string} man @param {string[]} reasons */
  #stop(man, reasons) {
    const order = this.all[man];
    const stopped = reasons.map((reason) => reason.replace(/\.?$/, ".")).join(" ");
    this.#set(man, { ...order, known: [...order.known, ...reasons], stopped });
    return null;
  }

  /** @param {string} man @param {Order | undefined} order */
  #set(man, order) {
    remember(this.key, { ...this.all, [man]: order });
    this.changed();
  }
}
