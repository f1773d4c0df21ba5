// Opening a town, and saving it.

import { post, request } from "../lib/api.js";
import { closeDialogs, notify, openDialog, reporting } from "../lib/dialogs.js";
import { button, field, h } from "../lib/dom.js";
import { fileButton, saveFile } from "../lib/files.js";
import { dateAndTime } from "../lib/words.js";
import { begin, isUnchanged } from "./editor.js";
import { picturedButton } from "./icons.js";
import { idOf, nameOf } from "./names.js";
import { discard, store, stored } from "./storage.js";
import { dropTyping } from "./text.js";
import { read, written } from "./toml.js";

/**
 * @import { Editor, Version } from "./editor.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Draft } from "./paths.js"
 * @import { Stored } from "./storage.js"
 */

const MAP_FILE = /\.(dd2vtt|df2vtt|uvtt)$/i;
/** @type {Record<string, Record<string, string>>} What a map may leave open to choice. */
const READINGS = {
  open_portals: { doors: "Read open portals as doors", windows: "Read open portals as windows" },
  objects: { cover: "Read objects as cover", walls: "Read objects as walls" },
};

/** @param {Editor} editor @param {Offer} offer */
export async function openChooser(editor, offer) {
  const square = h("input", { type: "number", min: 0.1, step: 0.1, value: 1 });

  /** @param {Version} version */
  function take(version) {
    const [old, name] = [editor.version, nameOf(editor.draft)];
    editor.replace(version);
    closeDialogs();
    if (isUnchanged(old)) return;
    store(old).then(
      () => notify(`${name} is kept under Open.`),
      () => notify(`There is no room to keep ${name}. Undo brings it back, to save to a file.`),
    );
  }

  /** @param {File} body @param {Record<string, string>} asked The readings that the user chose. */
  async function importMap(body, asked = {}) {
    const name = body.name.replace(/\.\w+$/, "");
    const query = new URLSearchParams({ name, inches_per_square: square.value || "1", ...asked });
    const { document, notes, readings } = await post(`workshop/maps?${query}`, { body });
    take(begin(document));
    const others = Object.entries(readings).flatMap(([key, chosen]) =>
      Object.entries(READINGS[key])
        .filter(([reading]) => reading !== chosen)
        .map(([reading, label]) => {
          const again = () => importMap(body, { ...readings, [key]: reading });
          return button(label, reporting(again, importMap));
        }),
    );
    tell("The map is in", notes, others);
  }

  /** @param {File} file */
  async function openFile(file) {
    if (MAP_FILE.test(file.name)) return importMap(file);
    const [opened, bytes] = await Promise.all([read(file), file.arrayBuffer()]);
    const { document, commented, notes } = /** @type {typeof opened & {document: Draft}} */ (
      opened
    );
    take(begin(document, { file: { name: file.name, town: document.name, bytes }, commented }));
    tell("The file is open", notes);
  }

  const towns = Object.entries(offer.towns).map(([key, name]) => {
    const open = async () => {
      const file = await (await request("GET", `workshop/towns/${key}`)).blob();
      await openFile(new File([file], `${key}.toml`));
    };
    return button(name, reporting(open));
  });
  const others = (await stored()).filter(({ origin }) => origin.id !== editor.version.origin.id);
  const blank = button("An empty table", () => take(begin(offer.blank)), "primary");
  const dialog = openDialog(
    "Open a town",
    h("h3", {}, "Start from"),
    h("div", "row", blank, towns),
    h("h3", {}, "From a file"),
    h("div", "row", fileButton("Open a scenario file", openFile)),
    h(
      "div",
      "row link",
      fileButton("Import a Universal VTT map", (file) => importMap(file)),
      field("Inches a square", square),
    ),
    h("p", "hint", `A map must come to ${offer.fields.table.width.range} inches a side.`),
    others.length > 0 && [
      h("h3", {}, "Your other drafts"),
      h(
        "ul",
        "stack",
        others.map((other) => storedRow(other, take)),
      ),
    ],
  );
  // Once another tab has opened or changed a town, the list is out of date.
  editor.addEventListener("change", () => dialog.close(), { once: true });
}

/** @param {string} title @param {string[]} notes @param {HTMLElement[]} choices */
function tell(title, notes, choices = []) {
  const items = notes.map((note) => h("li", {}, note));
  if (!items.length && !choices.length) return;
  openDialog(title, h("ul", "stack", items), h("div", "row", choices));
}

/** @param {Stored} version @param {(version: Version) => void} take */
function storedRow(version, take) {
  const name = nameOf(version.draft);
  const forGood = reporting(async () => {
    await discard(version);
    dropTyping(version.origin.id);
    row.remove();
  });
  const ask = () => {
    remove.replaceWith(button("Delete for good", forGood, "primary"));
    open.focus(); // the keyboard keeps its place, and one more Enter deletes nothing
  };
  const remove = picturedButton("Remove", ask, `Delete ${name}`);
  const open = button(name, () => take(version));
  const row = h("li", "shelved", open, h("span", "hint", dateAndTime(version.when)), remove);
  return row;
}

/** A file that was only looked at goes back byte for byte. @param {Editor} editor */
export async function save({ version, document }) {
  const { file } = version.origin;
  if (file && isUnchanged(version)) return saveFile(new Blob([file.bytes]), file.name);
  const name = file && file.town === document.name ? file.name : `${fileName(document)}.toml`;
  saveFile(await (await written(document, version)).blob(), name);
}

/** @param {Draft} draft */
export function fileName(draft) {
  return idOf(draft.name) || "town";
}
