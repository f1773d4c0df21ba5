// What the pad shows: the card and the time, what has just happened, the men, the decks, the log.

import { fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { Cards } from "../showdown/cards.js";
import { Roster } from "../showdown/roster.js";

/**
 * @import { Cast } from "../showdown/cast.js"
 * @import { ShowdownEvent as Event } from "api"
 * @import { Tally } from "api"
 */

export class Ledger {
  /** Stays in sight. */
  news = h("div", { class: "news", role: "status" });
  #log = h("ol", { reversed: true });

  /** @param {Tally["board"]} board @param {Cast} cast */
  constructor(board, cast) {
    this.board = board;
    this.cast = cast;
    this.cards = new Cards(board, cast);
    this.roster = new Roster(cast, "");
    this.cards.strip.append(this.news);
    this.element = h(
      "section",
      { class: "ledger", "aria-label": "Men and decks", tabindex: 0 },
      this.roster.elements,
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
    fill(
      this.news,
      drawn && h("h2", {}, this.#title(drawn)),
      h("p", {}, [drawn && this.#meaning(drawn, view), ...since.map(({ text }) => text)].join(" ")),
    );
    const lines = events.map((event) => h("li", {}, event.text || this.#title(event)));
    fill(this.#log, lines.reverse());
    const inTurn = view.volley?.target ?? view.active;
    if (inTurn) this.roster.cards[inTurn].scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} drawn */
  #title({ card = "" }) {
    const { cast } = this;
    return [card in cast.men && badge(cast.coloursOf(card)), cast.nameOf(card)];
  }

  /** What a card means, which a table would show on its map. @param {Event} drawn @param {Tally["view"]} view */
  #meaning({ card = "" }, view) {
    if (card === "horse") return `Every ridden horse may move ${this.board.rules.ride}″.`;
    if (card === "blank") return "Nothing happens.";
    return view.men[card].dead ? "He is dead, so his card passes." : "";
  }
}
