// This person's games, as the server lists them: his turn first.

import { get, request } from "../lib/api.js";
import { confirmFirst, reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { fillWhenUp } from "../lib/outage.js";
import { capital, dateAndTime, isolated, listed, timeLeft } from "../lib/words.js";
import { adoptAll } from "../people/me.js";
import { billed } from "../table/campaign.js";
import { sitter } from "../table/people.js";

/**
 * @import { MyGame } from "api"
 * @import { Tally } from "./signpost.js"
 */

const PUT_AWAY =
  "It leaves this list and sends you no notices, until you open its link again. You keep your seat.";

/** @param {AbortSignal} left @param {(tally: Tally) => void} changed */
export function myGames(left, changed) {
  const element = h("div", "my-games paper");
  fillWhenUp(element, left, async () => {
    await adoptAll();
    const [unfinished, finished] = [h("ul"), h("ul")];
    const more = button("Show older games", reporting(showMore));
    let query = "";

    function tally() {
      const due = unfinished.querySelectorAll(".due").length;
      changed({ unfinished: unfinished.children.length, due, finished: finished.children.length });
    }

    async function showMore() {
      const games = await get(`me/games?${query}`, { signal: left });
      const goesOn = await Promise.all(
        games.finished.map((game) => awaitsItsNextScene(game, left)),
      );
      unfinished.append(...games.unfinished.map((game) => row(game, turnOf(game), tally)));
      for (const [n, game] of games.finished.entries()) {
        if (goesOn[n]) unfinished.append(row(game, h("mark", {}, "Next scene"), tally));
        else finished.append(row(game, outcome(game), tally));
      }
      [query, more.hidden] = [`before=${games.older}`, games.older === null];
      tally();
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

/** @param {MyGame} game @param {import("../lib/dom.js").Child} state @param {() => void} removed */
function row(game, state, removed) {
  const { id, title, campaign, seats, moved } = game;
  const players = Object.keys(seats).map((key) => playerOf(game, key));
  const name = campaign ? billed(campaign) : isolated(title ?? "A table that cannot be read");
  const facts = [listed(players), dateAndTime(moved * 1000)].filter(Boolean).join(" · ");
  const putAway = () =>
    confirmFirst("Put this game away", PUT_AWAY, async () => {
      await request("DELETE", `me/games/${id}`);
      item.remove();
      removed();
    });
  const link = h("a", { href: `#/table/${id}` }, h("strong", {}, name), h("span", {}, facts));
  const item = h("li", {}, link, state, button("Put away", putAway));
  return item;
}

/** @param {MyGame} game @param {string} key */
function playerOf({ seats, mine }, key, you = "You") {
  return sitter(seats, key) || (mine.length === 1 && mine[0] === key ? you : capital(key));
}

/** @param {MyGame} game */
function turnOf({ my_turn, seconds_left }) {
  const clock = seconds_left !== null && h("small", {}, timeLeft(seconds_left));
  return my_turn && h("mark", "due", "Your turn", clock);
}

/** @param {MyGame} game @param {AbortSignal} signal */
async function awaitsItsNextScene({ id, campaign, rematch }, signal) {
  if (!campaign || rematch) return false;
  const outlook = await get(`tables/${id}/campaign`, { signal }).catch(() => null);
  return Boolean(outlook?.next);
}

/** @param {MyGame} game */
function outcome(game) {
  const names = game.winners.map((key) => playerOf(game, key, "you"));
  return h("em", {}, names.length ? `Won by ${listed(names)}` : "No winner");
}
