// What the pad shows: the card and the time, what has just happened, the men, the decks, the log.

import { fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { isolated, within } from "../lib/words.js";
import { Cards } from "../showdown/cards.js";
import { Roster } from "../showdown/roster.js";
import { isForPoints, Score } from "./score.js";

/**
 * @import { Cast } from "../showdown/cast.js"
 * @import { ShowdownEvent as Event } from "api"
 * @import { Tally } from "api"
 */

/** @type {Record<string, string>} */
const ABSENT = {
  dead: "is dead",
  arrested: "is under arrest",
  broken: "has broken",
  left: "has left",
};

export class Ledger {
  /** Stays in sight. */
  news = h("div", { class: "news", role: "status", tabindex: 0 });
  #log = h("ol", { reversed: true });

  /** @param {Tally} tally @param {Cast} cast */
  constructor(tally, cast) {
    const { board } = tally;
    this.score = isForPoints(tally) ? new Score(board, cast) : undefined;
    this.board = board;
    this.cast = cast;
    this.cards = new Cards(board, cast);
    this.roster = new Roster(cast, "");
    this.cards.strip.append(this.news);
    if (this.score) this.cards.strip.append(this.score.points);
    this.element = h(
      "section",
      { class: "ledger", "aria-label": "Men and decks", tabindex: 0 },
      this.roster.elements,
      this.score?.goals,
      this.cards.decks,
      h("details", "so-far paper", h("summary", {}, "So far, latest first"), this.#log),
    );
  }

  /** @param {Tally} tally */
  show({ view, events }) {
    const drawn = events.findLast(({ kind }) => kind === "card");
    const since = drawn ? events.slice(events.indexOf(drawn) + 1) : events;
    this.cards.show(view, drawn);
    this.roster.show(view);
    this.score?.show(view);
    fill(
      this.news,
      drawn && h("h2", {}, this.#title(drawn)),
      h(
        "p",
        {},
        [drawn && this.#meaning(drawn, view, since), ...since.map(({ text }) => text)].join(" "),
      ),
    );
    const lines = events.map((event) => h("li", {}, event.text || this.#title(event)));
    fill(this.#log, lines.reverse());
    const inTurn = view.shaken ?? view.volley?.target ?? view.active;
    if (inTurn) this.roster.cards[inTurn].scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} drawn */
  #title({ card = "" }) {
    const { cast } = this;
    return [card in cast.men && badge(cast.coloursOf(card)), cast.nameOf(card)];
  }

  /**
   * What a card means, which a table would show on its map.
   * @param {Event} drawn @param {Tally["view"]} view @param {Event[]} since
   */
  #meaning({ card = "" }, view, since) {
    if (card === "horse") return `Every ridden horse may move ${this.#paces()}.`;
    if (card === "blank") return "Nothing happens.";
    const { out, captive, awaited } = view.men[card];
    if (since.some(({ man }) => man === card)) return ""; // what he did on it says enough
    const absent = ABSENT[out ?? ""] ?? (captive ? "is a captive" : awaited && "has not come yet");
    return absent ? `He ${absent}, so his card passes.` : "";
  }

  #paces() {
    const { rules, steeds, horses } = this.board;
    const others = Object.entries(steeds).filter(([, { pace }]) => pace !== rules.ride);
    const paces = others.map(([id, { pace }]) => `${within(isolated(horses[id]))} ${pace}″`);
    return `${rules.ride}″${paces.length ? ` (${paces.join(", ")})` : ""}`;
  }
}
