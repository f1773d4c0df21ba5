// The club: standings for each game, head to head, and past games.

import { GAMES } from "../games.js";
import { get } from "../lib/api.js";
import { openDialog, reporting } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";
import { capital, dateAndTime, isolated, listed } from "../lib/words.js";
import { dollars } from "../slade/players.js";
import { topBar } from "../table/layout.js";
import { adoptAll, becomeAPerson } from "./me.js";

/**
 * @import { PastGame, Ranked } from "api"
 * @import { Children } from "../lib/dom.js"
 */

const RATED =
  "A game is rated if two people or more played it against each other, each at a device of his own, from its start to its end.";

/** @type {import("../main.js").Page} */
export async function clubPage(root, _path, left) {
  await adoptAll();
  await becomeAPerson();
  const { me, standings } = await get("club", { signal: left });
  const past = h("ul", "past");
  const more = button("Show older games", reporting(showMore));
  let query = "";

  async function showMore() {
    const { games, older } = await get(`club/games?${query}`, { signal: left });
    past.append(...games.map(pastGame));
    [query, more.hidden] = [`before=${older}`, older === null];
  }

  await showMore();
  const ladders = Object.values(GAMES).map(({ name, title }) => {
    const rows = standings[name];
    return part(title, rows ? ladder(title, name, rows, me) : h("p", "hint", "No rated game yet."));
  });
  document.title = "The club · Gunslick";
  const games = past.children.length ? [past, more] : h("p", "hint", "None has finished yet.");
  fill(
    root,
    topBar(h("h1", {}, "The club"), "Club"),
    h("main", "club", ladders, part("Past games", h("p", "hint", RATED), games)),
  );
}

/** @param {string} title @param {Children[]} content */
function part(title, ...content) {
  return h("section", { class: "paper", "aria-label": title }, h("h2", {}, title), ...content);
}

/** @param {string | null} name @param {number} person */
function called(name, person) {
  return name ? isolated(name) : `Player ${person}`;
}

/** @param {string} label @param {string[]} heads @param {{cells: Children[], mine?: boolean}[]} rows */
function grid(label, heads, rows) {
  const head = h(
    "tr",
    {},
    heads.map((words) => h("th", { scope: "col" }, words)),
  );
  const body = rows.map(({ cells: [first, ...rest], mine }) =>
    h(
      "tr",
      { class: mine && "mine" },
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    { class: "ladder", "aria-label": label },
    h("thead", {}, head),
    h("tbody", {}, body),
  );
}

/** @param {number} amount */
function gained(amount) {
  return `${amount < 0 ? "−" : amount ? "+" : ""}${dollars(Math.abs(amount))}`;
}

/** @param {string} title @param {string} game @param {Ranked[]} ranked @param {number} me */
function ladder(title, game, ranked, me) {
  const money = ranked.some(({ purse }) => purse);
  const rows = ranked.map(({ person, name, rating, wins, games, purse }) => {
    const open = reporting(() => openHeadToHead(game, person, called(name, person)));
    const cells = [button(called(name, person), open), rating, `${wins} of ${games}`];
    return { cells: money ? [...cells, gained(purse)] : cells, mine: person === me };
  });
  return grid(
    `Standings: ${title}`,
    ["Player", "Rating", "Won", ...(money ? ["Purse"] : [])],
    rows,
  );
}

/** @param {string} game @param {number} person @param {string} name */
async function openHeadToHead(game, person, name) {
  const { meetings } = await get(`club/people/${String(person)}`);
  const rows = meetings
    .filter((meeting) => meeting.game === game)
    .map((met) => ({
      cells: [called(met.name, met.rival), met.wins, met.losses, met.games - met.wins - met.losses],
    }));
  openDialog(
    `${name}, head to head`,
    grid("Head to head", ["Against", "Won", "Lost", "Neither"], rows),
  );
}

/** @param {PastGame} past */
function pastGame({ number, game, title, finished, marks, rated, seats, kept, table }) {
  const who = seats.map(({ title, names, bot }) =>
    bot ? `${capital(bot)} (bot)` : names.map(isolated).join(" & ") || capital(isolated(title)),
  );
  const winners = who.filter((_, n) => seats[n].won);
  const notes = [...marks, ...(rated ? [] : ["unrated"])].map((mark) => h("mark", {}, mark));
  const gazette = { class: "button", href: `api/club/games/${number}/gazette`, target: "_blank" };
  return h(
    "li",
    "row",
    h(
      "div",
      {},
      h("strong", {}, isolated(title)),
      h("span", {}, `${listed(who)} · ${dateAndTime(finished * 1000)}`),
      h("p", {}, h("em", {}, winners.length ? `Won by ${listed(winners)}` : "No winner"), notes),
    ),
    kept && GAMES[game].gazette && h("a", gazette, "Gazette"),
    table && h("a", { class: "button", href: `#/replay/table/${table}` }, "Review"),
  );
}
