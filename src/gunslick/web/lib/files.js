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

/** @param {File} file @returns {Promise<string>} */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // The address of an empty file may lack its comma.
    reader.onload = () => resolve(`${reader.result}`.replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Error(`${file.name}: The file cannot be read`));
    reader.readAsDataURL(file);
  });
}

/** @param {string} label @param {(file: File) => Promise<unknown>} use */
export function fileButton(label, use) {
  return filesButton(label, false, ([file]) =>
    use(file).catch((error) => {
      throw new Error(`${file.name}: ${messageOf(error)}`);
    }),
  );
}

/** @param {string} label @param {boolean} multiple @param {(files: File[]) => Promise<unknown>} use */
export function filesButton(label, multiple, use) {
  const onchange = reporting(async () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be chosen again, once mended
    if (files.length) await use(files);
  });
  const input = h("input", { type: "file", hidden: true, multiple, onchange });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
