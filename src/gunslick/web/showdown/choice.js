// What the player is shown on a man's card or a Horse Card: a few deeds, all, or those for one thing.

import { button, h } from "../lib/dom.js";
import { shape, through } from "../lib/drawing.js";
import { capital, steadied, within } from "../lib/words.js";
import { aimingSheet, waitingSheet } from "./aim.js";
import { weaponName } from "./cast.js";
import { dangerLine } from "./danger.js";
import { deedRows } from "./deeds.js";
import { lawsTask } from "./guide.js";
import { Offers, RANKS } from "./offers.js";
import { Travel } from "./travel.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { Deed } from "./deeds.js"
 * @import { ShowdownPrompt as Prompt, ShowdownView as View } from "api"
 * @import { Orders } from "./orders.js"
 * @import { Piece } from "./piece.js"
 * @import { ShowdownScene } from "./scene.js"
 */

/**
 * @typedef {object} Decision
 * @property {ShowdownScene} scene
 * @property {Orders} orders
 * @property {Turn} turn
 * @property {View} view
 * @property {Prompt} prompt
 * @property {Set<string>} passed The riders who have been let off this Horse Card.
 * @property {() => string[]} unasked Those who have not, and have no order to stay.
 */

const FEW = 3;
const READYING = ["draw", "reload", "switch"];

export class Choice {
  /** @param {Decision} decision @param {string} man @param {boolean} [drag] Without it, as his order has it. */
  constructor(decision, man, drag) {
    const { scene, view, prompt, orders } = decision;
    this.decision = decision;
    this.man = man;
    this.map = scene.map;
    this.cast = scene.cast;
    this.riding = view.phase === "ride";
    this.weapon = view.men[man].weapon;
    const shoot = scene.board.rules.aim ? "Shoot at" : "Aim at";
    /** Where aiming is an action of its own, the word is kept for that. */
    this.attack = this.cast.isGun(this.weapon) ? shoot : "Go for";
    /** @type {Record<string, number>} The rivals that he could hit, each with the best odds. */
    this.inSights = Object.fromEntries(
      Object.entries(prompt.targets).flatMap(([id, { volleys }]) => {
        const best = volleys.at(-1);
        return best?.move ? [[id, best.percent]] : [];
      }),
    );
    const mayDrag = prompt.paths.some(({ action }) => action === "drag");
    const dragging = drag ?? (mayDrag && Boolean(orders.all[man]?.drag));
    this.travel = new Travel(decision, man, dragging, () => this.#offerAFew());
  }

  async begin() {
    const { map, man } = this;
    const { turn, view, prompt, scene } = this.decision;
    const hand = { point: this.#point.bind(this), pick: this.#pick.bind(this) };
    map.clearAids();
    map.origin = view.men[man].at ?? undefined;
    map.show({ ...view, active: man });
    const rivals = [...Object.keys(this.inSights), ...prompt.guns[man].map((gun) => gun.man)];
    const subject = map.subject(man, rivals);
    const { walk, ride } = scene.board.rules;
    if (subject)
      await map.director.frame({ ...subject, room: this.riding ? ride : walk }, scene.pace);
    if (turn.over.aborted) return;
    map.hand = hand;
    turn.attempt(async () => {
      const { outlines } = await turn.ask(`sight?man=${encodeURIComponent(man)}`);
      if (map.hand === hand) map.shadeAllBut(outlines);
    });
    this.#offerAFew();
  }

  /** To another rider, or between walking and dragging. @param {string} man @param {boolean} drag */
  become(man, drag) {
    this.travel.callOff();
    new Choice(this.decision, man, drag).begin();
  }

  get #headline() {
    const name = this.cast.nameOf(this.man);
    return this.riding
      ? `${name} may ride`
      : this.travel.drag
        ? `${name} drags`
        : `${name}: your card`;
  }

  get #back() {
    return { label: "Back", act: () => this.#offerAFew() };
  }

  #showHisChances() {
    const { map, man } = this;
    this.travel.showReach();
    map.mark(() => null);
    const guns = this.decision.prompt.guns[man];
    map.showStakes({ odds: this.inSights, guns: guns.map((gun) => gun.man) });
    map.markUnderfoot(() => {
      const me = map.pieces.find(man);
      return guns.map((gun) => dangerLine(map, gun.man, me && map.pieces.middleOf(me)));
    });
  }

