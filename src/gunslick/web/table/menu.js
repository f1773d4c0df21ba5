// What can be done with a table as a whole.

import { get, Refusal, request } from "../lib/api.js";
import { confirmFirst, openDialog, reporting } from "../lib/dialogs.js";
import { button, field, h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { forgetTable } from "../lib/memory.js";
import { myPlaceAt } from "../people/me.js";
import { openYou } from "../people/you.js";
import { openTheTale } from "./campaign.js";

/**
 * @import { Game } from "../games.js"
 * @import { Table } from "./table.js"
 */

const [SAVE, REVIEW] = ["Save the record", "Review the game"];
export const COACHING = { hints: "Allow hints", chances: "Allow the winning-chance bar" };

/** Only the side that has a man in hiding may have the record, so each token is tried. @param {string} id */
export async function fetchRecord(id) {
  let refusal;
  for (const token of [undefined, ...Object.values((await myPlaceAt(id)).tokens)]) {
    try {
      return await (await request("GET", `tables/${id}/record`, { token })).blob();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** @param {Game} game @param {Table} table */
export function recordButtons(game, table) {
  const save = async () => saveFile(await fetchRecord(table.id), `${game.name}-${table.id}.json`);
  return [button(SAVE, guarded(game, table, SAVE, save)), button(REVIEW, reviewer(game, table))];
}

/** What opens the review. @param {Game} game @param {Table} table @param {number} [ply] */
export function reviewer(game, table, ply) {
  return guarded(game, table, REVIEW, async () => {
    await fetchRecord(table.id); // a refusal is better heard here than on an empty page
    location.hash = `#/replay/table/${table.id}${ply ? `/${ply}` : ""}`;
  });
}

/** @param {Game} game @param {Table} table @param {string} deed @param {() => Promise<void>} act */
function guarded(game, table, deed, act) {
  return reporting(async () => {
    const { view } = await get(table.path);
    if (table.yours.length < 2 || !game.holdsSecrets?.(view)) return act();
    confirmFirst(deed, "It gives a hiding place away to everybody at this screen.", act);
  });
}

/** @param {Game} game @param {Table} table */
export function openMenu(game, table) {
  const abandon = () =>
    confirmFirst("Abandon the game", "It ends for everybody, without a winner.", () =>
      table.postAsHost("abandon"),
    );
  const remove = () =>
    confirmFirst("Delete the table", "Its game and its talk are gone for good.", async () => {
      await request("DELETE", table.path, { token: table.hostToken });
      forgetTable(table.id);
      location.hash = "#/";
    });
  const deeds = [
    table.company.campaign &&
      button(
        "The tale so far",
        reporting(() => openTheTale(table)),
      ),
    ...recordButtons(game, table),
    table.presiding && table.progress.to_act && button("Abandon the game", abandon),
    table.hosting && button("Delete the table", remove),
    table.token && button("Notices and devices", reporting(openYou)),
    h("a", { class: "button", href: "#/" }, "Leave for now"),
  ];
  const kept = "Every move is stored as it is made. The front page lists this table.";
  openDialog(
    "This table",
    h("div", "stack", deeds),
    table.hosting && table.progress.to_act && coachSwitches(table),
    table.token && h("p", "hint", kept),
  );
}

/** @param {Table} table */
function coachSwitches(table) {
  const switches = Object.entries(COACHING).map(([help, label]) => {
    const allowed = table.company.coach[/** @type {keyof typeof COACHING} */ (help)];
    const send = () =>
      table.postAsHost("coach", { [help]: tick.checked }).catch((error) => {
        tick.checked = !tick.checked;
        throw error;
      });
    /** @type {HTMLInputElement} */
    const tick = h("input", {
      type: "checkbox",
      checked: allowed,
      onchange: () => reporting(send)(),
    });
    return field(label, tick);
  });
  return h("fieldset", {}, h("legend", {}, "The coach, for everybody at this table"), switches);
}
