// Asking the coach, who may first have to warm up, and putting his figures into words.

import { get } from "../kit/api.js";
import { sleep } from "../kit/pace.js";

/**
 * @import { Sending } from "../kit/api.js"
 * @import { Source } from "./messages.js"
 */

export const WARMING_UP = "The coach is warming up. The first time, that can take a minute.";
const AGAIN_MS = 700;

/** @param {string} path @param {Sending & {signal: AbortSignal}} sending @param {() => void} waiting */
export async function askOnceWarm(path, sending, waiting) {
  for (;;) {
    const answer = await get(path, sending);
    if (!answer.warming_up) return answer;
    waiting();
    await sleep(AGAIN_MS, sending.signal);
  }
}

/** Only a certainty shows as one. @param {number} chance @param {number} digits */
export function percent(chance, digits = 0) {
  const least = 10 ** -digits;
  if (chance > 0 && 100 * chance < least / 2) return `<${least}%`;
  if (chance < 1 && 100 * chance >= 100 - least / 2) return `>${100 - least}%`;
  return `${(100 * chance).toFixed(Number.isInteger(chance) ? 0 : digits)}%`;
}

/** @param {Source} source @param {number} error */
export function trust(source, error) {
  if (source === "exact") return "Exact, for best play.";
  const points = Math.max(1, Math.round(200 * error));
  return `${source === "network" ? "The marshal’s estimate" : "Estimated by playing on"}, ±${points}.`;
}
