// Figures under the thumb. The phone's own keyboard would hide the odds.

import { button, h } from "../lib/dom.js";

const LONGEST = 5;

/** @param {string} label @param {boolean} decimals @param {(typed: string) => void} changed */
export function keypad(label, decimals, changed) {
  /** @param {string} text */
  const show = (text) => {
    const [figures] = text.replace(",", ".").match(decimals ? /\d*\.?\d*/ : /\d*/) ?? [""];
    input.value = figures.slice(0, LONGEST);
    changed(input.value);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    inputmode: "none",
    autocomplete: "off",
    oninput: () => show(input.value),
  });
  /** @param {string} figure */
  const key = (figure) => button(figure, () => show(input.value + figure));
  const keys = [
    ...[..."12345"].map(key),
    button("←", () => show(input.value.slice(0, -1)), { "aria-label": "Rub out" }),
    ...[..."67890"].map(key),
    decimals && key("."),
  ];
  return {
    readout: h("label", "typed", h("span", {}, label), input),
    keys: h("div", "keys", keys),
  };
}
