// The town as text, for those who would rather type, and for keys that are misspelt.

import { openDialog, reporting } from "../lib/dialogs.js";
import { button, fill, h, set } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { ASIDE, scenarioOf } from "./paths.js";
import { read, written } from "./toml.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {{from: string, typed: string}} Unapplied What was typed, and over which text.
 */

const KEPT = "What you type here is kept until you apply it or drop it.";
const RESUMED = "This is what you typed last time. It has not been applied.";
const OUTDATED = "The town has changed since you began to type. Apply would take that back.";

/** @param {string} id Of a draft. */
const keyTo = (id) => `draft:text:${id}`;

/** @param {string} id Of a draft. */
export function dropTyping(id) {
  remember(keyTo(id), null);
}

/** Only a key that is written once is sure to be the one meant. @param {HTMLTextAreaElement} area @param {string} key */
function goToKey(area, key) {
  const keys = [...area.value.matchAll(/([\w-]+)(?: =|\]+$)/gm)];
  const found = keys.filter(([, word]) => word === key);
  if (found.length !== 1) return;
  const { index } = found[0];
  area.focus();
  area.setSelectionRange(index, index + key.length);
  // Browsers do not scroll to a selection. The letters are of one width, and no line wraps.
  const [lines, before] = [area.value.split("\n"), area.value.slice(0, index).split("\n")];
  const widest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  area.scrollTo(
    (area.scrollWidth * before[before.length - 1].length) / widest - area.clientWidth / 2,
    (area.scrollHeight * before.length) / lines.length - area.clientHeight / 2,
  );
}

/** @param {Editor} editor @param {string} [problem] @param {string} [key] The one at fault. */
export async function openText(editor, problem, key) {
  let seen = editor.version;
  const { origin } = seen;
  const text = await (await written(scenarioOf(seen.draft), seen)).text();
  /** @type {Unapplied | null} */
  const earlier = recall(keyTo(origin.id));
  let from = earlier?.from ?? text;
  const status = h("p", { class: earlier ? "caution" : "hint", role: "status" });
  fill(status, earlier ? `${RESUMED} ${from === text ? "" : OUTDATED}` : KEPT);

  const oninput = () => {
    drop.disabled = area.value === text;
    remember(keyTo(origin.id), drop.disabled ? null : { from, typed: area.value });
  };
  const attributes = { class: "source", spellcheck: "false", "aria-label": "TOML", oninput };
  /** @type {HTMLTextAreaElement} */
  const area = h("textarea", attributes, earlier?.typed ?? text);
  const startOver = () => {
    [area.value, from] = [text, text];
    set(fill(status, KEPT), "hint");
    oninput();
  };
  const drop = button("Drop my changes", startOver, { disabled: !earlier });

  const apply = reporting(async () => {
    const typed = area.value;
    if (typed !== text) {
      const { document, commented } = await read(new Blob([typed]));
      if (editor.version.origin.id !== origin.id) {
        throw new Error("Another town was opened in another tab. This text is kept for its own.");
      }
      if (editor.version !== seen) {
        seen = editor.version;
        throw new Error("The town was changed in another tab. Apply again to take that back.");
      }
      const draft = { ...document, [ASIDE]: seen.draft[ASIDE] };
      // The change may be to a comment alone, so the file that was opened will no longer do.
      editor.replace({ origin: { ...seen.origin, opened: "", commented }, draft });
      seen = editor.version;
    }
    if (area.value !== typed) return; // more was typed while the server read it
    dropTyping(origin.id);
    dialog.close();
  });
  const parts = [problem && h("p", "caution", problem), area, status];
  const done = h("div", "row", button("Apply", apply, "primary"), drop);
  const dialog = openDialog("The town as text", ...parts, done);
  dialog.classList.add("wide");
  if (key) goToKey(area, key);
}
