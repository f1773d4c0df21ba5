// The form for a new table: who sits where, and the game's own options.

import { get, post } from "../lib/api.js";
import { openDialog, reporting } from "../lib/dialogs.js";
import { field, fill, form, h, select, set } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { changeSettings, keepKeys, settings } from "../lib/memory.js";
import { becomeAPerson } from "../people/me.js";
import { COACHING } from "../table/menu.js";
import { nameInput } from "../table/seats.js";

/**
 * @import { Game, Options } from "../games.js"
 * @import { Colours } from "../lib/icons.js"
 */

/**
 * @typedef {{player: string, name: string}} Place Who takes a seat.
 * @typedef {object} Arrangement What the form starts out with.
 * @property {Record<string, Place>} [places]
 * @property {boolean} [real_dice]
 * @property {number} [turn_seconds]
 * @property {Record<string, boolean>} [coach]
 */

export const USUAL_BOT = "deputy";
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = {
  0: "As long as it takes",
  [MINUTE / 2]: "30 seconds",
  [2 * MINUTE]: "2 minutes",
  [10 * MINUTE]: "10 minutes",
  [HOUR]: "An hour",
  [12 * HOUR]: "12 hours",
  [DAY]: "A day",
  [3 * DAY]: "3 days",
  [7 * DAY]: "A week",
};
const NOBODY = "nobody";
/** @type {Record<string, string>} */
const BOTS = {
  random: "Easy bot: plays at random",
  deputy: "Medium bot: the Deputy",
  marshal: "Hard bot: the Marshal",
  hothead: "The Hothead: draws at once, and shoots anyone",
  camper: "The Camper: waits where you must come",
  sheff: "The She'ff: acts on what he sees, and holds a grudge",
};

/** @param {Game} game @param {string} [chosen] A page of the book, instead of the usual game. */
export async function quickStart(game, chosen) {
  const offer = (await get("games"))[game.name];
  const [options, mine] = [game.options(offer, () => {}, chosen), game.firstSeat(offer, chosen)];
  const keys = Object.keys(options.seats());
  const seats = Object.fromEntries(keys.map((key) => [key, key === mine ? "human" : USUAL_BOT]));
  await create(
    { game: game.name, ...played(options, keys), seats, moves: [] },
    { [mine]: settings().name },
  );
}

/** @param {Options} options @param {string[]} taken */
function played(options, taken) {
  const campaign = options.campaign?.();
  return campaign ? { campaign } : { options: options.read(taken) };
}

/** @param {Game} game @param {string} [chosen] */
export async function openNewTable(game, chosen) {
  const offer = (await get("games"))[game.name];
  const options = game.options(offer, () => reseat(), chosen);
  const reseat = openForm(`A table of ${game.title}`, game, offer, options, [], {});
}

/**
 * @param {Game} game @param {Record<string, Colours>} seats
 * @param {{options: object, moves: any[]}} record @param {number} ply
 * @param {Arrangement} before
 */
export async function openPlayOn(game, seats, record, ply, before) {
  const offer = (await get("games"))[game.name];
  const options = { fields: [], seats: () => seats, read: () => record.options };
  openForm(`Play on after move ${ply}`, game, offer, options, record.moves.slice(0, ply), before);
}

/**
 * Returns a function that lays the seats out anew.
 * @param {string} title @param {Game} game @param {{bots: string[]}} offer
 * @param {Options} options @param {string[]} moves @param {Arrangement} before
 */
