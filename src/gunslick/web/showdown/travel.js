// Sends a man to a spot: at once if it is in reach, and by a standing order if it is not.

import { button, fill, h } from "../lib/dom.js";
import { distance, onTable, shape, through } from "../lib/drawing.js";
import { listed, within } from "../lib/words.js";
import { measured, RoutePreview } from "./route.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Destination } from "api"
 * @import { Decision } from "./choice.js"
 * @import { Piece } from "./piece.js"
 * @import { Goal, Route } from "./route.js"
 * @typedef {{goal: Goal, route: Route}} Way
 */

const SAME_SPOT_PX = 20;

export class Travel {
  /** @type {Way | undefined} Shown, and waiting to be confirmed. */
  #pending;

  /** @param {Decision} decision @param {string} man @param {boolean} drag @param {() => void} back */
  constructor(decision, man, drag, back) {
    const { scene, view, prompt } = decision;
    this.decision = decision;
    this.man = man;
    this.drag = drag;
    this.back = back;
    this.map = scene.map;
    this.path = prompt.paths.find((path) => path.man === man && (path.action === "drag") === drag);
    this.places = prompt.places[man] ?? [];
    this.possible = Boolean(this.path || view.men[man].horse);
    /** What it would cost him to let this card go by. */
    this.idleCaution = prompt.actions.find(({ action }) => action === "wait")?.caution ?? null;
    this.preview = new RoutePreview(this.map, (goal) => this.#route(goal));
  }

  showReach() {
    this.callOff();
    const outlines = this.path?.reach.map((outline) => `${through(outline)}Z`);
    fill(this.map.reach, outlines && shape("reach", outlines.join("")));
  }

  callOff() {
    this.#pending = undefined;
    this.preview.follow(null);
    fill(this.map.reach);
  }

  /** @param {Destination} place @returns {Goal} */
  goalOf({ kind, id, at, up_to }, drag = this.drag) {
    return { to: at, drag, thing: `${kind}:${id}`, onto: !up_to };
  }

  /** He walks up to it. @param {Piece} piece @returns {Goal} */
  goalBy({ at, things }) {
    const goals = this.places.map((place) => this.goalOf(place));
    const offered = goals.find(({ thing }) => thing === things[0]);
    return offered ?? { to: at, drag: this.drag, thing: things[0] };
  }

  /** @param {Point} at @returns {Goal} */
  goalOn(at) {
    return { to: onTable(at, this.map.camera.table), drag: this.drag };
  }

  /** What a button for a goal does as it is pointed at. @param {Goal} goal */
  previewing(goal) {
    const [show, hide] = [() => this.preview.follow(goal), () => this.point(null)];
    return { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
  }

  /** @param {Goal | null} goal @param {string} [about] What is there. */
  point(goal, about) {
    if (!this.#pending) this.preview.follow(this.possible ? goal : null, about);
  }

  /** Whether a pick here confirms the route that is on show. @param {Point} at */
  confirms(at) {
    const to = this.#pending?.goal.to;
    return Boolean(to && distance(to, at) < SAME_SPOT_PX * this.map.pixel);
  }

  /** @param {Goal} goal @param {boolean} pointedFirst */
  pick(goal, pointedFirst) {
    const { turn, prompt } = this.decision;
    if (!this.possible) turn.refuse("He must stand up before he can go anywhere");
    // A mouse that sent him from the map would be left there, for his rivals to see.
    else if (pointedFirst && prompt.secret && turn.crowded) this.consider(goal, false);
    else if (this.#pending && this.confirms(goal.to)) this.#go(this.#pending);
    else this.consider(goal, pointedFirst);
  }

  /** A rider's own card cannot move his horse, so he lets it go by. @param {Goal} goal @returns {Promise<Route>} */
  async #route({ to, drag, thing, onto }) {
    const wish = { man: this.man, to, drag, up_to: Boolean(thing) && !onto };
    const route = /** @type {Route} */ (await this.decision.turn.ask("route", wish));
    return route.cards && !route.move ? { ...route, caution: this.idleCaution } : route;
  }

  /** Go at once, unless there is something that the player should see first. @param {Goal} goal @param {boolean} sure */
  consider(goal, sure) {
    const { turn, scene, prompt } = this.decision;
    turn.attempt(async () => {
      const route = await this.#route(goal);
      const hindrance = prompt.hindrances[this.man].find(({ thing }) => thing === goal.thing);
      const there = goal.thing ? "He is as near as he can get" : "He is there already";
      turn.refuse(route.refusal ?? (route.cards ? "" : (hindrance?.text ?? there)));
      if (!route.cards) return;
      if (sure && (route.wins || !route.caution)) return this.#go({ goal, route });
      this.#pending = { goal, route };
      this.preview.show(route);
      const go = button("Go", () => this.#go({ goal, route }), {
        class: "primary",
        "data-focus": true,
      });
      const guns = route.guns.map(
        ({ man, percent }) => `${within(scene.cast.nameOf(man))} (${percent}%)`,
      );
      const later = "He keeps going on later cards, until something threatens him.";
      turn.offer(
        `${scene.cast.nameOf(this.man)}: ${measured(route)}`,
        route.wins
          ? h("p", "note", "This wins!")
          : route.caution && h("p", "caution", route.caution),
        h("div", "row", go, button("Back", this.back)),
        guns.length > 0 && h("p", "hint", `After this card, ${listed(guns)} could fire at him.`),
        route.cards > 1 && h("p", "hint", later),
      );
    });
  }

  /** @param {Way} way */
  #go({ goal, route }) {
    const { orders } = this.decision;
    if (route.move && route.cards === 1) orders.playInstead(this.man, route.move);
    else orders.give(this.man, { kind: "go", ...goal, caution: route.caution });
  }
}
