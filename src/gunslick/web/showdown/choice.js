// What the player is offered on a man's card or a Horse Card.

import { button, h, svg } from "../lib/dom.js";
import { disc, lettering, shape, through } from "../lib/drawing.js";
import { within } from "../lib/words.js";
import { aimingSheet, waitingSheet } from "./aim.js";
import { weaponName } from "./cast.js";
import { deedOf, deedRows } from "./deeds.js";
import { lootPiece } from "./piece.js";
import { Travel } from "./travel.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { Deed } from "./deeds.js"
 * @import { Deed as Action, ShowdownPrompt as Prompt, ShowdownView as View } from "api"
 * @import { Order, Orders } from "./orders.js"
 * @import { ShowdownScene } from "./scene.js"
 */

/**
 * @typedef {object} Decision
 * @property {ShowdownScene} scene
 * @property {Orders} orders
 * @property {Turn} turn
 * @property {View} view
 * @property {Prompt} prompt
 * @property {() => void} askAgain
 */

const SIGHTS_PX = 17;
const READYING = ["draw", "reload", "switch"];

export class Choice {
  /** @param {Decision} decision @param {string} man @param {boolean} drag */
  constructor(decision, man, drag = false) {
    this.decision = decision;
    this.man = man;
    this.map = decision.scene.map;
    this.cast = decision.scene.cast;
    this.riding = decision.view.phase === "ride";
    this.weapon = decision.view.men[man].weapon;
    const shoot = decision.scene.board.rules.aim ? "Shoot at" : "Aim at";
    /** Where aiming is an action of its own, the word is kept for that. */
    this.attack = this.cast.isGun(this.weapon) ? shoot : "Go for";
    this.travel = new Travel(decision, man, drag, () => this.#offerAll());
  }

  begin() {
    const { map, man } = this;
    const { turn, view } = this.decision;
    const hand = { point: this.#point.bind(this), pick: this.#pick.bind(this) };
    map.clearAids();
    map.hand = hand;
    map.origin = view.men[man].at ?? undefined;
    if (map.origin) map.camera.find(map.origin);
    map.show({ ...view, active: man });
    turn.attempt(async () => {
      const { outlines } = await turn.ask(`sight?man=${encodeURIComponent(man)}`);
      if (map.hand === hand) map.shadeAllBut(outlines);
    });
    this.#offerAll();
  }

  #offerAll() {
    const { cast, man, travel } = this;
    const inSights = this.#inSights;
    travel.showReach();
    this.map.mark(() => inSights.map(([id, odds]) => this.#sights(id, `${odds}%`)));
    const aims = inSights.map(([id, odds]) => {
      const label = `${this.attack} ${within(cast.nameOf(id))}, ${odds}%`;
      return button(`${cast.tagOf(id)} ${odds}%`, () => this.#aim(id), { "aria-label": label });
    });
    this.decision.turn.offer(
      this.riding ? `${cast.nameOf(man)} may ride` : `${cast.nameOf(man)}: your card`,
      this.#stoppedOrder(),
      travel.destinations(),
      aims.length > 0 && h("div", "row", h("span", "hint", this.attack), aims),
      deedRows([...this.#switches(), ...this.#takeAim(null), ...this.#deeds(), this.#hold()]),
    );
  }

  /** The rivals that he could hit, each with the best odds. @returns {[string, number][]} */
  get #inSights() {
    return Object.entries(this.decision.prompt.targets).flatMap(([id, { volleys }]) => {
      const best = volleys.at(-1);
      return best?.move ? [[id, best.percent]] : [];
    });
  }

  /** @param {string} id @param {string} words */
  #sights(id, words) {
    const { pieces, pixel } = this.map;
    const piece = pieces.find(id);
    if (!piece) return null;
    const [x, y] = pieces.middleOf(piece);
    const odds = lettering("haloed", words, [x + 28 * pixel, y], 12 * pixel);
    return svg("g", {}, disc("in-sights", [x, y], SIGHTS_PX * pixel), odds);
  }

  /** @param {string} move */
  #play(move) {
    this.decision.orders.acknowledge(this.man);
    this.decision.turn.play(move);
  }

  /** When even waiting would cost him, whatever does not is urged. @param {(action: Action) => boolean} [only] */
  #deeds(only = () => true) {
    const { actions } = this.decision.prompt;
    const pressed = Boolean(this.travel.idleCaution);
    return actions
      .filter(only)
      .map((action) => deedOf(action, (move) => this.#play(move)))
      .map((deed) => ({ ...deed, urged: deed.urged || (pressed && !deed.caution) }));
  }

  /** @returns {Deed} */
  #hold() {
    const caution = this.travel.idleCaution;
    const act = () => this.#order({ kind: this.riding ? "stay" : "hold" }, caution);
    return { label: `${this.riding ? "Stay" : "Hold"} until threatened`, act, caution };
  }

  /** @param {Pick<Order, "kind" | "move">} order @param {string | null} caution */
  #order(order, caution) {
    const { orders, prompt, turn, askAgain } = this.decision;
    const known = { threats: prompt.threats[this.man], cautions: [caution], ply: turn.ply };
    orders.give(this.man, { ...order, ...known });
    askAgain();
  }

  /** @param {string | null} target @returns {Deed[]} */
  #takeAim(target) {
    const { prompt, scene, turn } = this.decision;
    const way = prompt.aims.find((aim) => aim.target === target);
    if (!way) return [];
    const bonus = scene.board.rules.aim ?? 0;
    /** @param {string} move @param {boolean} keepUp */
    const aim = (move, keepUp) =>
      keepUp ? this.#order({ kind: "aim", move }, way.caution) : this.#play(move);
    const act = () => {
      this.travel.callOff();
      const sheet = waitingSheet(prompt.aims, this.cast, { bonus, target }, aim, () =>
        this.#offerAll(),
      );
      turn.offer(`${this.cast.nameOf(this.man)} takes aim`, sheet);
    };
    return [{ label: `Take aim (+${bonus})`, act }];
  }

  /** To another rider, or between walking and dragging. @returns {Deed[]} */
  #switches() {
    const { drag } = this.travel;
    return this.decision.prompt.paths.flatMap(({ man, action, loot }) => {
      if (man !== this.man) {
        return [{ label: `${this.cast.tagOf(man)} instead`, act: () => this.#become(man, false) }];
      }
      if (action !== "drag" || !loot) return [];
      const label = `${drag ? "Leave" : "Drag"} ${this.cast.lootName(loot)}`;
      return [{ label, urged: !drag, act: () => this.#become(man, !drag) }];
    });
  }

  /** @param {string} man @param {boolean} drag */
  #become(man, drag) {
    this.travel.callOff();
    new Choice(this.decision, man, drag).begin();
  }

  #stoppedOrder() {
    const { orders, askAgain } = this.decision;
    const stopped = orders.all[this.man]?.stopped;
    if (stopped === undefined) return null;
    const carryOn = () => {
      orders.amend(this.man, { stopped: undefined });
      askAgain();
    };
    const words = h("p", {}, `His order has stopped. ${stopped}`);
    return h("div", "row stopped", words, button("Carry on", carryOn));
  }

  /** @param {string} id */
  #aim(id) {
    const { cast, map, man } = this;
    const { view, prompt, turn } = this.decision;
    this.travel.callOff();
    map.mark(() => {
      const ends = [man, id].flatMap((key) => map.pieces.find(key) ?? []);
      if (ends.length < 2) return null;
      map.pieces.turn(ends[0], ends[1].drawnAt);
      const line = through(ends.map((piece) => map.pieces.middleOf(piece)));
      return [shape("line-of-fire", line), this.#sights(id, "")];
    });
    const others = [
      ...this.#deeds(
        ({ action, named }) => READYING.includes(action) || (action === "arrest" && named === id),
      ),
      ...this.#takeAim(id),
      ...(this.travel.possible && !cast.plain
        ? [{ label: "Go up to him", act: () => this.travel.closeOn(id) }]
        : []),
      { label: "Back", act: () => this.#offerAll() },
    ];
    const [weapon, gun] = [weaponName(this.weapon ?? ""), cast.isGun(this.weapon)];
    const facts = { weapon, gun, prone: Boolean(view.men[id].prone) };
    const sheet = aimingSheet(
      prompt.targets[id],
      facts,
      (move) => this.#play(move),
      deedRows(others),
    );
    const verb = this.attack === "Aim at" ? "aims at" : "faces";
    turn.offer(`${cast.nameOf(man)} ${verb} ${within(cast.nameOf(id))}`, sheet);
  }

  /** @param {string} piece @param {Action} deed */
  #isDoneTo(piece, { action, named }) {
    if (action === "take") return piece === lootPiece(named ?? "", this.decision.view);
    return action === "free" && piece === named;
  }

  /** For a thing that was picked on the map, and is in his reach already. @param {Deed[]} deeds */
  #offerOnly(deeds) {
    this.travel.callOff();
    const back = { label: "Back", act: () => this.#offerAll() };
    this.decision.turn.offer(
      `${this.cast.nameOf(this.man)}: your card`,
      deedRows([...deeds, back]),
    );
  }

  /** @param {Point | null} at */
  #point(at) {
    const id = at && this.map.pieces.under(at)?.id;
    const aiming = id && id in this.decision.prompt.targets;
    this.travel.point(aiming ? null : at);
    if (aiming) this.map.say(`${this.attack} ${within(this.cast.nameOf(id))}.`);
  }

  /** @param {Point} at @param {boolean} pointedFirst */
  #pick(at, pointedFirst) {
    const { targets, paths } = this.decision.prompt;
    const id = this.map.pieces.under(at)?.id ?? "";
    const deeds = this.#deeds((action) => this.#isDoneTo(id, action));
    if (id in targets) this.#aim(id);
    else if (deeds.length && !this.travel.drag) this.#offerOnly(deeds);
    else if (id !== this.man && paths.some(({ man }) => man === id)) this.#become(id, false);
    else this.travel.pick(at, pointedFirst);
  }
}
