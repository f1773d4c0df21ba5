// The fields for a race's house rules. The server gives their labels and ranges.

import { field, fill, h, set, times } from "../lib/dom.js";

/**
 * @import { FormField as Field } from "api"
 * @typedef {Record<string, any>} Switches
 */

const NUMBERS = ["marbles", "track", "entrance", "six_limit"];
const TICKS = ["must_enter", "must_clear_start", "jump_own", "partner_safe"];
const MAY_BE_BLANK = "six_limit";

export class HouseRules {
  #numbers = keyed(NUMBERS, () => h("input", { type: "number", inputmode: "numeric" }));
  #ranges = keyed(NUMBERS, () => h("small", "hint"));
  #ticks = keyed(TICKS, tick);
  #faces = times(6, tick);
  /** @type {number | undefined} How far the entrance stays short of a lap, until it is typed in. */
  #shortBy;

  /** @param {Record<string, Field>} fields */
  constructor(fields) {
    this.fields = fields;
    const numbers = NUMBERS.map((key) => {
      this.#limit(key, fields[key]);
      const labelled = field(fields[key].label ?? key, this.#numbers[key]);
      labelled.append(this.#ranges[key]);
      return labelled;
    });
    const faces = this.#faces.map((input, face) => field(String(face + 1), input));
    this.element = h(
      "details",
      {},
      h("summary", {}, "House rules"),
      h("div", "pairs ranged", numbers),
      h("fieldset", {}, h("legend", {}, fields.enter_on.label), h("div", "row", faces)),
      TICKS.map((key) => field(fields[key].label ?? key, this.#ticks[key])),
    );
    this.#numbers.track.addEventListener("input", () => this.#followTrack());
    this.#numbers.entrance.addEventListener("input", () => {
      this.#shortBy = undefined;
    });
  }

  /** @param {Switches} switches */
  show(switches) {
    for (const key of NUMBERS) this.#numbers[key].value = switches[key] ?? "";
    for (const key of TICKS) this.#ticks[key].checked = switches[key];
    for (const [face, input] of this.#faces.entries()) {
      input.checked = switches.enter_on.includes(face + 1);
    }
    this.#shortBy = switches.track - switches.entrance;
    this.#followTrack();
  }

  /** Throws if a field is out of its range. @returns {Switches} */
  read() {
    for (const [key, input] of Object.entries(this.#numbers)) {
      const range = this.#ranges[key].textContent;
      if (!input.validity.valid) this.#refuse(key, input, `enter a whole number from ${range}`);
    }
    const enter_on = this.#faces.flatMap((input, face) => (input.checked ? face + 1 : []));
    if (!enter_on.length) this.#refuse("enter_on", this.#faces[0], "tick at least one");
    return {
      ...keyed(NUMBERS, (key) => this.#numbers[key].valueAsNumber || null),
      ...keyed(TICKS, (key) => this.#ticks[key].checked),
      enter_on,
    };
  }

  /** A track that is half typed says nothing about the entrance. */
  #followTrack() {
    const { track, entrance } = this.#numbers;
    if (!track.validity.valid) return;
    const holes = track.valueAsNumber;
    this.#limit("entrance", { min: holes / 2, max: holes - 1 });
    if (this.#shortBy !== undefined) entrance.value = String(holes - this.#shortBy);
  }

  /** @param {string} key @param {Omit<Field, "label">} range */
  #limit(key, { min, max, step = 1 }) {
    set(this.#numbers[key], { min, max, step, required: key !== MAY_BE_BLANK });
    const more = step > 1 ? `, in steps of ${step}` : key === MAY_BE_BLANK && ", or blank";
    fill(this.#ranges[key], `${min} to ${max}`, more);
  }

  /** @param {string} key @param {HTMLInputElement} input @param {string} cure */
  #refuse(key, input, cure) {
    this.element.open = true;
    input.focus();
    throw new Error(`${this.fields[key].label ?? key}: ${cure}`);
  }
}

export function tick() {
  return h("input", { type: "checkbox" });
}

/** @template T @param {string[]} keys @param {(key: string) => T} make */
function keyed(keys, make) {
  return Object.fromEntries(keys.map((key) => [key, make(key)]));
}
