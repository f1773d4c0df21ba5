// The tables to which this browser holds a key.

import { GAMES } from "../games.js";
import { get, isOutage, messageOf, Refusal } from "../lib/api.js";
import { confirmFirst } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";
import { forgetTable, keysTo, myTables } from "../lib/memory.js";
import { untilBack } from "../lib/outage.js";
import { dateAndTime, listed } from "../lib/words.js";
import { billed } from "../table/campaign.js";
import { sitter } from "../table/people.js";

/** @import { Status } from "api" */

// Asking after a table loads it on the server, so the older ones wait for a click.
const AT_A_TIME = 12;
const GONE = [404, 410];

/** @param {AbortSignal} left */
export function myGames(left) {
  const ids = myTables();
  const [unfinished, finished] = ["Unfinished games", "Finished games"].map((title) => {
    const list = h("ul");
    return { list, part: h("section", { "aria-label": title }, h("h2", {}, title), list) };
  });
  const more = button("Show older games", showMore);

  async function showMore() {
    const batch = ids.splice(0, AT_A_TIME);
    more.hidden = !ids.length;
    await list(batch);
  }

  /** @param {string[]} batch */
  async function list(batch) {
    const found = await Promise.all(batch.map((id) => lookUp(id, left)));
    for (const { over, row } of found) (over ? finished : unfinished).list.append(row);
    if (!found.some(({ outage }) => outage) || !(await untilBack(() => !left.aborted))) return;
    const unknown = found.filter(({ outage }) => outage);
    await list(unknown.map(({ id }) => id));
    for (const { row } of unknown) row.remove();
  }

  showMore();
  return h("div", "my-games paper", unfinished.part, finished.part, more);
}

/** @param {string} id @param {AbortSignal} signal */
async function lookUp(id, signal) {
  const { tokens, since } = keysTo(id);
  const row = h("li");
  const forget = () =>
    confirmFirst("Forget this table", "This browser gives up its seats there.", async () => {
      forgetTable(id);
      row.remove();
    });
  try {
    const status = await get(`tables/${id}`, { signal });
    const players = Object.keys(status.seats).map((key) => sitter(status.seats, key) || key);
    const { campaign } = status;
    const title = campaign ? billed(campaign) : GAMES[status.game].title;
    const goesOn = await awaitsItsNextScene(status, signal);
    const link = h(
      "a",
      { href: `#/table/${id}` },
      h("strong", {}, title),
      h("span", {}, `${listed(players)} · ${dateAndTime(since)}`),
    );
    const state = goesOn ? h("mark", {}, "Next scene") : outcome(status, Object.keys(tokens));
    fill(row, link, state, button("Forget", forget));
    return { id, over: !status.to_act && !goesOn, row, outage: false };
  } catch (error) {
    const outage = isOutage(error);
    const gone = error instanceof Refusal && GONE.includes(error.status);
    const words = [
      h("strong", {}, `A table of ${dateAndTime(since)}`),
      h("span", {}, messageOf(error), outage && ". Trying again…"),
    ];
    // Only a table that is known to be gone is offered to be forgotten unseen.
    if (gone) fill(row, h("div", {}, words), button("Forget", forget));
    else fill(row, h("a", { href: `#/table/${id}` }, words));
    return { id, over: gone, row, outage };
  }
}

/** Until this browser has gone on to it. @param {Status} status @param {AbortSignal} signal */
async function awaitsItsNextScene({ id, campaign, to_act, rematch }, signal) {
  if (!campaign || to_act || myTables().includes(rematch ?? "")) return false;
  return Boolean((await get(`tables/${id}/campaign`, { signal })).next);
}

/** @param {Status} status @param {string[]} mine */
function outcome({ to_act, winners, seats }, mine) {
  if (to_act) return mine.includes(to_act) && h("mark", {}, "Your turn");
  const names = winners.map((key) => sitter(seats, key) || key);
  return h("em", {}, names.length ? `Won by ${listed(names)}` : "No winner");
}
