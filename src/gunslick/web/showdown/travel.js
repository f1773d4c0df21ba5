// Sends a man to a spot: at once if it is in reach, and by a standing order if it is not.

import { button, fill, h } from "../lib/dom.js";
import { distance, onTable, shape, through } from "../lib/drawing.js";
import { routeWish } from "./orders.js";
import { lootPiece } from "./piece.js";
import { measured, RoutePreview } from "./route.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Destination } from "api"
 * @import { Decision } from "./choice.js"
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
    this.mounted = Boolean(view.men[man].horse);
    this.possible = Boolean(this.path) || this.mounted;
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
    this.preview.show(null);
    fill(this.map.reach);
  }

  /** Buttons for the places that he has a reason to go to. */
  destinations() {
    if (!this.possible) return null;
    const places = this.places.filter(({ dragging }) => dragging || !this.drag);
    const verb = this.drag ? "Drag it" : this.mounted ? "Ride" : "Walk";
    return h(
      "div",
      "row goals",
      h("span", "hint", `${verb} to any spot on the map${places.length ? ", or to" : "."}`),
      places.map((place) => this.#destination(place.label, this.#goalOf(place))),
    );
  }

  /** @param {string} rival */
  closeOn(rival) {
    const { at } = this.decision.view.men[rival];
    if (at) this.#consider(this.#goal(at, `man:${rival}`), false);
  }

  /** @param {Destination} place @returns {Goal} */
  #goalOf({ kind, id, at, up_to }) {
    const { scene, view } = this.decision;
    if (kind === "zone") {
      const area = view.sack ? undefined : scene.board.areas.find((each) => each.id === id);
      return { ...this.#goal(at), within: area?.outline };
    }
    const thing = { horse: id, loot: lootPiece(id, view), man: `man:${id}` }[kind];
    return { ...this.#goal(at, thing), onto: !up_to };
  }

  /** @param {Point | null} at */
  point(at) {
    if (!this.#pending) this.preview.follow(at && this.possible ? this.#goalAt(at) : null);
  }

  /** @param {Point} at @param {boolean} pointedFirst */
  pick(at, pointedFirst) {
    const [goal, pending] = [this.#goalAt(at), this.#pending];
    const again = pending && distance(pending.goal.to, goal.to) < SAME_SPOT_PX * this.map.pixel;
    const { turn, prompt } = this.decision;
    if (!this.possible) turn.refuse("He must stand up before he can go anywhere");
    // A mouse that sent him from the map would be left there, for his rivals to see.
    else if (pointedFirst && prompt.secret && turn.crowded) this.#consider(goal, false);
    else if (again) this.#go(pending);
    else this.#consider(goal, pointedFirst);
  }

  /** @param {string} label @param {Goal} goal */
  #destination(label, goal) {
    const [show, hide] = [() => this.preview.follow(goal), () => this.point(null)];
    const pointing = { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
    return button(label, () => this.#consider(goal, true), {
      "aria-label": `Go to ${label}`,
      ...pointing,
    });
  }

  /** A horse, loot or a captive is walked up to; any other spot is stood on. @param {Point} at */
  #goalAt(at) {
    const { pieces, camera } = this.map;
    const { view } = this.decision;
    const piece = pieces.under(at);
    if (piece && view.men[piece.id]?.captive) return this.#goal(piece.at, `man:${piece.id}`);
    const dragged = this.path?.loot && lootPiece(this.path.loot, view);
    if (!piece || piece.isMan || piece.id === dragged) return this.#goal(onTable(at, camera.table));
    const goals = this.places.map((place) => this.#goalOf(place));
    return goals.find(({ thing }) => thing === piece.id) ?? this.#goal(piece.at, piece.id);
  }

  /** @param {Point} to @param {string} [thing] @returns {Goal} */
  #goal(to, thing) {
    return { to, drag: this.drag, thing };
  }

  /** A rider's own card cannot move his horse, so he lets it go by. @param {Goal} goal @returns {Promise<Route>} */
  async #route(goal) {
    const { turn, view } = this.decision;
    const route = /** @type {Route} */ (await turn.ask("route", routeWish(this.man, goal, view)));
    return route.cards && !route.move ? { ...route, caution: this.idleCaution } : route;
  }

  /** Go at once, unless there is something that the player should see first. @param {Goal} goal @param {boolean} sure */
  #consider(goal, sure) {
    const { turn, scene } = this.decision;
    turn.attempt(async () => {
      const route = await this.#route(goal);
      const there = goal.thing ? "He is as near as he can get" : "He is there already";
      turn.refuse(route.refusal ?? (route.cards ? "" : there));
      if (!route.cards) return;
      if (sure && !route.caution) return this.#go({ goal, route });
      this.#pending = { goal, route };
      this.preview.show(route);
      const go = button("Go", () => this.#go({ goal, route }), {
        class: "primary",
        "data-focus": true,
      });
      const later = "He keeps going on later cards, until something threatens him.";
      turn.offer(
        `${scene.cast.nameOf(this.man)}: ${measured(route)}`,
        route.caution && h("p", "caution", route.caution),
        route.cards > 1 && h("p", "hint", later),
        h("div", "row", go, button("Back", this.back)),
      );
    });
  }

  /** @param {Way} way */
  #go({ goal, route }) {
    const { orders, prompt, turn } = this.decision;
    const known = { threats: prompt.threats[this.man], cautions: [route.caution], ply: turn.ply };
    const there = route.move && route.cards === 1;
    orders.give(this.man, there ? undefined : { kind: "go", goal, ...known });
    turn.play(route.move ?? "wait");
  }
}
