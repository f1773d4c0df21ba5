// Before a game: which scenario, and whether the cards and dice are real.

import { get } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { button, field, h } from "../lib/dom.js";
import { showdownOptions } from "../showdown/options.js";
import { changeRealThings, realThings } from "./sheet.js";

const PITCH =
  "Your miniatures stay on the table. The pad draws the cards, counts rounds and wounds, and works out each shot from the range that you measure.";

/** @param {(scenario: object | string) => Promise<void>} begin @param {AbortSignal} signal */
export async function opening(begin, signal) {
  const options = showdownOptions((await get("games", { signal })).showdown, () => {});
  const start = reporting(() => begin(/** @type {any} */ (options.read([])).scenario));
  return h(
    "main",
    "opening paper stack",
    h("h2", {}, "Umpire a showdown"),
    h("p", {}, PITCH),
    options.fields,
    realFields(() => {}),
    button("Start", start, "primary"),
  );
}

/** @param {() => void} changed */
export function realFields(changed) {
  const ticks = /** @type {const} */ (["cards", "dice"]).map((thing) => {
    const onchange = () => {
      changeRealThings({ [thing]: tick.checked });
      changed();
    };
    const tick = h("input", { type: "checkbox", checked: realThings()[thing], onchange });
    return field(`We use real ${thing}`, tick);
  });
  return h("div", "pairs", ticks);
}
