// The miniatures. Each stands on (0, 0), faces right, and a man is 40 tall.

import { svg } from "../lib/dom.js";
import { disc, lettering, shape } from "../lib/drawing.js";
import { emblem } from "../lib/icons.js";
import { armFigure } from "./arms.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Colours } from "../lib/icons.js"
 * @import { Man } from "api"
 * @import { Arm } from "./arms.js"
 * @typedef {Partial<Pick<Man, "prone" | "drawn" | "down" | "dead" | "out" | "captive">>} Posture
 * @typedef {Posture & {arm?: Arm, riding?: boolean, load?: SVGElement | null}} Pose He has a pistol, unless told.
 */

export const UNITS_AN_INCH = 20;
const PX_A_UNIT = { least: 0.72, most: 1.45 };
const HAT =
  "M-11-35Q-8-32.5-5-33.5L-4-40.5Q0-38.5 4-40.5L5-33.5Q8-32.5 11-35 9-30.5 0-31.2-9-30.5-11-35Z";

/** The inches that a unit takes: true to scale, within what reads well. @param {number} pixel In inches. */
export function figureUnit(pixel) {
  // Close up he grows more slowly than the town, which is what makes room in a crowd.
  const wanted = Math.min(1 / UNITS_AN_INCH, 0.85 * pixel + 0.01);
  return Math.min(PX_A_UNIT.most * pixel, Math.max(PX_A_UNIT.least * pixel, wanted));
}

/** @param {Colours} colours @param {Pose} pose */
export function manFigure(colours, pose) {
  const kind = `figure ${colours.hue}`;
  if (pose.dead) return svg("g", kind, grave());
  if (pose.out === "broken") return svg("g", kind, whiteFlag());
  if (pose.out === "arrested" || pose.captive) return svg("g", kind, tiedUp(colours));
  if (pose.down) return svg("g", kind, knockedDown(colours));
  if (pose.prone) return svg("g", kind, lyingProne(colours, pose));
  const legs = pose.riding
    ? shape("trousers", "M-5-14H5L6.5-7 4.5 0H8V2.5H1L1.5-7Z")
    : shape("trousers", "M-5.5-14H5.5L5.5-2.5H8V0H1.5L0-8-1.5 0H-6Z");
  const drawn = pose.drawn && pose.arm !== "none";
  const arm = drawn ? gunArm(pose) : [shape("shirt", "M4-26l4.5 2 1 9h-3.5Z"), holster(pose)];
  const load = pose.load && moved("translate(-10 -4) scale(.85)", pose.load);
  return svg("g", kind, legs, trunk(colours), head(), hat(), arm, load);
}

/** @param {Colours | undefined} saddle @param {SVGElement[] | false} cargo @param {SVGElement} [rider] */
export function horseFigure(saddle, cargo, rider) {
  return svg(
    "g",
    `figure ${saddle?.hue ?? "hue-none"}`,
    shape("mane", "M-17-23Q-26-22-24-7Q-20-11-19-19Z"),
    shape("far-leg", "M-13-13l-.5 6 2 7h3l-1.5-7 2-6ZM8-13l6 5-2 6 2.5 1 3-8-5-7Z"),
    shape(
      "coat",
      "M-14-25Q-21-24-19-14L-17-9-19 0H-15.5L-13.5-8-11-12Q-2-9 6-12L6.5 0H10L11.5-13Q16-18 17-26L22.5-23Q26-23 26-26.5L19-35 18.5-39 15.5-36Q9-33 5-25Q-4-23-14-25Z",
    ),
    shape("mane", "M15.5-36Q6-35 2.5-24.5L6-24Q10-31 16-33.5Z"),
    disc("eye", [19.5, -30.5], 0.8),
    shape("shirt", "M-9-25Q-3-23 3-25V-16H-9Z"),
    saddle && !rider && emblem(saddle.emblem, [-3, -20], 2.8),
    (cargo || []).map((piece, n) =>
      moved(`translate(${-15 - 4 * n} ${-13 - 6 * n}) scale(.9)`, piece),
    ),
    rider && moved("translate(-3 -10)", rider),
  );
}

