// Asking the coach, who may first have to warm up, and putting his figures into words.

import { get } from "../lib/api.js";
import { sleep } from "../lib/pace.js";

/**
 * @import { WarmingUp } from "api"
 * @import { Answer, Sending } from "../lib/api.js"
 */

export const WARMING_UP = "The coach is warming up. The first time, that can take a minute.";
const AGAIN_MS = 700;

/**
 * @template {string} P @param {P} path @param {Sending & {signal: AbortSignal}} sending
 * @param {() => void} waiting @returns {Promise<Answer<`get ${P}`>>}
 */
export async function askOnceWarm(path, sending, waiting) {
  for (;;) {
    const answer = await get(path, sending);
    if (!(/** @type {Partial<WarmingUp>} */ (answer).warming_up)) return answer;
    waiting();
    await sleep(AGAIN_MS, sending.signal);
  }
}

/**
 * Only a certainty shows as one: a side that won every trial game may yet lose.
 * @param {number} chance @param {boolean} exact @param {number} digits
 */
export function percent(chance, exact, digits = 0) {
  if (exact && Number.isInteger(chance)) return `${100 * chance}%`;
  const least = 10 ** -digits;
  if (100 * chance < least) return `<${least}%`;
  if (100 * chance > 100 - least) return `>${100 - least}%`;
  return `${(100 * chance).toFixed(digits)}%`;
}
