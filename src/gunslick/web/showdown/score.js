// The points: always in view, and at the end with what they were scored for.

import { button, fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { capital, counted, steadied } from "../lib/words.js";

/**
 * @import { ShowdownBoard as Board, ShowdownEvent as Event } from "api"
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

  /** @param {Board} board @param {Cast} cast @param {(side?: string) => void} brief */
  constructor(board, cast, brief) {
    this.board = board;
    this.cast = cast;
    // A game for the gold is not counted in points.
    const sides = board.exit ? [] : Object.entries(cast.sides);
    this.figures = Object.fromEntries(sides.map(([side]) => [side, h("b")]));
    const chips = sides.map(([side, colours]) =>
      button(
        [
          badge(colours),
          h("span", {}, capital(colours.name.replace(/^The /, ""))),
          " ",
          this.figures[side],
        ],
        () => brief(side),
        {
          "data-score": side,
          title: `${colours.name}: points and goals`,
        },
      ),
    );
    const again = button("Briefing", () => brief(), "again");
    this.element = h(
      "div",
      { class: "scores", role: "group", "aria-label": "Points" },
      chips,
      again,
    );
  }

  /** @param {Frame[]} frames */
  show(frames) {
    const events = /** @type {Event[]} */ (frames.flatMap((frame) => frame.events));
    this.earned = this.board.goals.map(() => 0);
    for (const { kind, goal = 0, points = 0 } of events) {
      if (kind === "score") this.earned[goal] += points;
    }
    this.#unopposed = events.findLast(({ kind }) => kind === "unopposed")?.text ?? "";
    this.#points = { ...frames[frames.length - 1].view.points };
    for (const [side, figure] of Object.entries(this.figures)) fill(figure, this.#points[side]);
  }

  /** As it is told, ahead of the next view. @param {string} side @param {number} points */
  add(side, points) {
    this.#points[side] += points;
    fill(this.figures[side], this.#points[side]);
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
