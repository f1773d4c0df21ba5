// At a lesson's table: says what to do, lights the button for it, and points at the move.

import { beginLesson } from "../front/lessons.js";
import { messageOf } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";

/**
 * @import { Teaching } from "api"
 * @import { Desk } from "./desk.js"
 * @import { Table } from "./table.js"
 */

const STRAYED = "The game has gone its own way, so the lesson has no more to say.";

export class Teacher {
  element = h("div", { class: "lesson", role: "status" });
  #askedAt = -1;
  /** @type {string[]} */
  #press = [];

  /** @param {Table} table @param {Desk} desk */
  constructor(table, desk) {
    this.table = table;
    this.desk = desk;
    desk.putAboveTheChoices(this.element);
    new MutationObserver(() => this.#light()).observe(desk.choices, { childList: true });
  }

  /** The words stay while the move is played out. */
  async update() {
    const { table, desk } = this;
    const { version } = table.progress;
    if (version === this.#askedAt) return;
    desk.playback.scene.showArrows([]);
    this.#press = [];
    if (desk.playback.behind || table.trouble) return;
    this.#askedAt = version;
    try {
      const teaching = await table.ask("lesson", table.viewToken);
      if (version === table.progress.version) this.#show(teaching);
    } catch (error) {
      this.#askedAt = -1;
      fill(this.element, h("p", {}, messageOf(error)));
    }
  }

  /** @param {Teaching} teaching */
  #show({ name, title, made, steps, say, press, event, next }) {
    const over = made === null || made === steps;
    const count = over ? `${title}: ${made === null ? "left" : "done"}.` : `${made + 1}/${steps}`;
    const onward = over && [
      next &&
        button(
          `Next lesson: ${next.title}`,
          reporting(() => beginLesson(next.name)),
          "primary",
        ),
      h("a", { class: next ? "button" : "button primary", href: "#/" }, "Play a whole game"),
      button(
        "Again",
        reporting(() => beginLesson(name)),
      ),
    ];
    const words = h("p", { "data-step": made }, h("b", {}, count), " ", say ?? STRAYED);
    fill(this.element, words, onward && h("div", "row", onward));
    this.#press = press;
    this.#light();
    const goesSomewhere = event && ["path", "at", "target"].some((fact) => fact in event);
    this.desk.playback.scene.showArrows(goesSomewhere ? [{ event, good: true }] : []);
  }

  #light() {
    for (const choice of this.desk.choices.querySelectorAll("button")) {
      const due = this.#press.some((label) => choice.textContent?.includes(label));
      choice.classList.toggle("taught", due);
      // The desk's own favourite would draw the finger away from what is taught.
      if (this.#press.length && !due) choice.classList.remove("primary");
    }
  }
}
