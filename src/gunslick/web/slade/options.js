// The options of a race, in plain words.

import { field, select } from "../lib/dom.js";
import { COLOURS } from "./cross.js";
import { HeadStarts } from "./head-start.js";
import { HouseRules, tick } from "./house-rules.js";

/** @import { SladeOffer } from "api" */

/** @type {Record<string, string>} */
const PRESETS = {
  slade: "As in the 1960 box",
  quick: "Quick: two marbles each",
  maedn: "Mensch ärgere dich nicht",
};

/** @param {SladeOffer} offer @returns {import("../games.js").Options} */
export function sladeOptions({ presets, fields }) {
  const [partners, money, rules] = [tick(), tick(), new HouseRules(fields)];
  const headStarts = new HeadStarts();
  const labels = Object.fromEntries(Object.keys(presets).map((key) => [key, PRESETS[key] ?? key]));
  const applyPreset = () => rules.show(presets[preset.value]);
  /** @type {HTMLSelectElement} */
  const preset = select(labels, "slade", { onchange: applyPreset });
  applyPreset();
  return {
    fields: [
      field("Rules", preset),
      rules.element,
      headStarts.element,
      field("Partners: Red with Green, Blue with Yellow", partners),
      field("Play for money: antes, fines and a pot", money),
    ],
    seats: () => COLOURS,
    optionalSeats: true,
    read: (colours) => {
      const switches = rules.read();
      return {
        colours,
        partners: partners.checked,
        money: money.checked,
        rules: switches,
        position: headStarts.read(colours, switches.marbles),
      };
    },
  };
}
