// The game on the pad. Its entries live in this browser, and the server works out the rest.

import { post } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

/**
 * @import { Aiming as Aim, PadOdds as Volley, Tally } from "api"
 * @typedef {{scenario: object | string, entries: string[], taps: number[]}} Kept
 */

const KEY = "pad";
const OFFERED = "pad:offered";
const PATIENCE_MS = 15_000;
const OVERTAKEN = "The game went on in another tab, so this was not entered.";

export class Sheet {
  /** Called after every change. */
  changed = () => {};
  /** Called when another tab turns out to have written on the pad. */
  overtaken = () => {};
  /** Whether the browser had room for the last change. */
  stored = true;
  /** What the storage held when this tab last read or wrote it. */
  #basis = "";

  /** @param {Tally} tally @param {number[]} taps How many entries there were before each. */
  constructor(tally, taps) {
    this.tally = tally;
    this.taps = taps;
  }

  static get isKept() {
    return Boolean(recall(KEY));
  }

  static forget() {
    remember(KEY, null);
  }

  static async resume() {
    /** @type {Kept} */
    const kept = recall(KEY);
    const { scenario, entries, taps = [] } = kept;
    const sheet = new Sheet(await ask({ scenario, entries }), taps);
    sheet.#basis = JSON.stringify(kept);
    // With no room in the storage it was recalled from this tab's memory alone.
    if (!sheet.#isOvertaken) sheet.stored = remember(KEY, kept);
    return sheet;
  }

  /** @param {object | string} scenario */
  static async begin(scenario) {
    const sheet = new Sheet(await ask({ scenario }), []);
    sheet.#keep();
    return sheet;
  }

  /** One tap's worth, which one undo takes back. @param {string[]} add */
  async enter(...add) {
    const { entries } = this.tally;
    await this.#revise({ entries, add }, [...this.taps, entries.length]);
  }

  async undo() {
    const entries = this.tally.entries.slice(0, this.taps.at(-1) ?? 0);
    await this.#revise({ entries }, this.taps.slice(0, -1));
  }

  /** @param {Aim} aim @param {AbortSignal} signal @returns {Promise<Volley[]>} */
  async odds(aim, signal) {
    const { scenario, entries } = this.tally;
    return (await post("pad", { body: { scenario, entries, aim }, signal })).odds;
  }

  /** Calls back when another tab has written on the pad. @param {() => void} act @param {AbortSignal} signal */
  static whenChangedElsewhere(act, signal) {
    addEventListener("storage", ({ key }) => key?.endsWith(`:${KEY}`) && act(), { signal });
  }

  /** Nothing changes here unless the server has answered. @param {object} wish @param {number[]} taps */
  async #revise(wish, taps) {
    const tally = await ask({ scenario: this.tally.scenario, ...wish });
    if (this.#isOvertaken) {
      this.overtaken();
      throw new Error(OVERTAKEN);
    }
    this.tally = tally;
    this.taps = taps;
    this.#keep();
    this.changed();
  }

  get #isOvertaken() {
    return JSON.stringify(recall(KEY)) !== this.#basis;
  }

  #keep() {
    const { scenario, entries } = this.tally;
    const kept = { scenario, entries, taps: this.taps };
    this.#basis = JSON.stringify(kept);
    this.stored = remember(KEY, kept);
  }
}

/** @param {object} body @returns {Promise<Tally>} */
function ask(body) {
  return post("pad", { body, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** What the umpire has on the table, and so enters himself. @returns {{cards: boolean, dice: boolean}} */
export function realThings() {
  return { cards: false, dice: false, ...recall("pad:real") };
}

/** @param {Partial<ReturnType<typeof realThings>>} changes */
export function changeRealThings(changes) {
  remember("pad:real", { ...realThings(), ...changes });
}

/** Goes to the pad, which takes the scenario up. @param {object} scenario */
export function offerToThePad(scenario) {
  remember(OFFERED, scenario);
  location.hash = "#/pad/offered";
}

export function theOffer() {
  return recall(OFFERED);
}

/** The offer is taken only once, so that a reload does not begin it again. */
export function withdrawTheOffer() {
  remember(OFFERED, null);
  if (location.hash === "#/pad/offered") history.replaceState(null, "", "#/pad");
}
