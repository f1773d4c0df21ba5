// Files to and from the player's device.

import { messageOf } from "./api.js";
import { reporting } from "./dialogs.js";
import { button, h } from "./dom.js";

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {(file: File) => Promise<unknown>} use */
export function fileButton(label, use) {
  const onchange = reporting(async () => {
    const [file] = input.files ?? [];
    input.value = ""; // so that the same file can be chosen again, once mended
    if (!file) return;
    await use(file).catch((error) => {
      throw new Error(`${file.name}: ${messageOf(error)}`);
    });
  });
  const input = h("input", { type: "file", hidden: true, onchange });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
