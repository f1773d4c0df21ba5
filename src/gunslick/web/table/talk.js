// Table talk. It shows only where somebody sits at another screen.

import { post } from "../lib/api.js";
import { notify, reporting } from "../lib/dialogs.js";
import { form, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { isolated } from "../lib/words.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Said as Remark } from "api"
 * @import { Table } from "./table.js"
 */

// A notice lies over the desk, so the rest of a long remark is left to the talk itself.
const LETTERS_IN_A_NOTICE = 60;

/** @param {string} text */
function opening(text) {
  const letters = [...text];
  return letters.length > LETTERS_IN_A_NOTICE
    ? `${letters.slice(0, LETTERS_IN_A_NOTICE).join("")}…`
    : text;
}

export class Talk {
  #lines = h("div", { class: "log", role: "log", "aria-label": "Table talk", tabindex: 0 });
  #input = h("input", { maxlength: 500, "aria-label": "Say something", placeholder: "Table talk" });
  #form = form(
    reporting(() => this.#say()),
    h("div", "row", this.#input, h("button", {}, "Say")),
  );
  element = h("section", "talk paper", this.#lines, this.#form);
  /** @type {number | undefined} */
  #heard;

  /** @param {Table} table @param {Scene} scene */
  constructor(table, scene) {
    this.table = table;
    this.scene = scene;
  }

  update() {
    const { remarks, company, othersElsewhere, token } = this.table;
    this.element.hidden = !remarks.length && !(token && (othersElsewhere || company.spectators));
    this.#form.hidden = !token;
    // The oldest remarks of a long talk are never sent, and leave gaps.
    const fresh = remarks.slice(this.#heard).filter(Boolean);
    for (const remark of fresh) this.#write(remark);
    const last = this.#heard === undefined ? undefined : fresh.at(-1);
    const outOfSight = last && this.element.getBoundingClientRect().top > innerHeight;
    if (outOfSight) notify(`${this.#speaker(last)}: ${isolated(opening(last.text))}`);
    this.#heard = remarks.length;
  }

  /** @param {Remark} remark */
  #write(remark) {
    const words = h(
      "span",
      {},
      h("strong", {}, `${this.#speaker(remark)}: `),
      h("bdi", {}, remark.text),
    );
    this.#lines.append(h("p", {}, remark.seat && badge(this.scene.colours(remark.seat)), words));
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {Remark} remark */
  #speaker({ name, seat }) {
    return name ? isolated(name) : seat ? this.scene.colours(seat).name : "The host";
  }

  async #say() {
    const text = this.#input.value;
    if (!text.trim()) return;
    await post(`${this.table.path}/talk`, { token: this.table.token, body: { text } });
    if (this.#input.value === text) this.#input.value = "";
  }
}
