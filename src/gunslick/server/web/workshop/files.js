// Opening a town, saving it, and changing it as text.

import { post, request } from "../kit/api.js";
import { closeDialogs, notify, openDialog, reporting } from "../kit/dialogs.js";
import { button, field, h } from "../kit/dom.js";
import { fileButton, saveFile } from "../kit/files.js";
import { dateAndTime } from "../kit/words.js";
import { begin, isUnchanged } from "./draft.js";
import { picturedButton } from "./icons.js";
import { idOf, nameOf } from "./names.js";
import { discard, shelve, shelved } from "./shelf.js";

/**
 * @import { Draft, Version } from "./draft.js"
 * @import { Offer, Plan } from "./messages.js"
 * @import { Shelved } from "./shelf.js"
 */

const MAP_FILE = /\.(dd2vtt|df2vtt|uvtt)$/i;

/** @param {Draft} draft @param {Offer} offer */
export async function openChooser(draft, offer) {
  const square = h("input", { type: "number", min: 0.1, step: 0.1, value: 1 });

  /** @param {Version} version */
  function take(version) {
    const [old, name] = [draft.version, nameOf(draft.plan)];
    draft.replace(version);
    closeDialogs();
    if (isUnchanged(old)) return;
    shelve(old).then(
      () => notify(`${name} is kept under Open.`),
      () => notify(`There is no room to keep ${name}. Undo brings it back, to save to a file.`),
    );
  }

  /** @param {File} body */
  async function importMap(body) {
    const name = body.name.replace(/\.\w+$/, "");
    const query = new URLSearchParams({ name, inches_per_square: square.value || "1" });
    const { document, notes } = await post(`workshop/maps?${query}`, { body });
    take(begin(document));
    /** @param {string} note */
    const item = (note) => h("li", {}, note);
    if (notes.length) openDialog("The map is in", h("ul", "stack", notes.map(item)));
  }

  /** @param {File} file */
  async function openFile(file) {
    if (MAP_FILE.test(file.name)) return importMap(file);
    const [{ document, commented }, bytes] = await Promise.all([read(file), file.arrayBuffer()]);
    take(begin(document, { file: { name: file.name, town: document.name, bytes }, commented }));
  }

  const towns = Object.entries(offer.towns).map(([key, name]) => {
    const open = async () => {
      const file = await (await request("GET", `workshop/towns/${key}`)).blob();
      await openFile(new File([file], `${key}.toml`));
    };
    return button(name, reporting(open));
  });
  const others = (await shelved()).filter(({ origin }) => origin.id !== draft.version.origin.id);
  const blank = button("An empty table", () => take(begin(offer.blank)), "primary");
  openDialog(
    "Open a town",
    h("h3", {}, "Start from"),
    h("div", "row", blank, towns),
    h("h3", {}, "From a file"),
    h("div", "row", fileButton("Open a scenario file", openFile)),
    h(
      "div",
      "row link",
      fileButton("Import a Universal VTT map", importMap),
      field("Inches a square", square),
    ),
    others.length > 0 && [
      h("h3", {}, "Your other drafts"),
      h(
        "ul",
        "stack",
        others.map((other) => shelfRow(other, take)),
      ),
    ],
  );
}

/** @param {Shelved} version @param {(version: Version) => void} take */
function shelfRow(version, take) {
  const name = nameOf(version.plan);
  const forGood = reporting(() => discard(version).then(() => row.remove()));
  const ask = () => remove.replaceWith(button("Delete for good", forGood, "primary"));
  const remove = picturedButton("Remove", ask, `Delete ${name}`);
  const open = button(name, () => take(version));
  const row = h("li", "shelved", open, h("span", "hint", dateAndTime(version.when)), remove);
  return row;
}

/** @param {Blob} body @returns {Promise<{document: Plan, commented?: string}>} */
function read(body) {
  return post("workshop/drafts", { body });
}

/** @param {Plan} scenario @param {Version} version */
function written(scenario, { origin: { commented } }) {
  return request("POST", "workshop/files", { body: { scenario, commented } });
}

/** A file that was only looked at goes back byte for byte. @param {Draft} draft */
export async function save({ version, document }) {
  const { file } = version.origin;
  if (file && isUnchanged(version)) return saveFile(new Blob([file.bytes]), file.name);
  const name = file && file.town === document.name ? file.name : `${fileName(document)}.toml`;
  saveFile(await (await written(document, version)).blob(), name);
}

/** @param {Plan} plan */
export function fileName(plan) {
  return idOf(plan.name) || "town";
}

/** For keys that have no field. @param {Draft} draft @param {string} [problem] */
export async function openText(draft, problem) {
  const text = await (await written(draft.plan, draft.version)).text();
  const area = h("textarea", { class: "source", spellcheck: "false", "aria-label": "TOML" }, text);
  const apply = reporting(async () => {
    if (area.value !== text) {
      const { document: plan, commented } = await read(new Blob([area.value]));
      // The change may be to a comment alone, so the file that was opened will no longer do.
      draft.replace({ origin: { ...draft.version.origin, opened: "", commented }, plan });
    }
    closeDialogs();
  });
  const parts = [problem && h("p", "caution", problem), area];
  const done = h("div", "row", button("Apply", apply, "primary"));
  openDialog("The town as text", ...parts, done).classList.add("wide");
}
