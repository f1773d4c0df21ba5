// Words that pop up over a drawing for a moment.

import { set, svg } from "./dom.js";
import { lettering, placed } from "./drawing.js";

/**
 * @import { Point } from "./drawing.js"
 * @import { Pace } from "./pace.js"
 * @typedef {{text: string, at: Point, size: number, ms: number, kind?: string}} Callout
 */

/** @param {SVGElement} layer @param {Pace} pace @param {Callout} callout */
export async function callOut(layer, pace, { text, at, size, ms, kind = "" }) {
  if (pace.skipping) return;
  const words = svg("g", `callout ${kind}`, lettering("", text, [0, 0], size));
  layer.append(words);
  await pace.animate(ms, (share) => {
    set(words, { transform: placed(at, Math.min(1, 0.4 + share * 5)) });
  });
  words.remove();
}
