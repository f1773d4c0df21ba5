// The buttons for what a man can do. Those that cost him the same stand together.

import { button, h } from "../lib/dom.js";

/**
 * @typedef {object} Deed
 * @property {string} label
 * @property {() => void} act
 * @property {string} [action] The rules' word for it.
 * @property {number} [rank] The lower, the likelier: see offers.js.
 * @property {string | null} [caution]
 * @property {string} [remark] Beside the label, as "wins!".
 * @property {boolean} [urged]
 * @property {string[]} [things] Those on the map that it is about.
 * @property {Record<string, import("../lib/dom.js").Value>} [attributes]
 */

/** A row for each cost, in the order in which the deeds come. @param {Deed[]} deeds @param {Deed[]} above Their costs need not be spelt out again. */
export function deedRows(deeds, kind = "row", above = []) {
  const cautions = new Set(deeds.map(({ caution }) => caution ?? null));
  return [...cautions].map((caution) => {
    const buttons = deeds.filter((deed) => (deed.caution ?? null) === caution).map(deedButton);
    if (!caution) return h("div", kind, buttons);
    const attributes = { class: `${kind} cautioned`, role: "group", "aria-label": caution };
    const told = above.some((deed) => deed.caution === caution);
    return h("div", attributes, !told && h("span", "caution", caution), buttons);
  });
}

/** @param {Deed} deed */
export function deedButton({ label, remark, act, urged, attributes }) {
  const words = remark ? [label, " ", h("em", {}, remark)] : label;
  return button(words, act, { class: urged && "primary", ...attributes });
}
