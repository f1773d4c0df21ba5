// On a phone the lessons and one's own games lie screens below the posters, so this leads there.

import { button, fill, h } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @typedef {{unfinished: number, due: number, finished: number}} Tally */

export class Signpost {
  element = h("div", "signpost");

  /** @param {Tally} tally @param {{games: Element, lessons: Element}} places */
  point({ unfinished, due, finished }, { games, lessons }) {
    if (due) this.#show(`Your turn in ${counted(due, "game")}`, games, "primary");
    else if (unfinished) this.#show(`My games: ${unfinished} unfinished`, games);
    else if (!finished) this.#show("New here? Take a lesson", lessons);
    else fill(this.element);
  }

  /** @param {string} label @param {Element} place */
  #show(label, place, kind = "") {
    fill(
      this.element,
      button(label, () => place.scrollIntoView({ block: "start" }), kind),
    );
  }
}
