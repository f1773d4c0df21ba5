// The options of a race, in plain words.

import { field, fill, h, select, set, times } from "../kit/dom.js";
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
  six_limit: "Which 6 in a row is void",
};
const FACES = "Spins that start a marble";
const TICKS = {
  must_enter: "You must start a marble when you can",
  must_clear_start: "You must clear Start while marbles wait",
  jump_own: "You may jump your own marbles",
  partner_safe: "Partners cannot send each other back",
};

/** @typedef {{min: number, max: number, step?: number, optional?: boolean}} Range */

/** What the server accepts, so that the form can say it beforehand. @param {number} track @returns {Record<string, Range>} */
export function rangesOn(track) {
  return {
    marbles: { min: 1, max: 4 },
    track: { min: 24, max: 96, step: 4 },
    entrance: { min: track / 2, max: track - 1 },
    six_limit: { min: 1, max: 100, optional: true },
  };
}

/** @param {Range} range */
function inWords({ min, max, step, optional }) {
  return `${min} to ${max}${step ? `, in steps of ${step}` : ""}${optional ? ", or blank for none" : ""}`;
}

/** @param {{presets: Record<string, Record<string, any>>}} offer @returns {import("../games.js").Options} */
export function sladeOptions({ presets }) {
  const tick = () => h("input", { type: "checkbox" });
  const numbers = controlsFor(NUMBERS, () => h("input", { type: "number", inputmode: "numeric" }));
  const ticks = controlsFor(TICKS, tick);
  const [partners, money, entering] = [tick(), tick(), times(6, tick)];
  const labels = Object.fromEntries(Object.keys(presets).map((key) => [key, PRESETS[key] ?? key]));
  const preset = select(labels, "slade", { onchange: applyPreset });

  const [, track, entrance] = numbers.map(({ input }) => input);
  const spans = numbers.map(() => h("small", "hint"));
  let entranceTyped = false;
  let ranges = rangesOn(0);

  function showRanges() {
    // A track that is half typed says nothing about the entrance.
    if (track.validity.valid) ranges = rangesOn(track.valueAsNumber);
    for (const [n, { key, input }] of numbers.entries()) {
      const { min, max, step, optional } = ranges[key];
      set(input, { min, max, step, required: !optional });
      fill(spans[n], inWords(ranges[key]));
    }
  }

  /** @param {HTMLInputElement} input @param {string} problem @returns {never} */
  function refuse(input, problem) {
    houseRules.open = true;
    input.focus();
    throw new Error(problem);
  }

  /** @param {string[]} colours */
  function check(colours) {
    for (const { key, label, input } of numbers) {
      if (!input.validity.valid)
        refuse(input, `${label}: enter a whole number from ${inWords(ranges[key])}`);
    }
    const voidsEverySix = numbers.some(
      ({ key, input }) => key === "six_limit" && input.valueAsNumber === 1,
    );
    if (!entering.slice(0, voidsEverySix ? -1 : undefined).some((input) => input.checked)) {
      refuse(
        entering[0],
        `${FACES}: tick at least one${voidsEverySix ? " besides 6, which is void" : ""}`,
      );
    }
    if (partners.checked && colours.length < Object.keys(COLOURS).length) {
      throw new Error(`Partners need four players, not ${colours.length}`);
    }
  }

  function applyPreset() {
    const switches = presets[preset.value];
    for (const { key, input } of numbers) input.value = switches[key] ?? "";
    for (const { key, input } of ticks) input.checked = switches[key];
    for (const [face, input] of entering.entries())
      input.checked = switches.enter_on.includes(face + 1);
    entranceTyped = false;
    showRanges();
  }

  // Until it is given a value of its own, the entrance keeps its distance from Start.
  entrance.addEventListener("input", () => {
    entranceTyped = entrance.value !== "";
  });
  track.addEventListener("input", () => {
    showRanges();
    if (entranceTyped || !track.validity.valid) return;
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
      "pairs ranged",
      numbers.map(({ label, input }, n) => {
        const labelled = field(label, input);
        labelled.append(spans[n]);
        return labelled;
      }),
    ),
    h("fieldset", {}, h("legend", {}, FACES), h("div", "row", faces)),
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
    check,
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
