// The coach's analysis of a record, beside its replay.

import { get, messageOf, post, request, wasCalledOff } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { sleep } from "../lib/pace.js";
import { percent, WARMING_UP } from "./asking.js";
import { Graph } from "./graph.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Account, Analysis, Mistake } from "api"
 */

const POLL_MS = 300;

export class AnalysisPanel {
  element = h("section", { class: "analysis paper", "aria-label": "Analysis", hidden: true });
  button = button("Analyse the game", () => this.open());
  /** The mistake on the board, for the desk: on a phone the list is then out of sight. */
  remark = h("p", "mistake");
  /** @type {Graph | undefined} */
  #graph;
  /** @type {Mistake[]} */
  #mistakes = [];
  #ply = 0;

  /**
   * @param {Blob} record
   * @param {{names: Record<string, string>, yours: string[]}} people
   * @param {Scene} scene @param {(ply: number) => void} go @param {AbortSignal} left
   */
  constructor(record, people, scene, go, left) {
    this.record = record;
    this.people = people;
    this.scene = scene;
    this.go = go;
    this.left = left;
  }

  async open() {
    [this.button.hidden, this.element.hidden] = [true, false];
    const begunAt = this.#ply;
    try {
      this.#draw(await this.#fetch());
      // Whoever has been stepping through the game meanwhile is left where he is.
      if (this.#ply !== begunAt) return;
      this.element.querySelector(".account p")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (wasCalledOff(error)) return;
      fill(this.element, h("p", { class: "problem", role: "alert" }, messageOf(error)));
      this.button.hidden = false;
    }
  }

  /** At a mistake, the board shows the move that was made and the better one. @param {number} ply */
  show(ply) {
    this.#ply = ply;
    this.#graph?.show(ply);
    const here = this.#mistakes.filter((mistake) => mistake.ply === ply);
    fill(this.remark, here.flatMap(told));
    this.scene.showArrows(
      here.flatMap(({ played, better }) => [
        { event: played.event, good: false },
        { event: better.event, good: true },
      ]),
    );
  }

  /** @returns {Promise<Analysis>} */
  async #fetch() {
    const signal = this.left;
    const words = h("p", { role: "status" }, "The coach is going through the game…");
    const meter = h("progress", { "aria-label": "Moves analysed" });
    fill(this.element, words, meter);
    this.element.scrollIntoView({ block: "nearest" });
    const usual = words.textContent;
    const { id } = await post("analyses", { body: this.record, signal });
    // If this fails, the server gives the analysis up by itself a little later.
    signal.addEventListener("abort", () => request("DELETE", `analyses/${id}`).catch(() => {}));
    for (;;) {
      const { analysis, warming_up, done, moves } = await get(`analyses/${id}`, { signal });
      if (analysis) return analysis;
      const now = warming_up ? WARMING_UP : usual;
      if (words.textContent !== now) words.textContent = now;
      if (done) meter.value = done / moves;
      await sleep(POLL_MS, signal);
    }
  }

  /** @param {Analysis} analysis */
  #draw(analysis) {
    /** @param {string} seat */
    const yours = (seat) => Number(this.people.yours.includes(seat));
    const accounts = Object.entries(analysis.seats).sort(([a], [b]) => yours(b) - yours(a));
    this.#graph = new Graph(analysis, this.scene, this.go);
    this.#mistakes = accounts.flatMap(([, { mistakes }]) => mistakes);
    fill(
      this.element,
      h("h2", {}, "Winning chances"),
      this.#graph.element,
      analysis.ending && h("p", "outcome", analysis.ending),
      h("p", "hint", analysis.method),
      accounts.map(([seat, account]) => this.#account(seat, account, analysis)),
    );
    this.show(this.#ply);
  }

  /** @param {string} seat @param {Account} account @param {Analysis} analysis */
  #account(seat, { verdict, decisions, mistakes }, { graph, winners }) {
    const colours = this.scene.colours(seat);
    const worst = mistakes.map((mistake) => {
      const look = () => {
        this.go(mistake.ply);
        // On a phone a showdown's stage has no box of its own to scroll to.
        scrollTo(0, 0);
        this.remark.scrollIntoView({ block: "nearest" });
      };
      return h("li", {}, button(told(mistake), look, "mistake"));
    });
    const name = this.people.names[seat];
    const title = name ? `${name} (${colours.name})` : colours.name;
    const [start, end] = [graph[0], graph[graph.length - 1]].map(({ chances, source }) =>
      percent(chances[seat], source === "exact"),
    );
    const span = `${winners.includes(seat) ? "won, " : ""}from ${start} to ${end}`;
    const clean = decisions > 0 && h("p", "hint", "The coach found no clear mistake.");
    return h(
      "section",
      { class: "account", "aria-label": colours.name },
      h("h3", {}, badge(colours), title, h("small", {}, span)),
      h("p", {}, verdict.replaceAll(" ± ", "\u00a0±\u00a0")),
      worst.length ? h("ol", {}, worst) : clean,
    );
  }
}

/** @param {Mistake} mistake */
function told({ ply, cost, played, better }) {
  return [
    h("strong", {}, `Move ${ply + 1} cost ${cost}`),
    h("span", "played", `Played: ${played.text}`),
    h("span", "better", `Better: ${better.text}`),
  ];
}
