// Where the holes of the cross lie, for a track of any length. Red's arm points down.

import { times } from "../lib/dom.js";
import { distance } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Colours } from "../lib/icons.js"
 * @import { SladeBoard as Board } from "api"
 * @typedef {number | string} Hole As its colour counts: 0 is Start, "j1" the first of the jail.
 */

/** @type {Record<string, Colours>} In the order of play. */
export const COLOURS = {
  red: { name: "Red", hue: "hue-red", emblem: "heart" },
  blue: { name: "Blue", hue: "hue-blue", emblem: "spade" },
  green: { name: "Green", hue: "hue-green", emblem: "club" },
  yellow: { name: "Yellow", hue: "hue-yellow", emblem: "diamond" },
};

/** From the centre to the tip of an arm. */
export const ARM = 7;
export const SPINNER = 1.85;

const ORDER = Object.keys(COLOURS);
const JAIL_ENDS = 2.65;

export class Cross {
  /** @param {Pick<Board, "track" | "entrance" | "marbles">} board */
  constructor({ track, entrance, marbles }) {
    this.quarter = track / 4;
    const steps = Math.ceil(this.quarter / 2);
    const [halfWidth, step] = [Math.round(steps * 0.3), ARM / steps];
    const corner = quarterOf(steps, halfWidth, this.quarter % 2 === 1);
    /** Clockwise from red's entrance, which is always the middle of his arm's tip. */
    this.holes = ORDER.flatMap((_, place) =>
      corner.map(([x, y]) => turned([x * step, y * step], place)),
    );
    this.entranceToStart = track - entrance;
    this.marbles = marbles;
    this.jailStep = Math.min(step, 1.2, (ARM - JAIL_ENDS) / marbles);
    this.radius = 0.42 * Math.min(step, this.jailStep);
    this.halfWidth = halfWidth * step;
  }

  /** @param {string} colour @param {Hole} hole @returns {Point} */
  at(colour, hole) {
    const place = ORDER.indexOf(colour);
    if (typeof hole === "string") {
      return turned([0, ARM - Number(hole.slice(1)) * this.jailStep], place);
    }
    return this.holes[(place * this.quarter + this.entranceToStart + hole) % this.holes.length];
  }

  /** The corner in which a colour's marbles wait: the one nearest its Start. @param {string} colour */
  pen(colour) {
    const [inner, outer] = [this.halfWidth + this.radius + 0.45, ARM + 0.62];
    const middle = (inner + outer) / 2;
    const start = this.at("red", 0);
    const [corner] = [0, 1, 2, 3].sort(
      (a, b) =>
        distance(turned([-middle, middle], a), start) -
        distance(turned([-middle, middle], b), start),
    );
    const at = turned([-middle, middle], corner + ORDER.indexOf(colour));
    return { at, side: outer - inner };
  }

  /** @param {string} colour @param {number} place @returns {Point} */
  waitingAt(colour, place) {
    const { at, side } = this.pen(colour);
    const gap = Math.max(side * 0.225, 2.04 * this.radius);
    return [at[0] + (place - (this.marbles - 1) / 2) * gap, at[1] + side * 0.03];
  }
}

/** By so many quarters, clockwise. @param {Point} at @param {number} quarters @returns {Point} */
export function turned([x, y], quarters) {
  return quarters ? turned([-y, x], quarters - 1) : [x, y];
}

/**
 * From the tip of the bottom arm to just short of the left arm's, in steps.
 * A quarter with an odd number of holes has none in its inner corner.
 * @param {number} steps @param {number} half @param {boolean} odd
 */
function quarterOf(steps, half, odd) {
  const length = steps - half;
  return /** @type {Point[]} */ ([
    ...times(half, (n) => [-n, steps]),
    ...times(length, (n) => [-half, steps - n]),
    ...times(length, (n) => [-half - n, half]).slice(odd ? 1 : 0),
    ...times(half, (n) => [-steps, half - n]),
  ]);
}
