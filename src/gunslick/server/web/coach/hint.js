// On request, the best moves of the player who is asked, each with its winning chance.

import { messageOf, wasCalledOff } from "../kit/api.js";
import { button, fill, h, set } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { askOnceWarm, percent, trust, WARMING_UP } from "./asking.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Table } from "../table/table.js"
 * @import { Turn } from "../table/turns.js"
 * @import { Advice, Source } from "./messages.js"
 */

export class Hint {
  button = set(
    iconButton("hint", "Hint", () => (this.#showing ? this.#close() : this.#ask())),
    { "data-tool": "hint", hidden: true },
  );
  element = h("div", { class: "advice", role: "group", "aria-label": "The coach’s hint" });
  /** @type {Turn | undefined} */
  #turn;
  /** @type {AbortController | undefined} */
  #showing;

  /** @param {Table} table @param {Scene} scene */
  constructor(table, scene) {
    this.table = table;
    this.scene = scene;
  }

  /** @param {Turn} turn One with a choice to make. */
  attend(turn) {
    this.#turn = turn;
    turn.over.addEventListener("abort", () => {
      this.#turn = undefined;
      this.update();
    });
    this.update();
  }

  update() {
    this.button.hidden = !this.#turn || !this.table.company.coach.hints;
    if (this.button.hidden) this.#close();
  }

  #close() {
    this.#showing?.abort();
    this.#showing = undefined;
    set(this.button, { "aria-pressed": "false" });
    fill(this.element);
    this.scene.sketch([]);
  }

  async #ask() {
    const [turn, { table }] = [this.#turn, this];
    if (!turn) return;
    this.#showing = new AbortController();
    const sending = { token: table.keys.tokens[turn.seat], signal: this.#showing.signal };
    /** @param {string} words */
    const say = (words) => fill(this.element, h("p", { class: "hint", role: "status" }, words));
    set(this.button, { "aria-pressed": "true" });
    say("The coach is thinking…");
    try {
      this.#show(turn, await askOnceWarm(`${table.path}/hint`, sending, () => say(WARMING_UP)));
    } catch (error) {
      if (!wasCalledOff(error)) say(messageOf(error));
    }
  }

  /** @param {Turn} turn @param {{moves: Advice[], source: Source}} hint */
  #show(turn, { moves, source }) {
    const [best] = moves;
    const rows = moves.map((advice) => {
      const point = () => this.scene.sketch([{ event: advice.event, good: true }]);
      const figure = h("strong", {}, percent(advice.chance, source === "playouts" ? 0 : 1));
      const close = advice !== best && advice.as_good && h("em", {}, " Too close to call.");
      const attributes = { onpointerenter: point, onfocus: point };
      const label = [figure, h("span", {}, advice.text, close)];
      return h(
        "li",
        {},
        button(label, () => turn.play(advice.move), attributes),
      );
    });
    const note = `Your chance to win. ${trust(source, best.error)}`;
    fill(this.element, h("ol", {}, rows), h("p", { class: "hint", role: "status" }, note));
    this.scene.sketch([{ event: best.event, good: true }]);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
