// What the player sees and can do on a man's card or a Horse Card.

import { messageOf, wasCalledOff } from "../kit/api.js";
import { button, fill, h, set, svg } from "../kit/dom.js";
import { disc, distance, lettering, shape, through } from "../kit/drawing.js";
import { within } from "../kit/words.js";
import { aimingSheet } from "./aim.js";
import { measured, Travel } from "./travel.js";

/**
 * @import { Point } from "../kit/drawing.js"
 * @import { Turn } from "../table/desk.js"
 * @import { Action, Goal, Prompt, Route, View } from "./messages.js"
 * @import { Orders } from "./orders.js"
 * @import { ShowdownScene } from "./scene.js"
 * @typedef {{scene: ShowdownScene, orders: Orders, askAgain: () => void}} Desk
 */

/** @type {Record<string, (name: string) => string>} */
const DEEDS = {
  draw: () => "Draw",
  holster: () => "Holster",
  reload: () => "Reload",
  prone: () => "Go prone",
  stand: () => "Stand up",
  mount: (horse) => `Mount ${horse}`,
  dismount: () => "Dismount",
  sling: (horse) => `Sling the sack on ${horse}`,
  unsling: (horse) => `Take the sack off ${horse}`,
  yell: (man) => `Yell that ${man} has the gold`,
  seize: () => "Seize the sack",
  wait: () => "Wait",
  done: () => "Not this card",
};
const PROGRESS = ["seize", "sling"];
const SAME_SPOT_PX = 20;

export class Choice {
  /** @type {{goal: Goal, route: Route} | undefined} Shown, and waiting to be confirmed. */
  #pending;

  /** @param {Desk} desk @param {Turn} turn @param {View} view @param {Prompt} prompt @param {string} man @param {boolean} drag */
  constructor(desk, turn, view, prompt, man, drag = false) {
    this.desk = desk;
    this.turn = turn;
    this.view = view;
    this.prompt = prompt;
    this.man = man;
    this.map = desk.scene.map;
    this.cast = desk.scene.cast;
    this.travel = new Travel(this.map, turn, man, drag);
    this.path = prompt.paths.find((path) => path.man === man && (path.action === "drag") === drag);
    this.mounted = Boolean(view.men[man].horse);
  }

