// Everybody's chance to win, as this screen can judge it, for the ply on show.

import { messageOf, wasCalledOff } from "../lib/api.js";
import { field, fill, h } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/memory.js";
import { askOnceWarm, WARMING_UP } from "./asking.js";
import { figuresOf, sidesOf } from "./sides.js";

/**
 * @import { Playback } from "../table/playback.js"
 * @import { Table } from "../table/table.js"
 * @import { Chances } from "api"
 */

export class ChancesBar {
  element = h("section", { class: "chances paper", "aria-label": "Winning chances", hidden: true });
  #tick = h("input", {
    type: "checkbox",
    checked: settings().chances,
    onchange: () => this.#switch(),
  });
  field = field("Winning chances", this.#tick);
  #asked = "";
  #asking = false;

  /** @param {Table} table @param {Playback} playback */
  constructor(table, playback) {
    this.table = table;
    this.playback = playback;
  }

  /** One request at a time, always for the newest ply on show. */
  async update() {
    const { table, playback } = this;
    const over = !table.progress.to_act && !playback.behind;
    this.field.hidden = over || !table.company.coach.chances;
    this.element.hidden = this.field.hidden || !this.#tick.checked;
    const wanted = `${table.progress.take_backs} ${playback.ply} ${table.yours}`;
    if (this.element.hidden) this.#asked = "";
    if (this.element.hidden || this.#asking || table.trouble || wanted === this.#asked) return;
    [this.#asked, this.#asking] = [wanted, true];
    /** @param {string} words */
    const say = (words) => fill(this.element, h("p", "hint", words));
    if (!this.element.firstChild) say("Working out the chances…");
    try {
      const sending = { token: table.viewToken, signal: table.left };
      const path = /** @type {const} */ (`${table.path}/chances?ply=${playback.ply}`);
      this.#show(await askOnceWarm(path, sending, () => say(WARMING_UP)));
    } catch (error) {
      if (wasCalledOff(error)) return;
      say(messageOf(error));
    }
    this.#asking = false;
    this.update();
  }

  #switch() {
    changeSettings({ chances: this.#tick.checked });
    this.update();
  }

  /** @param {Chances} rating */
  #show(rating) {
    const sides = sidesOf(this.playback.scene);
    const shares = sides.map(({ seat, colours }) => {
      const share = h("span", colours[0].hue);
      share.style.width = `${100 * rating.chances[seat]}%`;
      return share;
    });
    fill(
      this.element,
      h("div", "shares", shares),
      h("p", "figures", figuresOf(sides, rating)),
      h("p", "hint", `Chances to win. ${rating.trust}`),
    );
  }
}
