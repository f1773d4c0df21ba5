// The options of a race, in plain words.

import { field, h, select, times } from "../kit/dom.js";
import { COLOURS } from "./cross.js";

/** @type {Record<string, string>} */
const PRESETS = {
  slade: "As in the 1960 box",
  quick: "Quick: two marbles each",
  maedn: "Mensch ärgere dich nicht",
};
const NUMBERS = {
  marbles: "Marbles each",
  track: "Holes in the track",
  entrance: "Last hole before jail",
  six_limit: "Which 6 in a row is void (blank: none)",
};
const TICKS = {
  must_enter: "You must start a marble when you can",
  must_clear_start: "You must clear Start while marbles wait",
  jump_own: "You may jump your own marbles",
  partner_safe: "Partners cannot send each other back",
};

/** @param {{presets: Record<string, Record<string, any>>}} offer @returns {import("../games.js").Options} */
export function sladeOptions({ presets }) {
  const tick = () => h("input", { type: "checkbox" });
  const numbers = controlsFor(NUMBERS, () => h("input", { type: "number", inputmode: "numeric" }));
  const ticks = controlsFor(TICKS, tick);
  const [partners, money, entering] = [tick(), tick(), times(6, tick)];
  const labels = Object.fromEntries(Object.keys(presets).map((key) => [key, PRESETS[key] ?? key]));
  const preset = select(labels, "slade", { onchange: applyPreset });

  function applyPreset() {
    const switches = presets[preset.value];
    for (const { key, input } of numbers) input.value = switches[key] ?? "";
    for (const { key, input } of ticks) input.checked = switches[key];
    for (const [face, input] of entering.entries())
      input.checked = switches.enter_on.includes(face + 1);
  }

  // The entrance keeps its distance from Start as the track grows.
  const [, track, entrance] = numbers.map(({ input }) => input);
  track.step = "4";
  track.addEventListener("input", () => {
    const switches = presets[preset.value];
    entrance.value = String(track.valueAsNumber - (switches.track - switches.entrance));
  });

  applyPreset();
  const faces = entering.map((input, face) => field(String(face + 1), input));
  const houseRules = h(
    "details",
    {},
    h("summary", {}, "House rules"),
    h(
      "div",
      "pairs",
      numbers.map(({ label, input }) => field(label, input)),
    ),
    h("fieldset", {}, h("legend", {}, "Spins that start a marble"), h("div", "row", faces)),
    ticks.map(({ label, input }) => field(label, input)),
  );
  return {
    fields: [
      field("Rules", preset),
      houseRules,
      field("Partners: Red with Green, Blue with Yellow", partners),
      field("Play for money: antes, fines and a pot", money),
    ],
    seats: () => COLOURS,
    optionalSeats: true,
    read: (colours) => ({
      colours,
      partners: partners.checked,
      money: money.checked,
      rules: {
        ...Object.fromEntries(
          numbers.map(({ key, input }) => [key, input.value ? Number(input.value) : null]),
        ),
        ...Object.fromEntries(ticks.map(({ key, input }) => [key, input.checked])),
        enter_on: entering.flatMap((input, face) => (input.checked ? face + 1 : [])),
      },
    }),
  };
}

/** @param {Record<string, string>} labels @param {() => HTMLInputElement} make */
function controlsFor(labels, make) {
  return Object.entries(labels).map(([key, label]) => ({ key, label, input: make() }));
}