export function sackFigure() {
  return svg(
    "g",
    "figure",
    shape(
      "burlap",
      "M-3-15-6-21-2-19.5 0-22 2.5-19.5 6-21 3-15Q12-9 9.5-2.5 8 .5 0 .5T-9.5-2.5Q-12-9-3-15Z",
    ),
    shape("cord", "M-4-15H4"),
    lettering("dollar", "$", [0, -6.5], 12),
  );
}

/** @param {Colours} colours */
function trunk(colours) {
  return [
    shape("shirt", "M-4-26l-4.5 2-1 9H-6Z"),
    shape("shirt", "M-5.5-13-6.5-25Q0-28.5 6.5-25L5.5-13Z"),
    shape("belt", "M-5.5-14.5H5.5v2.5H-5.5Z"),
    emblem(colours.emblem, [0, -19.8], 3.4),
  ];
}

function head() {
  return svg(
    "g",
    {},
    disc("skin face", [0.3, -30], 4.4),
    shape("kerchief", "M-4-27.5H4.5L1-23.5Z"),
  );
}

function hat() {
  return shape("hat", HAT);
}

/** @param {Pose} pose */
function holster({ arm }) {
  if (arm === "none" || arm === "fist") return disc("skin", [7.8, -14], 1.9);
  return shape("belt", "M4.5-14h3.5l-.5 7H5.5Z");
}

/** @param {Pose} pose */
function gunArm({ arm = "pistol" }) {
  return [
    shape("shirt", "M4-26l10 1.5v3.5l-10 .5Z"),
    ...armFigure(arm),
    disc("skin", [15, -23], arm === "fist" ? 3 : 1.9),
  ];
}

/** @param {Colours} colours @param {Pose} pose */
function lyingProne(colours, pose) {
  return [
    moved(
      "translate(-20 -6) rotate(86)",
      shape("trousers", "M-5-14H5V-2.5H7V0H-3Z"),
      trunk(colours),
    ),
    moved("translate(10 19)", head(), hat()),
    pose.drawn && moved("translate(1 19.5)", gunArm(pose)),
    pose.load && moved("translate(-10 -8) scale(.7)", pose.load),
  ];
}

/** @param {Colours} colours */
function knockedDown(colours) {
  const legs = shape("trousers", "M-5.5-14H5.5L7-2.5H9.5V0H3L0-8-3 0H-7Z");
  return [
    svg("ellipse", { class: "blood", cx: -3, cy: 0, rx: 11, ry: 3.5 }),
    moved("translate(16 -6) rotate(-90)", legs, trunk(colours), head()),
    [-21, -14, -7].map((x, n) => svg("g", "daze", emblem("star", [x, -15 - (n % 2) * 3], 2.8))),
  ].flat();
}

/** On the ground, with a rope round his arms. @param {Colours} colours */
function tiedUp(colours) {
  const rope = "M-9-22.5L7-20M-9.5-18.5L7-16.5M-9.5-15.5L6.5-14";
  return [
    shape("trousers", "M-6-4H2L9-10L15-2.5H18V0H12L8.5-4.5L4 0H-6Z"),
    moved(
      "translate(0 10)",
      trunk(colours),
      head(),
      hat(),
      shape("rope under", rope),
      shape("rope", rope),
    ),
  ];
}

/** All that is left of a man who has quit the fight. */
function whiteFlag() {
  return [
    shape("stock", "M-1 0L2-26h1.8L1 0Z"),
    shape("white", "M3.5-25q5-2.5 8 0t6 .5l-1 9.5q-3 1.5-6-1t-8 0Z"),
    moved("translate(-8 28) scale(.85)", shape("shirt", HAT)),
  ];
}

function grave() {
  return [
    shape("mound", "M-13 1Q-9-6 0-6T13 1Z"),
    shape("timber", "M-2-4V-15H-8v-4h6v-6h4v6h6v4H2V-4Z"),
    moved("translate(-2 -2) scale(.7) rotate(8)", shape("shirt", HAT)),
  ];
}

/** @param {string} transform @param {Children[]} parts */
export function moved(transform, ...parts) {
  return svg("g", { transform }, ...parts);
}
