// The umpire's pad: a phone beside real miniatures.

import { GAMES } from "../games.js";
import { messageOf, Refusal } from "../kit/api.js";
import { closeDialogs, confirmFirst, notify, openDialog, reporting } from "../kit/dialogs.js";
import { button, fill, h } from "../kit/dom.js";
import { badge, iconButton } from "../kit/icons.js";
import { doing } from "../kit/words.js";
import { Cast } from "../showdown/cast.js";
import { rulesOpener, topBar } from "../table/layout.js";
import { Dock } from "./dock.js";
import { Ledger } from "./ledger.js";
import { opening, realFields } from "./opening.js";
import { Sheet, takeTheOffer } from "./sheet.js";

const TITLE = "Umpire’s pad";
const LOSS = "The game on the pad will be forgotten.";

/** @type {import("../main.js").Page} */
export async function padPage(root, [offer], left) {
  document.title = `${TITLE} · Gunslick`;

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
    const ledger = new Ledger(board, cast);
    const dock = new Dock(sheet, cast, reporting(startAfresh));
    const menu = iconButton("menu", "More", () => openMenu(dock, startAfresh));
    frame(board.name, h("main", "sheet", ledger.cards.strip, ledger.element, dock.element), menu);
    sheet.changed = () => {
      dock.show();
      ledger.show(sheet.tally);
    };
    sheet.changed();
  }

  /** @param {object | string} scenario */
  async function begin(scenario) {
    umpire(await Sheet.begin(scenario));
  }

  async function choose() {
    frame(TITLE, await opening(begin, left));
  }

  async function startAfresh() {
    await choose();
    Sheet.forget();
  }

  async function resume() {
    if (!Sheet.isKept) return choose();
    try {
      umpire(await Sheet.resume());
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 422)) throw error;
      await choose();
      notify(`The last game cannot be taken up again. ${messageOf(error)}`);
    }
  }

  Sheet.whenChangedElsewhere(() => resume().catch((error) => notify(messageOf(error))), left);
  const waiting = takeTheOffer();
  const offered = offer && waiting;
  if (offer) history.replaceState(null, "", "#/pad"); // a reload must not begin it again
  if (offered && !Sheet.isKept) return begin(offered);
  await resume();
  if (offered) confirmFirst(`Umpire ${offered.name}`, LOSS, () => begin(offered));
}

/** @param {Dock} dock @param {() => Promise<void>} startAfresh */
function openMenu(dock, startAfresh) {
  const { board, view } = dock.sheet.tally;
  /** @param {import("../kit/dom.js").Children} label @param {string} entry */
  const note = (label, entry) =>
    button(
      label,
      reporting(() => dock.sheet.enter(entry).then(closeDialogs)),
    );
  const hasLaw = board.sides.some(({ law }) => law);
  const wins = board.sides
    .filter(({ law }) => !law || board.rules.seize)
    .map(({ id, name, law }) =>
      note(
        [
          badge(dock.cast.sides[id]),
          law ? `${doing([name], "seize")} the sack` : `${doing([name], "get")} away`,
        ],
        `winner ${id}`,
      ),
    );
  const moved = hasLaw && board.rules.posse > 0 && !view.gold_moved;
  const notes = [moved && note("The gold is moved: no posse will come", "gold moved"), ...wins];
  openDialog(
    "The game",
    realFields(() => dock.show()),
    view.phase !== "over" && h("div", "stack", notes),
    button("New game", () => confirmFirst("Start afresh", LOSS, startAfresh)),
  ).classList.add("pad-menu");
}
