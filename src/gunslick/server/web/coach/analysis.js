// The coach's analysis of a record, beside its replay.

import { get, messageOf, post, request, wasCalledOff } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { badge } from "../kit/icons.js";
import { sleep } from "../kit/pace.js";
import { WARMING_UP } from "./asking.js";
import { Graph } from "./graph.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Account, Analysis, Mistake } from "./messages.js"
 */

const POLL_MS = 300;

export class AnalysisPanel {
  element = h("section", { class: "analysis paper", "aria-label": "Analysis", hidden: true });
  button = button("Analyse the game", () => this.open());
  /** @type {Graph | undefined} */
  #graph;
  /** @type {Mistake[]} */
  #mistakes = [];
  #ply = 0;

  /** @param {Blob} record @param {Scene} scene @param {(ply: number) => void} go @param {AbortSignal} left */
  constructor(record, scene, go, left) {
    this.record = record;
    this.scene = scene;
    this.go = go;
    this.left = left;
  }

  async open() {
    [this.button.hidden, this.element.hidden] = [true, false];
    try {
      this.#draw(await this.#fetch());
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
    this.scene.sketch(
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
    const accounts = Object.entries(analysis.seats);
    this.#graph = new Graph(analysis, this.scene, this.go);
    this.#mistakes = accounts.flatMap(([, { mistakes }]) => mistakes);
    fill(
      this.element,
      h("h2", {}, "Winning chances"),
      this.#graph.element,
      accounts.map(([seat, account]) => this.#account(seat, account)),
      h("p", "hint", analysis.method),
    );
    this.show(this.#ply);
  }

  /** @param {string} seat @param {Account} account */
  #account(seat, { verdict, decisions, mistakes }) {
    const colours = this.scene.colours(seat);
    const worst = mistakes.map(({ ply, cost, played, better }) => {
      const look = () => {
        this.go(ply);
        this.scene.stage.scrollIntoView({ block: "nearest" });
      };
      const label = [
        h("strong", {}, `Move ${ply + 1} cost ${cost}`),
        h("span", "played", played.text),
        h("span", "better", `Better: ${better.text}`),
      ];
      return h("li", {}, button(label, look));
    });
    const clean = decisions > 0 && h("p", "hint", "No mistake stands out from the noise.");
    return h(
      "section",
      { class: "account", "aria-label": colours.name },
      h("h3", {}, badge(colours), colours.name),
      h("p", {}, verdict),
      worst.length ? h("ol", {}, worst) : clean,
    );
  }
}
