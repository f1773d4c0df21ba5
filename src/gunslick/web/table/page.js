// A live table: wires the server's news to the scene, the desk and the company.

import { ChancesBar } from "../coach/bar.js";
import { GAMES } from "../games.js";
import { get } from "../lib/api.js";
import { closeDialogs, notify } from "../lib/dialogs.js";
import { fill, h, repaint } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { keepKeys, keysTo } from "../lib/memory.js";
import { Pace } from "../lib/pace.js";
import { steadied } from "../lib/words.js";
import { myPlaceAt } from "../people/me.js";
import { Automatic } from "./automatic.js";
import { turnClock } from "./clock.js";
import { Desk } from "./desk.js";
import { ending } from "./ending.js";
import { freshIncidents } from "./incidents.js";
import { deadEnd, layout, speedField } from "./layout.js";
import { meanwhile } from "./meanwhile.js";
import { openMenu, reviewer } from "./menu.js";
import { Playback } from "./playback.js";
import { Seats } from "./seats.js";
import { Table } from "./table.js";
import { TakeBack } from "./take-back.js";
import { Talk } from "./talk.js";
import { Teacher } from "./teacher.js";
import { Turns } from "./turns.js";

// A new table is shown from its start, unless one comes to it late.
const MOST_PLIES_RETOLD = 60;
const WARMING_UP = "The marshal is warming up, and a deputy moves for him meanwhile.";

/** @type {import("../main.js").Page} */
export async function tablePage(root, [wanted = "", invitedTo, invitation], left) {
  const id = encodeURIComponent(wanted);
  const [status, { board }] = await Promise.all([
    get(`tables/${id}`, { signal: left }),
    get(`tables/${id}/board`, { signal: left }),
  ]);
  const place = await myPlaceAt(id, left);
  const game = GAMES[status.game];
  const pace = new Pace();
  const playback = new Playback(game.scene(board, pace), pace);
  const table = new Table(id, status, place, { changed, gone }, left);
  const automatic = new Automatic(game, table, () => turns.askAgain());
  const controls = game.controls(playback.scene, {
    id,
    seats: () => table.yours,
    overlooked: () => table.othersElsewhere,
    taught: () => Boolean(table.company.lesson),
    welcomed: () => welcomed.then(() => !left.aborted),
    standing: (seat) => table.standing[seat],
    send: (...sending) => table.sendAs(...sending),
  });
  const desk = new Desk(playback);
  const takeBack = new TakeBack(table, desk, (ply) => reviewer(game, table, ply));
  const theEnd = () => ending(game, table, playback.scene, takeBack.wayToMend());
  const turns = new Turns(table, desk, controls, takeBack, automatic, theEnd);
  const teacher = table.company.lesson ? new Teacher(table, desk) : undefined;
  const [seats, talk] = [new Seats(table, playback.scene), new Talk(table, playback.scene)];
  const trouble = h("p", { class: "trouble", role: "alert" });
  const warming = h("p", { class: "hint", role: "status" });
  const bar = new ChancesBar(table, playback);
  let playing = false;
  let welcomed = Promise.resolve();
  /** @type {HTMLElement | null} */
  let greeting = null;
  let greetedAt = -1;

  /** A new table is shown from its start instead. */
  function greet() {
    const seen = keysTo(id).unseen ? null : place.seenPly;
    [greeting, greetedAt] = [
      meanwhile(table, playback, seen, () => changed(false)),
      table.progress.version,
    ];
    if (greeting) playback.latest.before(greeting);
  }

  /** @param {boolean} retold */
  function changed(retold) {
    if (!table.frames.length) return fill(root, deadEnd("Hold your horses", table.trouble ?? ""));
    const first = playback.ply < 0;
    if (first) root.replaceChildren(furnish());
    const news = first ? [] : freshIncidents(playback.frames, table.frames);
    if (news.length) notify(news.map(({ text }) => steadied(text)).join("\n"));
    playback.scene.introduce(table.company);
    if (first) greet();
    if (first && !invitation) welcomed = seats.welcome();
    if (table.progress.version !== greetedAt) greeting?.remove();
    if (retold) playback.load(table.frames, first ? firstPly(table) : table.progress.ply);
    else playback.extend(table.frames);
    fill(trouble, table.trouble);
    repaint(warming, table.company.warming_up, () => table.company.warming_up && WARMING_UP);
    document.title = `${table.awaited ? "★ Your turn · " : ""}${game.title}`;
    seats.update();
    talk.update();
    automatic.update();
    controls.update?.();
    turns.update();
    teacher?.update();
    bar.update();
    if (!playing) catchUp();
  }

  async function catchUp() {
    playing = true;
    while (playback.behind && !left.aborted) {
      if (pace.skipping) playback.jump(playback.frames.length - 1);
      else await playback.step().catch(giveUpAnimating);
      if (left.aborted) break;
      turns.update();
      teacher?.update();
      bar.update();
    }
    playing = pace.hurried = false;
  }

  /** A failed animation must not hold up the game. @param {unknown} error */
  function giveUpAnimating(error) {
    reportError(error);
    pace.hurried = true;
  }

  /** @param {string} cause */
  function gone(cause) {
    closeDialogs();
    notify(cause);
    location.hash = "#/";
  }

  function furnish() {
    desk.element.append(trouble, warming, seats.waiting);
    if (table.company.turn_seconds) desk.corner.prepend(turnClock(table));
    return layout(game, playback, {
      menu: [
        iconButton("seats", "Seats", () => seats.open()),
        iconButton("menu", "Menu", () => openMenu(game, table)),
      ],
      desk: desk.element,
      pace: [speedField(), ...automatic.fields, bar.field],
      bar: bar.element,
      below: talk.element,
    });
  }

  left.addEventListener("abort", () => pace.cut());
  if (!invitation) return table.socket.connect();
  if (!(await seats.accept(invitedTo, invitation))) return table.socket.connect();
  // The code is good for once, so it must not stay in the address for a reload to use again.
  history.replaceState(null, "", `#/table/${id}`);
}

/** @param {Table} table */
function firstPly({ id, progress, company }) {
  if (!keysTo(id).unseen) return progress.ply;
  keepKeys(id, { unseen: false });
  const botsAlone = Object.values(company.seats).every((seat) => seat.bot);
  return botsAlone || progress.ply <= MOST_PLIES_RETOLD ? 0 : progress.ply;
}
