// The buttons for what a man can do where he stands. Those that cost him the same stand together.

import { button, h } from "../lib/dom.js";

/**
 * @import { Deed as Action } from "api"
 * @typedef {{label: string, act: () => void, caution?: string | null, urged?: boolean}} Deed
 */

const PROGRESS = ["seize", "sling", "take", "free", "arrest", "leave"];

/** @param {Action} action @param {(move: string) => void} play @returns {Deed} */
export function deedOf({ move, action, label, caution }, play) {
  return { label, caution, urged: PROGRESS.includes(action), act: () => play(move) };
}

/** The free deeds in one row, and then a row under each caution. @param {Deed[]} deeds */
export function deedRows(deeds) {
  const cautions = new Set([null, ...deeds.map(({ caution }) => caution ?? null)]);
  return [...cautions].map((caution) => {
    const buttons = deeds
      .filter((deed) => (deed.caution ?? null) === caution)
      .map(({ label, act, urged }) => button(label, act, { class: urged && "primary" }));
    if (!caution) return h("div", "row", buttons);
    const attributes = { class: "row cautioned", role: "group", "aria-label": caution };
    return h("div", attributes, h("span", "caution", caution), buttons);
  });
}