  begin() {
    const { map, turn, man } = this;
    map.clearAids();
    map.origin = this.view.men[man].at ?? undefined;
    map.hand = { point: (at) => this.#point(at), pick: (at, seen) => this.#pick(at, seen) };
    map.show({ ...this.view, active: man });
    if (map.origin) map.camera.find(map.origin, this.desk.scene.pace);
    const hand = map.hand;
    this.#reporting(async () => {
      const { outlines } = await turn.ask(`sight?man=${encodeURIComponent(man)}`);
      if (map.hand === hand) map.shadeAllBut(outlines);
    });
    this.#offerAll();
  }

  #offerAll() {
    const { view, prompt, cast, man } = this;
    this.#pending = undefined;
    this.travel.draw(null);
    this.travel.showReach(this.path?.reach ?? []);
    fill(
      this.map.marks,
      this.#inSight.map(([id, odds]) => this.#sights(id, odds)),
    );
    const riding = view.phase === "ride";
    const aims = this.#inSight.map(([id, odds]) =>
      button(`Aim at ${within(cast.nameOf(id))}, ${odds}%`, () => this.#aim(id)),
    );
    const deeds = prompt.actions.map((action) => this.#deed(action));
    this.turn.offer(
      riding ? `${cast.nameOf(man)} may ride` : `${cast.nameOf(man)}: your card`,
      this.#stoppedOrder(),
      this.#canGo && h("div", "row goals", h("span", "hint", this.#goHint), this.#destinations()),
      aims.length > 0 && h("div", "row", aims),
      h("div", "row", riding && this.#otherRiders(), this.#dragSwitch(), deeds, this.#holdButton()),
    );
  }

  get #canGo() {
    return Boolean(this.path) || this.mounted;
  }

  get #goHint() {
    const verb = this.travel.drag ? "Drag it" : this.mounted ? "Ride" : "Walk";
    return `${verb} to any spot on the map, or to`;
  }

  /** The rivals that he can see, each with the best odds against him. @returns {[string, number][]} */
  get #inSight() {
    return Object.entries(this.prompt.targets).flatMap(([id, { volleys }]) => {
      const odds = volleys.at(-1)?.percent ?? 0;
      return odds > 0 && this.view.men[this.man].drawn ? [[id, odds]] : [];
    });
  }

  /** @param {string} id @param {number} odds */
  #sights(id, odds) {
    const { pieces, pixel } = this.map;
    const piece = pieces.find(id);
    if (!piece) return null;
    const [x, y] = pieces.middleOf(piece);
    const words = lettering("haloed", `${odds}%`, [x + 26 * pixel, y - 12 * pixel], 12 * pixel);
    return svg("g", {}, disc("in-sights", [x, y], 17 * pixel), words);
  }

  /** @param {Action} action */
  #deed({ move, action, named, caution }) {
    const own = named === `${this.man}-horse`;
    const name = own ? "his horse" : within(this.cast.nameOf(named ?? ""));
    const label = [DEEDS[action]?.(name) ?? move, caution && h("small", "caution", caution)];
    const kind = caution ? "cautioned" : PROGRESS.includes(action) ? "primary" : "";
    return button(label, () => this.turn.play(move), kind);
  }

  #stoppedOrder() {
    const { orders, askAgain } = this.desk;
    const stopped = orders.all[this.man]?.stopped;
    if (!stopped) return null;
    const carryOn = () => {
      orders.carryOn(this.man);
      askAgain();
    };
    return h(
      "div",
      "row stopped",
      h("p", {}, `His order has stopped. ${stopped}`),
      button("Carry on", carryOn),
    );
  }

  #holdButton() {
    const { orders, askAgain } = this.desk;
    const riding = this.view.phase === "ride";
    const hold = () => {
      orders.give(this.man, {
        kind: riding ? "rest" : "hold",
        known: this.prompt.threats[this.man],
      });
      askAgain();
    };
    const title = `He ${riding ? "is not asked on Horse Cards" : "waits"} until something new threatens him`;
    return button(riding ? "Rein in" : "Hold", hold, { title });
  }

  #dragSwitch() {
    const { drag } = this.travel;
    const offered = this.prompt.paths.some(({ action }) => action === "drag");
    const label = drag ? "Leave the sack" : "Drag the sack";
    return offered && button(label, () => this.#become(this.man, !drag), drag ? "" : "primary");
  }

  #otherRiders() {
    const others = this.prompt.paths.filter(({ man }) => man !== this.man);
    return others.map(({ man }) =>
      button(`${this.cast.tagOf(man)} instead`, () => this.#become(man, false)),
    );
  }

  /** @param {string} man @param {boolean} drag */
  #become(man, drag) {
    this.travel.preview(null);
    new Choice(this.desk, this.turn, this.view, this.prompt, man, drag).begin();
  }

  #destinations() {
    const { view, travel } = this;
    const at = view.men[this.man].at ?? view.exit;
    const free = Object.values(view.horses).filter(({ rider }) => !rider);
    const [horse] = free.sort((a, b) => distance(at, a.at) - distance(at, b.at));
    /** @type {[string, Goal | false][]} */
    const goals = [
      ["the gold", !travel.drag && travel.goal(view.sack.at, true)],
      ["a horse", !this.mounted && horse !== undefined && travel.goal(horse.at, true)],
      ["the way out", travel.goal(view.exit, false)],
    ];
    return goals.map(([label, goal]) => {
      if (!goal) return null;
      const [show, hide] = [
        () => travel.preview(goal),
        () => this.#pending || travel.preview(null),
      ];
      const go = button(label, () => this.#consider(goal, true), {
        "aria-label": `Go to ${label}`,
      });
      return set(go, { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide });
    });
  }

  /** @param {string} id */
  #aim(id) {
    const { view, cast, map, prompt } = this;
    const [firer, mark] = [map.pieces.find(this.man), map.pieces.find(id)];
    if (!firer || !mark) return;
    const ends = [map.pieces.middleOf(firer), map.pieces.middleOf(mark)];
    map.pieces.turn(firer, mark.drawnAt);
    this.#pending = undefined;
    this.travel.preview(null);
    fill(map.reach);
    fill(
      map.marks,
      shape("line-of-fire", through(ends)),
      disc("in-sights", ends[1], 17 * map.pixel),
    );
    const readying = prompt.actions.filter(
      ({ action }) => action === "draw" || action === "reload",
    );
    const others = [
      ...readying.map((action) => this.#deed(action)),
      button("Back", () => this.#offerAll()),
    ];
    const facts = { weapon: cast.men[this.man].weapon, prone: Boolean(view.men[id].prone) };
    const sheet = aimingSheet(prompt.targets[id], facts, (move) => this.turn.play(move), others);
    this.turn.offer(`${cast.nameOf(this.man)} aims at ${within(cast.nameOf(id))}`, sheet);
  }

  /** @param {Point | null} at */
  #point(at) {
    if (this.#pending) return;
    const id = at && this.map.pieces.under(at)?.id;
    const aiming = id && id in this.prompt.targets;
    this.travel.preview(at && this.#canGo && !aiming ? this.travel.goalAt(at) : null);
    if (aiming) this.map.say(`Aim at ${within(this.cast.nameOf(id))}.`);
  }

  /** @param {Point} at @param {boolean} pointedFirst */
  #pick(at, pointedFirst) {
    const id = this.map.pieces.under(at)?.id ?? "";
    const goal = this.travel.goalAt(at);
    const pending = this.#pending;
    const rider = id !== this.man && this.prompt.paths.some(({ man }) => man === id);
    if (id in this.prompt.targets) this.#aim(id);
    else if (rider) this.#become(id, false);
    else if (!this.#canGo) this.turn.refuse("He must stand up before he can go anywhere");
    else if (pending && distance(pending.goal.to, goal.to) < SAME_SPOT_PX * this.map.pixel)
      this.#go(pending);
    else this.#consider(goal, pointedFirst);
  }

  /** Go at once, unless there is something that the player should see first. @param {Goal} goal @param {boolean} sure */
  #consider(goal, sure) {
    return this.#reporting(async () => {
      const route = await this.travel.route(goal);
      const there = goal.up_to ? "He is as near as he can get" : "He is there already";
      this.turn.refuse(route.refusal ?? (route.cards ? "" : there));
      this.travel.draw(route);
      if (!route.cards) return;
      if (sure && !route.caution) return this.#go({ goal, route });
      this.#pending = { goal, route };
      const go = button("Go", () => this.#go({ goal, route }), {
        class: "primary",
        "data-focus": true,
      });
      this.turn.offer(
        `${this.cast.nameOf(this.man)}: ${measured(route)}`,
        route.caution && h("p", "caution", route.caution),
        route.cards > 1 &&
          h("p", "hint", "He keeps going on later cards, until something threatens him."),
        h(
          "div",
          "row",
          go,
          button("Back", () => this.#offerAll()),
        ),
      );
    });
  }

  /** A rider's own card cannot move his horse, so he waits for the next Horse Card. @param {{goal: Goal, route: Route}} way */
  #go({ goal, route }) {
    const { orders } = this.desk;
    const known = [...this.prompt.threats[this.man], ...(route.caution ? [route.caution] : [])];
    orders.give(this.man, { kind: "go", goal, known });
    if (route.move) orders.stepTaken(this.man, route);
    this.turn.play(route.move ?? "wait");
  }

  /** @param {() => Promise<void>} action */
  #reporting(action) {
    return action().catch((error) => wasCalledOff(error) || this.turn.refuse(messageOf(error)));
  }
}
