// Taking a move back, and the way to mend a real throw, which cannot be taken back.

import { isStale } from "../lib/api.js";
import { button, set } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Table } from "./table.js"
 */

// The button stays where it is, so the second half of a double tap would undo a second move.
const DOUBLE_TAP_MS = 500;

export class TakeBack {
  button = set(
    iconButton("undo", "Take back", () => {}),
    { onclick: (/** @type {MouseEvent} */ event) => this.#press(event.timeStamp) },
  );
  /** The version at which the player is to choose again, so that nothing is done for him. */
  version = -1;
  /** @type {number | undefined} The ply of the last throw that was typed in at this screen. */
  threwAt;
  #deafUntil = 0;

  /** @param {Table} table @param {Desk} desk @param {(ply: number) => () => unknown} reviewAt */
  constructor(table, desk, reviewAt) {
    this.table = table;
    this.desk = desk;
    this.reviewAt = reviewAt;
  }

  /** @param {boolean} over */
  update(over) {
    this.button.hidden = !this.table.played.length || over;
    this.button.classList.toggle("lit", Boolean(this.table.progress.may_take_back));
  }

  /** Null at a table where nobody types in throws. */
  wayToMend() {
    const { company, progress, yours } = this.table;
    if (!company.real_dice || !progress.ply || !yours.length) return null;
    const review = this.reviewAt(this.threwAt ?? progress.ply - 1);
    return button("Mend a throw: play on from before it", review, "mend");
  }

  /** @param {number} pressedAt By the event, which a busy page may come to late. */
  async #press(pressedAt) {
    if (pressedAt < this.#deafUntil) return;
    const { table, desk } = this;
    const { version, may_take_back } = table.progress;
    const before = this.version;
    this.version = version + 1;
    this.#deafUntil = Number.POSITIVE_INFINITY;
    try {
      await table.postAs(may_take_back ?? table.played[0], "take-back", { version });
      desk.refuse("");
    } catch (error) {
      this.version = before;
      desk.refuse(isStale(error) ? "Too late: the game has moved on" : error, this.wayToMend());
    } finally {
      this.#deafUntil = pressedAt + DOUBLE_TAP_MS;
    }
  }
}
