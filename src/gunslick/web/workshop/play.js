// Taking the town to a table: online, on paper, or beside real miniatures.

import { openNewTable } from "../front/new-table.js";
import { request } from "../lib/api.js";
import { openDialog, reporting } from "../lib/dialogs.js";
import { button, field, fill, h, select } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { offerToThePad } from "../pad/sheet.js";
import { showdown } from "../showdown/game.js";
import { fileName } from "./files.js";
import { nameOf } from "./names.js";
import { scenarioOf } from "./paths.js";
import { seatsOf } from "./scenery.js";

/**
 * @import { Checks } from "./checks.js"
 * @import { Editor } from "./editor.js"
 */

const PAPERS = { a4: "A4", letter: "Letter" };
const USES_LETTER = /-(US|CA|MX|PH)\b/;

/** @param {Editor} editor @param {Checks} checks */
export async function play({ document: scenario }, checks) {
  await checks.insist();
  const options = () => ({
    fields: [],
    seats: () => seatsOf(scenario),
    read: () => ({ scenario }),
  });
  await openNewTable({ ...showdown, title: nameOf(scenario), options });
}

/** @param {Editor} editor @param {Checks} checks */
export function openPrinting(editor, checks) {
  const paper = select(PAPERS, USES_LETTER.test(navigator.language) ? "letter" : "a4");
  const tiles = h("input", { type: "checkbox", checked: true });
  const status = h("p", { class: "hint", role: "status" });

  /** @param {string} route @param {object} body @param {string} name */
  async function fetchKit(route, body, name) {
    fill(status, "Laying out the pages…");
    const response = await request("POST", route, { body }).finally(() => fill(status));
    saveFile(await response.blob(), `${name}-kit.pdf`);
    fill(status, JSON.parse(response.headers.get("x-kit-notes") ?? "[]").join(" "));
  }

  const town = reporting(async () => {
    await checks.insist();
    const route = `kits/showdown?paper=${paper.value}&tiles=${tiles.checked}`;
    await fetchKit(route, { scenario: editor.document }, fileName(editor.draft));
  });
  const slade = reporting(() => fetchKit(`kits/slade?paper=${paper.value}`, {}, "shotgun-slade"));
  const pad = reporting(async () => {
    await checks.insist();
    offerToThePad(scenarioOf(editor.draft));
  });
  openDialog(
    "For a real table",
    h("p", {}, "The kit is a PDF with the decks, a roster, the hit table, the rules and the map."),
    field("Paper", paper),
    field("Also the map at true scale, in tiles", tiles),
    h(
      "div",
      "row",
      button("This town’s kit", town, "primary"),
      button("Shotgun Slade’s kit", slade),
    ),
    status,
    h("p", {}, "Or let a phone draw the cards, count the rounds and give the odds."),
    h("div", "row", button("Umpire’s pad for this town", pad)),
    h("p", "hint", "For another device, save the town and open its file in the pad there."),
  );
}
