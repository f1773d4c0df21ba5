// All that a man can do on this card, and how likely his player is to want each.

import { distance } from "../lib/drawing.js";
import { listed, within } from "../lib/words.js";

/**
 * @import { Deed as Action, Destination } from "api"
 * @import { Choice } from "./choice.js"
 * @import { Deed } from "./deeds.js"
 */

/** Up to `useful` a deed may be on the desk. `idle` ones always are, and the rest are under More. */
export const RANKS = {
  win: 0,
  cure: 1,
  progress: 2,
  fight: 3,
  errand: 4,
  useful: 5,
  idle: 6,
  rest: 7,
};
const PROGRESS = ["seize", "sling", "take", "free", "arrest", "leave"];
const WORTH_A_SHOT = 20;

export class Offers {
  /** @param {Choice} choice */
  constructor(choice) {
    const { view, prompt } = choice.decision;
    this.choice = choice;
    this.me = view.men[choice.man];
    const rivals = Object.keys(view.men).filter((id) => view.men[id].side !== this.me.side);
    const alarms = prompt.threats[choice.man].length > 0;
    this.fighting = alarms || !view.sack || rivals.some((id) => view.men[id].wanted);
  }

  /** The likeliest first. */
  all() {
    const deeds = [
      ...this.#winningWay(),
      ...this.choice.decision.prompt.actions.flatMap((action, n) => this.#deed(action, n)),
      ...this.#shots(),
      ...this.#resumption(),
      ...this.#drags(),
      ...this.#errands(),
      ...this.#riders(),
      ...this.choice.takingAim(null),
      ...this.#hold(),
    ];
    return deeds.sort((a, b) => (a.rank ?? RANKS.rest) - (b.rank ?? RANKS.rest));
  }

  /** @returns {Deed[]} */
  #winningWay() {
    const { decision, travel, map } = this.choice;
    const { win } = decision.prompt;
    if (!win?.path.length) return [];
    const show = () => travel.preview.trace(win.path);
    const hide = () => map.hand && travel.point(null);
    const attributes = { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
    return [{ ...WINS, label: win.label, act: () => decision.turn.play(win.move), attributes }];
  }

  /** @param {Action} deed @param {number} n @returns {Deed[]} */
  #deed(deed, n) {
    const { cast, decision } = this.choice;
    const { move, action, label, caution, things, cargo } = deed;
    const act = () => decision.turn.play(move);
    if (action === "done") return this.#passes(act, move);
    if (move === decision.prompt.win?.move) return [{ label, act, things, ...WINS }];
    const twin = decision.prompt.actions.slice(0, n).some((other) => other.action === action);
    const rank = twin && action === "sling" ? RANKS.rest : this.#rankOf(deed);
    const remark = cargo.length
      ? `with ${listed(cargo.map((id) => cast.lootName(id)))}`
      : undefined;
    const about = [...things, ...cargo.map((id) => `loot:${id}`)];
    return [
      { label, action, remark, act, caution, things: about, rank, urged: rank <= RANKS.progress },
    ];
  }

