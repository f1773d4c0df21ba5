// The card just drawn, what is left in the decks, and the sun.

import { h, repaint, svg, times } from "../lib/dom.js";
import { disc, shape } from "../lib/drawing.js";
import { badge } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { horseFigure, manFigure } from "./figures.js";

/**
 * @import { Pace } from "../lib/pace.js"
 * @import { Cast } from "./cast.js"
 * @import { ShowdownBoard as Board, Decks, ShowdownEvent as Event, ShowdownView as View } from "api"
 */

export class Cards {
  #card = h("div", "card");
  #day = h("div", "day");
  /** Stays in sight. */
  strip = h(
    "section",
    { class: "strip paper", "aria-label": "Card and time" },
    this.#card,
    this.#day,
  );
  /** Card by card. */
  decks = h("div", "decks paper");

  /** @param {Pick<Board, "decks">} board @param {Cast} cast */
  constructor(board, cast) {
    this.full = board.decks;
    this.cast = cast;
  }

  /** @param {Pick<View, "decks" | "bound" | "bounds" | "posse">} view @param {Event | undefined} drawn */
  show(view, drawn) {
    this.#face(drawn);
    const { decks, bound, bounds, posse } = view;
    const day = bounds * total(this.full);
    const left = Math.min(day, (bounds - bound) * total(this.full) + total(decks));
    repaint(this.#day, [decks, bound, posse], () => [
      sun(1 - left / day),
      h(
        "div",
        {},
        h("strong", {}, `Bound ${Math.max(1, bound)} of ${bounds}`),
        h("span", {}, `${counted(left, "card")} to ${posse ? "the posse" : "sundown"}`),
        h(
          "span",
          "piles",
          Object.keys(decks).map((gang) => this.#pile(gang, decks)),
        ),
      ),
    ]);
    repaint(this.decks, decks, () => [
      h("h2", {}, "Left in the decks"),
      ...Object.keys(decks).map((gang) => this.#contents(gang, decks[gang])),
    ]);
  }

  /** @param {Event} drawn @param {Pace} pace */
  turnOver(drawn, pace) {
    this.#face(drawn);
    return pace.animate(140, (share) => this.#card.style.setProperty("scale", `${share} 1`));
  }

  /** @param {Event | undefined} drawn */
  #face(drawn) {
    const { cast } = this;
    const card = drawn?.card ?? "";
    this.#card.classList.toggle("face-down", !drawn);
    repaint(this.#card, drawn ?? null, () => {
      if (!drawn?.deck) return [];
      const man = cast.men[card];
      const figure = man
        ? manFigure(cast.coloursOf(card), { arm: cast.armOf(man.weapon) })
        : card === "horse" && horseFigure(undefined, false);
      const picture = svg("svg", { viewBox: "-27 -43 54 46", "aria-hidden": "true" }, figure);
      const name = man ? cast.tagOf(card) : card === "horse" ? "Horses" : "Blank";
      return [badge(cast.sides[drawn.deck]), picture, h("strong", {}, name)];
    });
  }

  /** @param {string} gang @param {Decks} decks */
  #pile(gang, decks) {
    const colours = this.cast.sides[gang];
    const count = total({ gang: decks[gang] });
    return h("span", { title: colours.name }, badge(colours), `${count} left`);
  }

  /** @param {string} gang @param {Record<string, number>} left */
  #contents(gang, left) {
    const { cast } = this;
    const rows = Object.entries(this.full[gang]).map(([card, count]) => {
      const remaining = left[card] ?? 0;
      const pips = times(Math.min(count, 12), (n) => h("i", n < remaining ? "" : "spent"));
      const name = card in cast.men ? cast.tagOf(card) : cast.nameOf(card).replace(" Card", "");
      return h("li", {}, h("span", {}, name), h("span", "pips", pips), h("b", {}, remaining));
    });
    const { name, hue } = cast.sides[gang];
    return h(
      "ul",
      { class: hue, "aria-label": name },
      h("li", "deck-of", badge(cast.sides[gang])),
      rows,
    );
  }
}

/** @param {Decks} decks */
function total(decks) {
  return Object.values(decks)
    .flatMap(Object.values)
    .reduce((sum, count) => sum + count, 0);
}

/** From noon down to the skyline. @param {number} share */
function sun(share) {
  const angle = (share * Math.PI) / 2;
  const sky = svg("rect", { class: "sky", width: 64, height: 48, rx: 5 });
  const dusk = svg("rect", { class: "dusk", width: 64, height: 48, rx: 5, opacity: share });
  return svg(
    "svg",
    { class: "sun", viewBox: "0 0 64 48", "aria-hidden": "true" },
    [sky, dusk, shape("course", "M12 10A42 30 0 0 1 54 40")],
    disc("disc", [12 + 42 * Math.sin(angle), 40 - 30 * Math.cos(angle)], 6),
    shape("skyline", "M0 43V36l6-1 3-7h9l3 8 22 3h21v4a5 5 0 0 1-5 5H5a5 5 0 0 1-5-5Z"),
  );
}
