// A glass marble, one unit in radius.

import { svg } from "../lib/dom.js";
import { disc, placed, shape } from "../lib/drawing.js";
import { emblem } from "../lib/icons.js";
import { COLOURS } from "./cross.js";

/** @import { Point } from "../lib/drawing.js" */

/** A drawing with marbles needs this once. */
export function glass() {
  /** @param {number} offset @param {string} colour @param {number} opacity */
  const stop = (offset, colour, opacity) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  return svg(
    "radialGradient",
    { id: "glass", cx: 0.36, cy: 0.3, r: 0.78 },
    stop(0, "#fff", 0.65),
    stop(0.35, "#fff", 0.05),
    stop(0.6, "#000", 0.05),
    stop(1, "#000", 0.6),
  );
}

/** @param {string} colour @param {Point} at @param {number} radius */
export function marble(colour, at, radius) {
  return svg(
    "g",
    { class: `marble ${COLOURS[colour].hue}`, transform: placed(at, radius) },
    disc("cast", [0.16, 0.22], 1),
    disc("body", [0, 0], 1),
    shape("swirl", "M-.85.45C-.3.85.1-.1.9-.3.95.3.1.5-.1.8-.4.8-.7.7-.85.45Z"),
    emblem(COLOURS[colour].emblem, [0.03, 0.06], 0.46),
    svg("circle", { r: 1, fill: "url(#glass)" }),
    svg("ellipse", { class: "glint", cy: -0.68, rx: 0.26, ry: 0.14, transform: "rotate(-34)" }),
  );
}