  #offerAFew() {
    const deeds = new Offers(this).all();
    const rank = (/** @type {Deed} */ deed) => deed.rank ?? RANKS.rest;
    const pressing = deeds.filter((deed) => rank(deed) <= RANKS.errand).length;
    const room = this.decision.prompt.win ? 1 : pressing > FEW ? FEW + 1 : FEW;
    const few = deeds.filter((deed) => rank(deed) <= RANKS.useful).slice(0, room);
    const idle = deeds.filter((deed) => rank(deed) === RANKS.idle);
    const rest = deeds.filter((deed) => !few.includes(deed) && !idle.includes(deed));
    const more = rest.length > 1 ? [{ label: "More", act: () => this.#offerAll() }] : rest;
    for (const deed of few.slice(1)) deed.urged = false;
    this.#showHisChances();
    this.decision.turn.offer(
      this.#headline,
      this.#stoppedOrder() ?? this.#note(),
      deedRows(few, "row few"),
      deedRows([...idle, ...more], "row quiet", few),
      this.travel.possible &&
        h(
          "p",
          "hint how",
          `Or pick a spot${this.travel.drag ? " to drag it to" : ""}, a man or a thing on the map.`,
        ),
    );
  }

  #offerAll() {
    const deeds = new Offers(this).all();
    const free = deeds.filter(({ caution }) => !caution);
    this.#showHisChances();
    this.decision.turn.offer(
      this.#headline,
      deedRows([this.#back, ...new Set([...free, ...deeds])]),
    );
  }

  /** Why something that he would expect is not offered. */
  #note() {
    const { prompt, scene } = this.decision;
    const hindrance = prompt.hindrances[this.man].find(({ pressing }) => pressing);
    const idleLaw =
      this.cast.men[this.man].lawman &&
      !this.riding &&
      !Object.keys(this.inSights).length &&
      !prompt.win;
    const words = hindrance?.text ?? (idleLaw && lawsTask(scene.board));
    return words && h("p", "note", steadied(words));
  }

  #stoppedOrder() {
    const { orders, prompt } = this.decision;
    const order = orders.all[this.man];
    if (!order?.why) return null;
    const words = h("p", {}, steadied(`Stopped ${order.doing}: ${order.why}`));
    const carryOn = !prompt.win && button("Carry on", () => orders.resume(this.man));
    return h("div", "row note stopped", words, carryOn);
  }

