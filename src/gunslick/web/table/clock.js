// The time that is left for the turn, counted down beside the headline.

import { h, repaint } from "../lib/dom.js";
import { timeLeft } from "../lib/words.js";

const TICK_MS = 250;
const PRESSING_SECONDS = 10;

/** @param {import("./table.js").Table} table */
export function turnClock(table) {
  const element = h("p", { class: "clock", role: "timer" });
  const ticking = setInterval(() => {
    const left = table.deadline && Math.max(0, (table.deadline - performance.now()) / 1000);
    const words = left === undefined || table.trouble ? "" : timeLeft(left);
    repaint(element, words, () => words);
    element.classList.toggle("pressing", left !== undefined && left <= PRESSING_SECONDS);
  }, TICK_MS);
  table.left.addEventListener("abort", () => clearInterval(ticking));
  return element;
}
