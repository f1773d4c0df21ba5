// The book: every scene and campaign that we ship, a page each.

import { get } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { fillWhenUp } from "../lib/outage.js";
import { showdown } from "../showdown/game.js";
import { townPicture } from "../showdown/picture.js";
import { lengthOf, sidesOf } from "../showdown/playbill.js";
import { openNewTable, quickStart } from "./new-table.js";

/** @import { Summary } from "api" */

/** It fills in by itself, so that the rest of the page need not wait. @param {AbortSignal} left */
export function book(left) {
  const pages = h("div", "pages");
  fillWhenUp(pages, left, async () => {
    const { scenarios, campaigns } = (await get("games", { signal: left })).showdown;
    return Object.entries({ ...scenarios, ...campaigns }).map(page);
  });
  const title = "The book of scenes";
  return h("section", { class: "book", "aria-label": title }, h("h2", {}, title), pages);
}

/** @param {[string, Summary]} entry */
function page([key, bill]) {
  const play = reporting(() => quickStart(showdown, key));
  const setUp = reporting(() => openNewTable(showdown, key));
  return h(
    "article",
    { class: bill.scenes ? "paper campaign" : "paper", "aria-label": bill.name },
    townPicture(bill.board, bill.view),
    h(
      "div",
      "playbill",
      h("h3", {}, bill.name),
      h("p", "length", lengthOf(bill)),
      h("p", "story", bill.story),
      sidesOf(bill),
      h("div", "row", button("Play against bots", play, "primary"), button("Set up", setUp)),
    ),
  );
}
