// On request, the best moves of the player who is asked, each with its winning chance.

import { messageOf, wasCalledOff } from "../lib/api.js";
import { button, fill, h, set } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { askOnceWarm, percent, WARMING_UP } from "./asking.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Table } from "../table/table.js"
 * @import { Turn } from "../table/turns.js"
 * @import { Advice } from "api"
 * @typedef {import("api").Hint["source"]} Source
 */

const FINGER = matchMedia("(hover: none)");

export class Hint {
  button = set(
    iconButton("hint", "Hint", () => (this.#showing ? this.close() : this.#ask())),
    { "data-tool": "hint", hidden: true, "aria-pressed": "false" },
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
    if (this.button.hidden) this.close();
  }

  close() {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#showing = undefined;
    set(this.button, { "aria-pressed": "false" });
    fill(this.element);
    this.scene.showArrows([]);
  }

  async #ask() {
    const [turn, { table }] = [this.#turn, this];
    if (!turn) return;
    this.#showing = new AbortController();
    const sending = { token: table.tokenOf(turn.seat), signal: this.#showing.signal };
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

  /** @param {Turn} turn @param {import("api").Hint} hint */
  #show(turn, { moves, source, trust }) {
    let drawn = moves.find(({ pick }) => pick) ?? moves[0];
    /** @param {Advice} advice */
    const draw = (advice) => {
      drawn = advice;
      for (const [n, row] of rows.entries()) row.classList.toggle("drawn", moves[n] === advice);
      this.scene.showArrows([{ event: advice.event, good: true }]);
    };
    const rows = moves.map((advice) => {
      const figure = percent(advice.chance, advice.exact, source === "playouts" ? 0 : 1);
      const remarks = [
        advice.exact && source !== "exact" && h("em", {}, " This figure is exact."),
        advice.pick &&
          h("b", {}, ` The coach’s pick${advice === moves[0] ? "" : ", in a toss-up"}.`),
        !advice.pick && advice.as_good && h("em", {}, " May be just as good."),
      ];
      const label = [h("strong", {}, figure), h("span", {}, advice.text, remarks)];
      // A finger cannot point without pressing, so its first tap only draws the move.
      const point = () => FINGER.matches || draw(advice);
      const press = () =>
        FINGER.matches && advice !== drawn ? draw(advice) : turn.play(advice.move);
      return button(label, press, { onpointerenter: point, onfocus: point });
    });
    const taps = FINGER.matches && moves.length > 1;
    const note = [
      `Your chance to win. ${trust}`,
      taps && " Tap the lit move to make it, or another to see it.",
    ];
    const items = rows.map((row) => h("li", {}, row));
    fill(this.element, h("ol", {}, items), h("p", { class: "hint", role: "status" }, note));
    draw(drawn);
    // On a phone, this leaves as much of the board in sight as there is room for.
    scrollTo(0, 0);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
