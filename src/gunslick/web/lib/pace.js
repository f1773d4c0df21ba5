// The clock of all animation: it follows the speed setting, and can be hurried or cut short.

import { settings } from "./memory.js";

/** @type {Record<string, {label: string, stretch: number}>} */
export const SPEEDS = {
  slow: { label: "Slow speed", stretch: 1.6 },
  normal: { label: "Normal speed", stretch: 1 },
  fast: { label: "High speed", stretch: 0.45 },
  instant: { label: "No animation", stretch: 0 },
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Pace {
  hurried = false;
  #cuts = 0;

  /** How many times longer than usual things take, by the setting alone. */
  get stretch() {
    return (SPEEDS[settings().speed] ?? SPEEDS.normal).stretch;
  }

  get skipping() {
    return this.hurried || document.hidden || this.stretch === 0;
  }

  /** End whatever is running. */
  cut() {
    this.#cuts++;
  }

  /** @param {number} ms */
  pause(ms) {
    return this.#run(ms, () => {});
  }

  /**
   * With reduced motion the end is shown at once, and stays long enough to be seen.
   * @param {number} ms @param {(share: number) => void} draw
   */
  async animate(ms, draw) {
    if (!reducedMotion.matches) return this.#run(ms, draw);
    draw(1);
    await this.pause(ms / 2);
  }

  /** @param {number} ms @param {(share: number) => void} draw */
  async #run(ms, draw) {
    const [start, length, cuts] = [performance.now(), ms * this.stretch, this.#cuts];
    while (!this.skipping && cuts === this.#cuts && performance.now() - start < length) {
      draw(Math.min(1, (performance.now() - start) / length));
      await nextFrame();
    }
    draw(1);
  }
}

/** A tab that gets hidden is given no more frames, so a timer stands by. */
function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });
}

/** @param {number} ms @param {AbortSignal} signal */
export async function sleep(ms, signal) {
  if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
