// Shows the page that the address names. All of it is in the fragment, which no server logs.

import { frontPage } from "./front/page.js";
import { messageOf, wasCalledOff } from "./kit/api.js";
import { closeDialogs } from "./kit/dialogs.js";
import { h } from "./kit/dom.js";
import { replayPage } from "./replay/page.js";
import { tablePage } from "./table/page.js";

/** @typedef {(root: HTMLElement, path: string[], left: AbortSignal) => Promise<void>} Page */

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["table", tablePage],
  ["replay", replayPage],
  // Most visitors never come to these, so they load on demand.
  ["workshop", async (...visit) => (await import("./workshop/page.js")).workshopPage(...visit)],
  ["pad", async (...visit) => (await import("./pad/page.js")).padPage(...visit)],
]);

let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  const root = h("div", { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  document.title = "Gunslick";
  scrollTo(0, 0);
  const [, name, ...path] = location.hash.split("/");
  try {
    await (PAGES.get(name) ?? frontPage)(root, path, visit.signal);
  } catch (error) {
    if (!wasCalledOff(error)) root.replaceChildren(deadEnd(messageOf(error)));
  }
}

/** @param {string} cause */
function deadEnd(cause) {
  return h(
    "main",
    "paper prose dead-end",
    h("h1", {}, "The trail ends here"),
    h("p", { role: "alert" }, cause),
    h("a", { class: "button primary", href: "#/" }, "Back to town"),
  );
}

addEventListener("hashchange", show);
show();
