// The points so far, and what each side scores for.

import { h, repaint } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { counted, isolated, steadied, within } from "../lib/words.js";

/**
 * @import { Cast } from "../showdown/cast.js"
 * @import { Tally } from "api"
 */

/** The gold is won or lost, and has no score. @param {Tally} tally */
export function isForPoints({ scenario }) {
  return !scenario.gold;
}

export class Score {
  /** Stays in sight. */
  points = h("p", { class: "points", role: "group", "aria-label": "Points" });
  #gone = h("ul");

  /** @param {Tally["board"]} board @param {Cast} cast */
  constructor(board, cast) {
    this.board = board;
    this.cast = cast;
    const sides = Object.entries(cast.sides).flatMap(([id, colours]) => {
      const goals = board.goals.filter(({ side }) => side === id);
      const lines = goals.map(({ text }) => h("li", {}, steadied(text)));
      return [h("h3", {}, badge(colours), colours.name), h("ul", {}, lines)];
    });
    this.goals = h("details", "so-far paper", h("summary", {}, "The goals"), sides, this.#gone);
  }

  /** @param {Tally["view"]} view */
  show({ points, loot }) {
    const { sides } = this.cast;
    repaint(this.points, points, () =>
      Object.entries(points).map(([side, count]) => {
        const label = `${sides[side].name}: ${counted(count, "point")}`;
        const named = { role: "img", "aria-label": label, title: label };
        return h("span", named, badge(sides[side]), count.toLocaleString("en-GB"));
      }),
    );
    repaint(this.#gone, loot, () =>
      Object.entries(loot).map(([id, { gone_with: side }]) => {
        const name = isolated(this.board.loot[id].name);
        return side && h("li", {}, `${name}: gone with ${within(sides[side].name)}.`);
      }),
    );
  }
}
