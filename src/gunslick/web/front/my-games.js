// This person's games, as the server lists them: his turn first.

import { get, request } from "../lib/api.js";
import { confirmFirst, reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { fillWhenUp } from "../lib/outage.js";
import { dateAndTime, isolated, listed, timeLeft } from "../lib/words.js";
import { adoptAll } from "../people/me.js";
import { billed } from "../table/campaign.js";
import { sitter } from "../table/people.js";

/** @import { MyGame } from "api" */

const PUT_AWAY =
  "It leaves this list and sends you no notices, until you open its link again. You keep your seat.";

/** @param {AbortSignal} left */
export function myGames(left) {
  const element = h("div", "my-games paper");
  fillWhenUp(element, left, async () => {
    await adoptAll();
    const [unfinished, finished] = [h("ul"), h("ul")];
    const more = button("Show older games", reporting(showMore));
    let query = "";

    async function showMore() {
      const games = await get(`me/games?${query}`, { signal: left });
      const goesOn = await Promise.all(
        games.finished.map((game) => awaitsItsNextScene(game, left)),
      );
      unfinished.append(...games.unfinished.map((game) => row(game, turnOf(game))));
      for (const [n, game] of games.finished.entries()) {
        if (goesOn[n]) unfinished.append(row(game, h("mark", {}, "Next scene")));
        else finished.append(row(game, outcome(game)));
      }
      [query, more.hidden] = [`before=${games.older}`, games.older === null];
    }

    await showMore();
    return [part("Unfinished games", unfinished), part("Finished games", finished), more];
  });
  return element;
}

/** @param {string} title @param {HTMLElement} list */
function part(title, list) {
  return h("section", { "aria-label": title }, h("h2", {}, title), list);
}

/** @param {MyGame} game @param {import("../lib/dom.js").Child} state */
function row({ id, title, campaign, seats, moved }, state) {
  const players = Object.keys(seats).map((key) => sitter(seats, key) || key);
  const name = campaign ? billed(campaign) : isolated(title ?? "A table that cannot be read");
  const facts = [listed(players), dateAndTime(moved * 1000)].filter(Boolean).join(" · ");
  const putAway = () =>
    confirmFirst("Put this game away", PUT_AWAY, async () => {
      await request("DELETE", `me/games/${id}`);
      item.remove();
    });
  const link = h("a", { href: `#/table/${id}` }, h("strong", {}, name), h("span", {}, facts));
  const item = h("li", {}, link, state, button("Put away", putAway));
  return item;
}

/** @param {MyGame} game */
function turnOf({ my_turn, seconds_left }) {
  const clock = seconds_left !== null && h("small", {}, timeLeft(seconds_left));
  return my_turn && h("mark", {}, "Your turn", clock);
}

/** @param {MyGame} game @param {AbortSignal} signal */
async function awaitsItsNextScene({ id, campaign, rematch }, signal) {
  if (!campaign || rematch) return false;
  const outlook = await get(`tables/${id}/campaign`, { signal }).catch(() => null);
  return Boolean(outlook?.next);
}

/** @param {MyGame} game */
function outcome({ winners, seats }) {
  const names = winners.map((key) => sitter(seats, key) || key);
  return h("em", {}, names.length ? `Won by ${listed(names)}` : "No winner");
}