  /** @param {Action} deed */
  #rankOf({ action, caution, cargo }) {
    const { me, fighting } = this;
    const { decision, travel, man, cast } = this.choice;
    const cures = decision.prompt.hindrances[man].some(
      (each) => each.pressing && each.cure === action,
    );
    // When even waiting would cost him, putting his gun away or getting up does not.
    const mends = travel.idleCaution && !caution && ["holster", "stand"].includes(action);
    if (cures || mends) return RANKS.cure;
    if (PROGRESS.includes(action) || cargo.length) return RANKS.progress;
    if (action === "wait") return RANKS.idle;
    if (action === "reload" && !me.rounds) return RANKS.fight;
    if (action === "draw") return fighting && !this.#escaping ? RANKS.fight : RANKS.useful;
    if (action === "stand") return RANKS.errand;
    if (action === "switch" && cast.isGun(me.weapon) && !me.rounds) return RANKS.useful;
    if (action === "holster" && !fighting && !me.wanted) return RANKS.useful;
    return action === "dismount" ? RANKS.useful : RANKS.rest;
  }

  /** He has loot, and can make off with it. */
  get #escaping() {
    const { horse, carries } = this.me;
    const pieces = Object.values(this.choice.decision.view.loot);
    return Boolean(carries) || pieces.some(({ on }) => on !== null && on === horse);
  }

  /** @returns {Deed[]} */
  #shots() {
    const { choice } = this;
    const { cast, attack } = choice;
    const byOdds = Object.entries(choice.inSights).sort(([, a], [, b]) => b - a);
    return byOdds.map(([id, odds], n) => {
      const good = this.fighting && odds >= WORTH_A_SHOT && !this.#escaping;
      return {
        label: `${attack} ${within(cast.nameOf(id))}, ${odds}%`,
        act: () => choice.aim(id),
        rank: n ? (n === 1 && good ? RANKS.useful : RANKS.rest) : good ? RANKS.fight : RANKS.useful,
      };
    });
  }

  /** While its stop is news, the button stands beside the reason instead. @returns {Deed[]} */
  #resumption() {
    const { man, decision } = this.choice;
    const order = decision.orders.all[man];
    if (!order?.stopped || order.why || order.kind !== "go" || decision.prompt.win) return [];
    const goesThere = this.choice.travel.places.some(({ at }) => `${at}` === `${order.to}`);
    const act = () => decision.orders.resume(man);
    return [{ label: `Carry on ${order.doing}`, act, rank: goesThere ? RANKS.rest : RANKS.errand }];
  }

  /** @returns {Deed[]} */
  #drags() {
    const { man, decision, travel, cast } = this.choice;
    const loot = decision.prompt.paths.find((path) => path.man === man && path.loot)?.loot;
    if (!loot) return [];
    const things = [`loot:${loot}`];
    const places = travel.places.filter((place) => place.dragging && !this.#isAt(place));
    const ways = places.map((place, n) => ({
      ...this.#way(`Drag it to ${place.label}`, travel.goalOf(place, true)),
      rank: n ? RANKS.errand : RANKS.progress + 0.5,
      urged: !n,
      things,
    }));
    const label = `${travel.drag ? "Leave" : "Drag"} ${cast.lootName(loot)}`;
    const rank = travel.drag || !ways.length ? RANKS.useful : RANKS.rest;
    return [...ways, { label, things, rank, act: () => this.choice.become(man, !travel.drag) }];
  }

  /** @returns {Deed[]} */
  #errands() {
    const { travel, decision, man } = this.choice;
    if (!travel.possible || travel.drag) return [];
    const { view, prompt } = decision;
    const lawman = this.choice.cast.men[man].lawman;
    const barred = prompt.hindrances[man].filter(
      ({ pressing, cure }) => pressing && cure === "dismount",
    );
    /** @param {Destination} place */
    const hasAPoint = ({ kind, id }) => {
      if (!view.sack) return true;
      return kind === "zone"
        ? this.#escaping || lawman
        : kind !== "horse" && !(this.#escaping && id in view.loot);
    };
    const places = travel.places.filter((place) => !this.#isAt(place));
    const pointed = places.filter(hasAPoint);
    return places.map((place) => {
      const n = pointed.indexOf(place);
      const dismountFirst =
        view.phase === "act" && barred.some(({ thing }) => thing === `${place.kind}:${place.id}`);
      const first = this.#escaping ? RANKS.progress : dismountFirst ? RANKS.rest : RANKS.errand;
      const rank = n === 0 ? first : n === 1 ? RANKS.useful : RANKS.rest;
      return {
        ...this.#way(`Go to ${place.label}`, travel.goalOf(place)),
        rank,
        urged: rank === RANKS.progress,
      };
    });
  }

  /** @param {Destination} place */
  #isAt({ at, up_to }) {
    const { reach } = this.choice.decision.scene.board.rules;
    return Boolean(this.me.at && distance(this.me.at, at) <= (up_to ? reach : 0));
  }

  /** @param {string} label @param {import("./route.js").Goal} goal */
  #way(label, goal) {
    const { travel } = this.choice;
    return { label, act: () => travel.consider(goal, true), attributes: travel.previewing(goal) };
  }

  /** @returns {Deed[]} */
  #riders() {
    const { choice } = this;
    return choice.decision.prompt.paths
      .filter(({ man }) => man !== choice.man)
      .map(({ man }) => ({
        label: `${choice.cast.tagOf(man)} instead`,
        act: () => choice.become(man, false),
      }));
  }

  /** The move ends the card for all his side's riders, so it names those who are yet to be asked. @param {() => void} act @param {string} move @returns {Deed[]} */
  #passes(act, move) {
    const { man, cast, decision } = this.choice;
    const others = decision.unasked().filter((rider) => rider !== man);
    const wins = move === decision.prompt.win?.move ? WINS : {};
    if (!others.length) return [{ label: "Pass this card", act, rank: RANKS.idle, ...wins }];
    const next = () => {
      decision.passed.add(man);
      this.choice.become(others[0], false);
    };
    const all = listed([man, ...others].map((rider) => cast.tagOf(rider)));
    return [
      { label: `Pass for ${cast.tagOf(man)}`, act: next, rank: RANKS.idle },
      { label: `Pass for ${all}`, act, ...wins },
    ];
  }

  /** No order passes over a win. @returns {Deed[]} */
  #hold() {
    const { man, riding, travel, decision } = this.choice;
    const caution = travel.idleCaution;
    const act = () => decision.orders.give(man, { kind: riding ? "stay" : "hold", caution });
    const label = `${riding ? "Stay" : "Hold"} until threatened`;
    return decision.prompt.win ? [] : [{ label, act, caution, rank: RANKS.idle }];
  }
}

const WINS = { remark: "wins!", rank: RANKS.win, urged: true };