  /** @param {string | null} target @returns {Deed[]} */
  takingAim(target) {
    const { prompt, scene, turn, orders } = this.decision;
    const way = prompt.aims.find((aim) => aim.target === target);
    if (!way) return [];
    const bonus = scene.board.rules.aim ?? 0;
    /** @param {string} move @param {boolean} keepUp */
    const aim = (move, keepUp) =>
      keepUp ? orders.give(this.man, { kind: "aim", move, caution: way.caution }) : turn.play(move);
    const act = () => {
      this.travel.callOff();
      const sheet = waitingSheet(prompt.aims, this.cast, { bonus, target }, aim, this.#back.act);
      turn.offer(`${this.cast.nameOf(this.man)} takes aim`, sheet);
    };
    return [{ label: `Take aim (+${bonus})`, act, rank: RANKS.useful }];
  }

  /** @param {string} id */
  aim(id) {
    const { cast, map, man } = this;
    const { view, prompt, turn } = this.decision;
    const rival = map.pieces.find(id);
    this.travel.callOff();
    map.markUnderfoot(() => {
      const ends = [man, id].flatMap((key) => map.pieces.find(key) ?? []);
      if (ends.length < 2) return null;
      map.pieces.turn(ends[0], ends[1].drawnAt);
      return shape("line-of-fire", through(ends.map((piece) => map.pieces.middleOf(piece))));
    });
    const deeds = new Offers(this).all();
    const ready =
      id in this.inSights ? [] : deeds.filter(({ action }) => READYING.includes(action ?? ""));
    const others = [
      ...deeds.filter(({ things }) => things?.includes(`man:${id}`)),
      ...ready,
      ...this.takingAim(id),
      ...(rival ? this.#goingTo(rival) : []),
      this.#back,
    ];
    const [weapon, gun] = [weaponName(this.weapon ?? ""), cast.isGun(this.weapon)];
    const facts = { weapon, gun, prone: Boolean(view.men[id].prone) };
    const sheet = aimingSheet(prompt.targets[id], facts, turn.play, deedRows(others));
    const verb = this.attack === "Aim at" ? "aims at" : "faces";
    const headline = `${cast.nameOf(man)} ${verb} ${within(cast.nameOf(id))}`;
    turn.offer(headline, sheet, rival && this.#hindrancesTo(rival));
    if (rival) map.say(this.#wordsFor(rival));
  }

  /** @param {Piece} piece */
  #wordsFor({ id, words }) {
    const gun = this.decision.prompt.guns[this.man].find(({ man }) => man === id);
    return `${words}${gun ? `. He could hit ${this.cast.tagOf(this.man)}: ${gun.percent}%` : ""}`;
  }

  /** @param {Piece} piece @returns {Deed[]} */
  #goingTo(piece) {
    const { travel } = this;
    const label = piece.things[0].startsWith("man:") ? "Go up to him" : "Go up to it";
    return travel.possible
      ? [{ label, act: () => travel.consider(travel.goalBy(piece), false) }]
      : [];
  }

  /** @param {Piece} piece */
  #hindrancesTo({ things }) {
    const all = this.decision.prompt.hindrances[this.man];
    return all
      .filter(({ thing }) => things.includes(thing))
      .map(({ text }) => h("p", "note", steadied(text)));
  }

  /** @param {Piece} piece */
  #deedsWith({ things }) {
    return new Offers(this)
      .all()
      .filter((deed) => deed.things?.some((thing) => things.includes(thing)));
  }

  /** @param {Piece} piece @param {Point} at */
  #offerFor(piece, at) {
    const { travel } = this;
    const deeds = this.#deedsWith(piece);
    const spot = { label: "Go to that spot", act: () => travel.consider(travel.goalOn(at), false) };
    const ways = [
      ...(deeds.length ? [] : this.#goingTo(piece)),
      ...(travel.possible ? [spot] : []),
    ];
    travel.callOff();
    this.decision.turn.offer(
      piece.name,
      piece.state && h("p", "hint", `${capital(piece.state)}.`),
      this.#hindrancesTo(piece),
      deedRows([...deeds, ...ways, this.#back]),
    );
  }

  /** What a pick of this spot means. The dead are only ground. @param {Point} at */
  #meaning(at) {
    const { travel, man } = this;
    const { prompt, view } = this.decision;
    // A pick just beside one of his own men is meant for the ground there.
    const under = this.map.pieces.under(at, ({ id }) => view.men[id]?.side !== view.men[man].side);
    const piece = under?.things.length && !travel.confirms(at) ? under : undefined;
    /** @param {() => void} pick */
    const sheet = (pick) => ({ pick, about: under && this.#wordsFor(under), goal: null });
    if (!piece) return { goal: travel.goalOn(at), about: under?.words };
    const { id } = piece;
    if (id in prompt.targets) return sheet(() => this.aim(id));
    if (id === man) return sheet(() => this.#offerAll());
    if (prompt.paths.some((path) => path.man === id)) return sheet(() => this.become(id, false));
    const friend = id in view.men && !view.men[id].captive;
    if (friend || this.#deedsWith(piece).length || this.#hindrancesTo(piece).length)
      return sheet(() => this.#offerFor(piece, at));
    return { goal: travel.goalBy(piece), about: piece.words };
  }

  /** @param {Point | null} at */
  #point(at) {
    const meant = at && this.#meaning(at);
    this.travel.point(meant?.goal ?? null, meant?.about);
  }

  /** @param {Point} at @param {boolean} pointedFirst */
  #pick(at, pointedFirst) {
    const meant = this.#meaning(at);
    if ("pick" in meant && meant.pick) meant.pick();
    else if (meant.goal) this.travel.pick(meant.goal, pointedFirst);
    if (meant.about) this.map.say(meant.about);
  }
}
