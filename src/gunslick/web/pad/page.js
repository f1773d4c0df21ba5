// The umpire's pad: a phone beside real miniatures.

import { GAMES } from "../games.js";
import { isOutage, messageOf, Refusal } from "../lib/api.js";
import { closeDialogs, confirmFirst, notify, openDialog, reporting } from "../lib/dialogs.js";
import { button, fill, h, repaint } from "../lib/dom.js";
import { badge, iconButton } from "../lib/icons.js";
import { untilBack } from "../lib/outage.js";
import { isolated, within } from "../lib/words.js";
import { Cast } from "../showdown/cast.js";
import { rulesOpener, topBar } from "../table/layout.js";
import { Dock } from "./dock.js";
import { Ledger } from "./ledger.js";
import { opening, realFields } from "./opening.js";
import { Sheet, theOffer, withdrawTheOffer } from "./sheet.js";

const TITLE = "Umpire’s pad";
const LOSS = "The game on the pad will be forgotten.";
const UNKEPT = "This browser’s storage is full or shut, so a reload would lose the latest entries.";

let stored = true;
addEventListener("beforeunload", (event) => stored || event.preventDefault());

/** @type {import("../main.js").Page} */
export async function padPage(root, [offer], left) {
  document.title = `${TITLE} · Gunslick`;
  /** Counts the games that were asked for, so that a slow answer cannot replace a later one. */
  let asked = 0;

  /** @param {string} title @param {HTMLElement} main @param {HTMLElement} [menu] */
  function frame(title, main, menu) {
    const rules = iconButton("rules", "Rules", rulesOpener(GAMES.showdown));
    const bar = topBar(h("h1", {}, title), TITLE, rules, menu);
    fill(root, h("div", "pad showdown", bar, main));
  }

  /** @param {Sheet} sheet */
  function umpire(sheet) {
    const { board } = sheet.tally;
    const cast = new Cast(board);
    const ledger = new Ledger(sheet.tally, cast);
    const dock = new Dock(sheet, cast, () => confirmFirst("Start afresh", LOSS, startAfresh));
    const menu = iconButton("menu", "More", () => openMenu(dock));
    frame(board.name, h("main", "sheet", ledger.cards.strip, ledger.element, dock.element), menu);
    const unkept = h("p", { class: "problem", role: "alert" });
    ledger.cards.strip.append(unkept);
    sheet.overtaken = follow;
    sheet.changed = () => {
      stored = sheet.stored;
      repaint(unkept, stored, () => !stored && UNKEPT);
      dock.show();
      ledger.show(sheet.tally);
    };
    sheet.changed();
  }

  /** @param {object | string} scenario */
  async function begin(scenario) {
    asked++;
    umpire(await Sheet.begin(scenario));
  }

  async function choose() {
    frame(TITLE, await opening(begin, left));
  }

  async function startAfresh() {
    await choose();
    Sheet.forget();
    stored = true;
  }

  async function resume() {
    const mine = ++asked;
    if (!Sheet.isKept) return choose();
    try {
      const sheet = await Sheet.resume();
      if (mine === asked) umpire(sheet);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 422)) throw error;
      await choose();
      notify(`The last game cannot be taken up again. ${messageOf(error)}`);
    }
  }

  /** Another tab has the later game, so this one takes it up, as soon as the server answers. */
  async function follow() {
    closeDialogs(); // what they ask about is past
    try {
      await resume();
    } catch (error) {
      notify(messageOf(error));
      if (isOutage(error) && (await untilBack(() => !left.aborted))) follow();
    }
  }

  Sheet.whenChangedElsewhere(follow, left);
  const offered = offer && theOffer();
  const free = offered && !Sheet.isKept;
  await (free ? begin(offered) : resume());
  withdrawTheOffer();
  if (offered && !free)
    confirmFirst(`Umpire ${isolated(offered.name)}`, LOSS, () => begin(offered));
}

/** @param {Dock} dock */
function openMenu(dock) {
  const { board, choices } = dock.sheet.tally;
  /** @param {import("../lib/dom.js").Children} label @param {string} entry */
  const note = (label, entry) =>
    button(
      label,
      reporting(() => dock.sheet.enter(entry).then(closeDialogs), dock.sheet),
    );
  const wins = board.sides
    .filter(({ id }) => choices.notes.includes(`winner ${id}`))
    .map(({ id, law }) => {
      const side = dock.cast.sides[id];
      const deed = `The sack is ${law ? "seized" : "carried off"} by ${within(side.name)}`;
      return note([badge(side), deed], `winner ${id}`);
    });
  const moved = choices.notes.includes("gold moved");
  const notes = [moved && note("The gold is moved: no posse will come", "gold moved"), ...wins];
  openDialog(
    "The game",
    realFields(() => dock.show()),
    choices.notes.length > 0 && h("div", "stack", notes),
    button("New game", dock.newGame),
  ).classList.add("pad-menu");
}
