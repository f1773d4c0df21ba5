// Which moves the server makes for the people here. A seat starts with this browser's settings.

import { isOutage } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { field, h } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/memory.js";

/**
 * @import { Game } from "../games.js"
 * @import { Table } from "./table.js"
 */

const AS_THE_SERVER_SAYS = /** @type {const} */ ({ spin: "throws", forced: "forced" });

export class Automatic {
  /** Resolves once the server has heard all that is wished. @type {Promise<unknown>} */
  settled = Promise.resolve();
  /** @type {Set<string>} */
  #told = new Set();
  #unheard = 0;
  #ticks = { spin: h("input", { type: "checkbox" }), forced: h("input", { type: "checkbox" }) };

  /** @param {Game} game @param {Table} table @param {() => void} changed */
  constructor(game, table, changed) {
    this.game = game;
    this.table = table;
    this.fields = /** @type {const} */ (["spin", "forced"]).map((setting) => {
      const [tick, label] = [this.#ticks[setting], game.helps[setting]];
      tick.checked = Boolean(label) && settings()[setting];
      tick.addEventListener("change", () => {
        changeSettings({ [setting]: tick.checked });
        reporting(() => this.#tell(table.yours).then(changed))();
      });
      return label && !table.company.lesson && field(label, tick);
    });
  }

  update() {
    const { yours, standing, progress, trouble } = this.table;
    const kept = yours.map((seat) => standing[seat]?.automatic).find(Boolean);
    for (const setting of kept && !this.#unheard ? /** @type {const} */ (["spin", "forced"]) : []) {
      this.#ticks[setting].checked = Boolean(kept?.[AS_THE_SERVER_SAYS[setting]]);
    }
    const untold = yours.filter((seat) => !standing[seat]?.automatic && !this.#told.has(seat));
    if (!untold.length || !progress.to_act || trouble) return;
    // If it fails, he is only asked for each move himself.
    this.#tell(untold).catch((error) => isOutage(error) && this.#told.clear());
  }

  /** @param {string[]} seats */
  #tell(seats) {
    const wish = {
      throws: this.#ticks.spin.checked,
      forced: this.#ticks.forced.checked,
      passes: true,
    };
    for (const seat of seats) this.#told.add(seat);
    this.#unheard++;
    const sent = this.settled
      .then(() => Promise.all(seats.map((seat) => this.table.postAs(seat, "automatic", wish))))
      .finally(() => this.#unheard--);
    this.settled = sent.catch(() => {});
    return sent;
  }
}
