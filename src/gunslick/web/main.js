// Shows the page that the address names. All of it is in the fragment, which no server logs.

import { frontPage } from "./front/page.js";
import { get, isOutage, messageOf, wasCalledOff } from "./lib/api.js";
import { closeDialogs } from "./lib/dialogs.js";
import { h } from "./lib/dom.js";
import { untilBack } from "./lib/outage.js";
import { clubPage } from "./people/club.js";
import { joinPage, turnPage } from "./people/pages.js";
import { replayPage } from "./replay/page.js";
import { deadEnd } from "./table/layout.js";
import { tablePage } from "./table/page.js";

/** @typedef {(root: HTMLElement, path: string[], left: AbortSignal) => Promise<void>} Page */

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["table", tablePage],
  ["replay", replayPage],
  ["join", joinPage],
  ["turn", turnPage],
  ["club", clubPage],
  // Most visitors never come to these, so they load on demand.
  [
    "workshop",
    async (...visit) => (await loaded(import("./workshop/page.js"))).workshopPage(...visit),
  ],
  ["pad", async (...visit) => (await loaded(import("./pad/page.js"))).padPage(...visit)],
]);

let visit = new AbortController();
/** A browser remembers that a module failed to load, until the page is loaded afresh. */
let mustReload = false;

/** @template T @param {Promise<T>} module */
function loaded(module) {
  return module.catch(async (error) => {
    mustReload = true;
    await get("health"); // its failure says that this is an outage, which the module's does not
    throw error;
  });
}

async function show() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  const root = h("div", { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  document.title = "Gunslick";
  scrollTo(0, 0);
  const [, name, ...path] = location.hash.split("/");
  const { signal } = visit;
  try {
    await (PAGES.get(name) ?? frontPage)(root, path, signal);
  } catch (error) {
    if (wasCalledOff(error)) return;
    const cause = messageOf(error);
    if (!isOutage(error)) return root.replaceChildren(deadEnd("The trail ends here", cause));
    root.replaceChildren(deadEnd("Hold your horses", `${cause}. Trying again…`));
    if (!(await untilBack(() => !signal.aborted))) return;
    if (mustReload) location.reload();
    else show();
  }
}

addEventListener("hashchange", show);
show();