function openForm(title, game, offer, options, moves, before) {
  // A game that is played on may have had a marshal with a budget.
  const seated = Object.values(before.places ?? {}).map(({ player }) => player);
  const bots = [...offer.bots, ...seated.filter((player) => player.includes("@"))];
  const players = {
    human: "A person, at this screen",
    guest: "A friend, by link",
    ...Object.fromEntries(bots.map((bot) => [bot, BOTS[bot] ?? `Bot: ${bot}`])),
    ...(options.optionalSeats ? { [NOBODY]: "Nobody" } : {}),
  };
  const seating = h("fieldset", "seating");
  const realDice = h("input", { type: "checkbox", checked: before.real_dice });
  const clock = select(CLOCKS, String(before.turn_seconds ?? 0));
  const coaching = Object.entries(COACHING).map(([help, label]) => {
    const tick = h("input", { type: "checkbox", checked: before.coach?.[help] ?? true });
    return { help, tick, element: field(label, tick) };
  });
  /** @type {ReturnType<typeof seatRow>[]} */
  let rows = [];

  function reseat() {
    const seats = Object.entries(options.seats());
    // What was entered stays with its seat, or in another town with its place in the list.
    const sameSeats = seats.every(([key]) => rows.some((row) => row.key === key));
    rows = seats.map(([key, colours], n) => {
      const old = sameSeats ? rows.find((row) => row.key === key) : rows[n];
      const entered = old && { player: old.player.value, name: old.name.value };
      const usual = n
        ? { player: USUAL_BOT, name: "" }
        : { player: "human", name: settings().name };
      return seatRow(key, colours, players, entered ?? before.places?.[key] ?? usual);
    });
    const elements = rows.map((row) => row.element);
    fill(seating, h("legend", {}, "Who plays?"), elements);
  }

  async function start() {
    const taken = rows.filter(({ player }) => player.value !== NOBODY);
    if (taken.length < 2) throw new Error("A game needs at least two players");
    if (realDice.checked && Number(clock.value))
      throw new Error("A deputy cannot throw real dice, so they take no time for a turn");
    const named = taken.filter(({ name }) => !name.hidden);
    const here = taken.filter(({ player }) => player.value === "human");
    const wish = {
      game: game.name,
      ...played(
        options,
        taken.map(({ key }) => key),
      ),
      seats: Object.fromEntries(taken.map(({ key, player }) => [key, player.value])),
      real_dice: realDice.checked,
      turn_seconds: Number(clock.value) || null,
      coach: Object.fromEntries(coaching.map(({ help, tick }) => [help, tick.checked])),
      moves,
    };
    if (here.length === 1 && !before.places) changeSettings({ name: here[0].name.value });
    await create(wish, Object.fromEntries(named.map(({ key, name }) => [key, name.value])));
  }

  reseat();
  const submit = h("div", "row", h("button", "primary", "Start the game"));
  const ticks = [field(game.realDice, realDice), ...coaching.map(({ element }) => element)];
  const chosen = options.leads ? [options.fields, seating] : [seating, options.fields];
  const parts = [
    ...chosen,
    field("Time for a turn, before a deputy moves", clock),
    h("div", {}, ticks),
    submit,
  ];
  openDialog(title, set(form(reporting(start), ...parts), { class: "stack", novalidate: true }));
  return reseat;
}

/** @param {string} key @param {Colours} colours @param {Record<string, string>} players @param {Place} place */
function seatRow(key, colours, players, place) {
  const name = set(nameInput(place.name), { "aria-label": `Name for ${colours.name}` });
  // A friend gives his own name when he sits down, unless he is known from the game before.
  const known = place.player === "guest" && place.name !== "";
  const onchange = () =>
    set(name, { hidden: player.value !== "human" && !(known && player.value === "guest") });
  const attributes = { "aria-label": `Who plays ${colours.name}`, onchange };
  const player = select(players, place.player, attributes);
  onchange();
  const element = h("div", "seat", h("strong", {}, badge(colours), colours.name), player, name);
  return { key, player, name, element };
}

/**
 * @param {{game: string, seats: Record<string, string>, moves: any[]}} wish
 * @param {Record<string, string>} names
 */
async function create(wish, names) {
  await becomeAPerson();
  const table = await post("tables", { body: { ...wish, names } });
  // A guest's seat has a token too, but holding it would make this screen play that seat.
  const here = Object.keys(wish.seats).filter((seat) => wish.seats[seat] === "human");
  const tokens = Object.fromEntries(here.map((seat) => [seat, table.tokens[seat]]));
  keepKeys(table.id, { tokens, host: table.host_token, adopted: true, unseen: !wish.moves.length });
  location.hash = `#/table/${table.id}`;
}
