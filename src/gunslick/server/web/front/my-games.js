// The tables to which this browser holds a key.

import { GAMES } from "../games.js";
import { get, messageOf, Refusal } from "../kit/api.js";
import { confirmFirst } from "../kit/dialogs.js";
import { button, fill, h } from "../kit/dom.js";
import { forgetTable, keysTo, myTables } from "../kit/memory.js";
import { dateAndTime, listed } from "../kit/words.js";
import { sitter } from "../table/people.js";

/** @import { Company, Progress } from "../table/messages.js" */

// Asking after a table loads it on the server, so the older ones wait for a click.
const AT_A_TIME = 12;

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
    for (const { over, row } of await Promise.all(batch.map((id) => lookUp(id, left)))) {
      (over ? finished : unfinished).list.append(row);
    }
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
    /** @type {Progress & Company & {game: string}} */
    const status = await get(`tables/${id}`, { signal });
    const players = Object.entries(status.seats).map(([key, seat]) => sitter(seat) || key);
    const link = h(
      "a",
      { href: `#/table/${id}` },
      h("strong", {}, GAMES[status.game].title),
      h("span", {}, `${listed(players)} · ${dateAndTime(since)}`),
    );
    fill(row, link, outcome(status, Object.keys(tokens)), button("Forget", forget));
    return { over: !status.to_act, row };
  } catch (error) {
    const words = h("span", {}, `A table of ${dateAndTime(since)}: ${messageOf(error)}`);
    fill(row, words, button("Forget", forget));
    return { over: error instanceof Refusal && error.status === 404, row };
  }
}

/** @param {Progress & Company} status @param {string[]} mine */
function outcome({ to_act, winners, seats }, mine) {
  if (to_act) return mine.includes(to_act) && h("mark", {}, "Your turn");
  const names = winners.map((key) => sitter(seats[key]) || key);
  return h("em", {}, names.length ? `Won by ${listed(names)}` : "No winner");
}
