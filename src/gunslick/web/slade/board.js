// The printed board: track, Starts, arrows, jails and pens.

import { svg, times } from "../lib/dom.js";
import { bearing, between, disc, lettering, placed, shape, through } from "../lib/drawing.js";
import { emblem } from "../lib/icons.js";
import { ARM, COLOURS } from "./cross.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Cross } from "./cross.js"
 */

/** From the centre to the edge of the board. */
export const EDGE = ARM + 1.3;

/** @param {Cross} cross @param {string[]} seated */
export function printedBoard(cross, seated) {
  const { holes, radius } = cross;
  const round = `${through(holes)}Z`;
  const arrows = holes.map((at, n) => arrow("way", at, holes[(n + 1) % holes.length], radius));
  return svg(
    "g",
    {},
    square("plank", [0, 0], 2 * EDGE, 0.5),
    square("print", [0, 0], 2 * EDGE - 0.5, 0.3),
    shape("inside", round),
    svg("path", { class: "trail-edge", d: round, "stroke-width": radius * 2.9 }),
    svg("path", { class: "trail", d: round, "stroke-width": radius * 2.6 }),
    arrows,
    Object.keys(COLOURS).map((colour) => home(cross, colour, seated.includes(colour))),
    holes.map((at) => hole(at, radius)),
  );
}

/** @param {string} kind @param {Point} middle @param {number} side @param {number} rx */
export function square(kind, [x, y], side, rx) {
  const corner = { x: x - side / 2, y: y - side / 2 };
  return svg("rect", { class: kind, ...corner, width: side, height: side, rx });
}

/** All that bears one colour. @param {Cross} cross @param {string} colour @param {boolean} seated */
function home(cross, colour, seated) {
  const { radius } = cross;
  const [start, pen] = [cross.at(colour, 0), cross.pen(colour)];
  return svg(
    "g",
    { class: `home ${COLOURS[colour].hue} ${seated ? "" : "unseated"}`, "data-colour": colour },
    square("pen", pen.at, pen.side, 0.3),
    emblem(COLOURS[colour].emblem, pen.at, pen.side * 0.38),
    seated && times(cross.marbles, (place) => hole(cross.waitingAt(colour, place), radius)),
    jail(cross, colour),
    disc("start", start, radius * 1.32),
    seated && startSign(start, cross.at(colour, 1), radius),
  );
}

/** Drawn for an arm that points down, then turned. @param {Cross} cross @param {string} colour */
function jail(cross, colour) {
  const { radius, marbles, jailStep } = cross;
  const quarters = Object.keys(COLOURS).indexOf(colour);
  const [door, back] = [ARM - jailStep * 0.5, ARM - jailStep * marbles - radius * 1.25];
  const half = radius * 1.4;
  const bars = times(5, (bar) => `M${(bar - 2) * half * 0.4} ${back}V${door}`);
  const word = `translate(${half + 0.24} ${(door + back) / 2}) rotate(${quarters % 3 ? -90 : 90})`;
  return svg(
    "g",
    { transform: `rotate(${quarters * 90})` },
    svg("rect", {
      class: "jail",
      x: -half,
      y: back,
      width: 2 * half,
      height: door - back,
      rx: 0.15,
    }),
    shape("bars", bars.join("")),
    svg("g", { transform: word }, lettering("jail-word", "JAIL", [0, 0], 0.32)),
    arrow("turn-in", [0, ARM], [0, ARM - jailStep], radius * 1.7),
    times(marbles, (depth) => hole(cross.at("red", `j${depth + 1}`), radius)),
  );
}

/** On the outer side of the track, pointing the way. @param {Point} start @param {Point} next @param {number} radius */
function startSign(start, next, radius) {
  const onTip = Math.max(...start.map(Math.abs)) > ARM - 0.01;
  const upright = Math.abs(start[1]) > Math.abs(start[0]);
  // On a tip the sign stands beyond the arm; elsewhere, beside it.
  const outward = onTip === upright ? [0, Math.sign(start[1])] : [Math.sign(start[0]), 0];
  const gap = radius * 1.32 + 0.24;
  /** @type {Point} */
  const at = [start[0] + outward[0] * gap, start[1] + outward[1] * gap];
  return svg(
    "g",
    {},
    arrow("turn-in", start, next, radius * 1.7),
    svg(
      "g",
      { class: "start-sign", transform: `${placed(at)} rotate(${-90 * outward[0]})` },
      svg("rect", { x: -0.78, y: -0.23, width: 1.56, height: 0.46, rx: 0.08 }),
      lettering("", "START", [0, 0], 0.33),
    ),
  );
}

/** @param {string} kind @param {Point} from @param {Point} to @param {number} size */
function arrow(kind, from, to, size) {
  const transform = `${placed(between(from, to, 0.53), size)} rotate(${bearing(from, to)})`;
  return svg("path", { class: kind, d: "M-.16-.3.2 0-.16.3Z", transform });
}

/** @param {Point} at @param {number} radius */
function hole(at, radius) {
  const bottom = disc("hole-floor", [at[0] + radius * 0.07, at[1] + radius * 0.12], radius * 0.5);
  return svg("g", {}, disc("hole", at, radius * 0.66), bottom);
}
