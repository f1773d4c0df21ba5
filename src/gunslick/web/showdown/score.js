// The points: always in view, and at the end with what they were scored for.

import { button, fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { counted, steadied } from "../lib/words.js";

/**
 * @import { ShowdownBoard as Board, ShowdownEvent as Event, ShowdownView as View } from "api"
 * @import { Frame } from "../table/playback.js"
 * @import { Cast } from "./cast.js"
 */

const WALKOVER = "All that was left for them to do is counted as done.";

export class Score {
  /** @type {number[]} For each goal of the board, so far. */
  earned = [];
  /** @type {Record<string, number>} */
  #points = {};
  #unopposed = "";

  /** @param {Board} board @param {Cast} cast @param {() => void} brief */
  constructor(board, cast, brief) {
    this.board = board;
    this.cast = cast;
    this.figures = Object.fromEntries(Object.keys(cast.sides).map((side) => [side, h("b")]));
    const chips = Object.entries(cast.sides).map(([side, colours]) =>
      h(
        "span",
        { "data-score": side, title: colours.name },
        badge(colours),
        h("span", "spoken", ` ${colours.name} `),
        this.figures[side],
      ),
    );
    // A game for the gold is not counted in points, so the men who are left stand in for them.
    const label = h("small", {}, board.exit ? "Men · Goals" : "Points · Goals");
    this.element = button([h("span", "chips", chips), label], brief, "scores");
  }

  /** @param {Frame[]} frames */
  show(frames) {
    const events = /** @type {Event[]} */ (frames.flatMap((frame) => frame.events));
    this.earned = this.board.goals.map(() => 0);
    for (const { kind, goal = 0, points = 0 } of events) {
      if (kind === "score") this.earned[goal] += points;
    }
    this.#unopposed = events.findLast(({ kind }) => kind === "unopposed")?.text ?? "";
    /** @type {View} */
    const view = frames[frames.length - 1].view;
    this.#points = { ...view.points };
    for (const [side, figure] of Object.entries(this.figures)) {
      const left = Object.values(view.men).filter((man) => man.side === side && !man.out).length;
      fill(figure, this.board.exit ? left : this.#points[side]);
    }
  }

  /** As it is told, ahead of the next view. @param {string} side @param {number} points */
  add(side, points) {
    this.#points[side] += points;
    if (!this.board.exit) fill(this.figures[side], this.#points[side]);
  }

  /** The sides by their points, each with the goals that brought them. */
  outcome() {
    if (this.board.exit) return null;
    const sides = Object.keys(this.figures).sort((a, b) => this.#points[b] - this.#points[a]);
    const parts = sides.map((side) => {
      const colours = this.cast.sides[side];
      const rows = this.board.goals.flatMap(({ side: owner, task }, number) =>
        owner === side && this.earned[number]
          ? h("li", {}, h("span", {}, steadied(task)), h("b", {}, `+${this.earned[number]}`))
          : [],
      );
      const total = h("b", {}, counted(this.#points[side], "point"));
      return h(
        "section",
        `goals-of ${colours.hue}`,
        h("h3", {}, badge(colours), h("span", {}, colours.name), total),
        h("ul", {}, rows),
      );
    });
    return h(
      "div",
      "outcome",
      this.#unopposed && h("p", "hint", `${steadied(this.#unopposed)} ${WALKOVER}`),
      parts,
    );
  }
}
