// The tag beside a piece: its name, small marks for its state, and the odds of hitting it. In pixels.

import { h, svg } from "../lib/dom.js";
import { disc, lettering, placed, shape, widthOf } from "../lib/drawing.js";

/**
 * @import { Man } from "api"
 * @typedef {{kind: keyof typeof MARKS, count?: number}} Mark
 * @typedef {{kind: string, name: string, marks?: Mark[], odds?: number}} Tag
 */

export const TAG_HEIGHT = 15;
const LETTERS = 11;
const MARK = 13;
const PADDING = 3;
const DROP = "M0-6Q4.6-.5 4.6 1.6a4.6 4.4 0 0 1-9.2 0Q-4.6-.5 0-6Z";

/** Each with its meaning, for the guide, and its drawing about (0, 0). */
const MARKS = {
  wanted: { means: "wanted", draw: () => [shape("plate", "M-5.5-6h11V6h-11Z"), sign("W", 8.5)] },
  warned: { means: "warned", draw: () => [shape("plate", "M0-6.5 6.5 5.5h-13Z"), sign("!", 9, 1)] },
  down: { means: "down, for so many cards", draw: (count = 2) => [round(), sign(count, 10)] },
  wounded: {
    means: "wounded",
    draw: (count = 1) => [shape("plate", DROP), count > 1 && sign(count, 8, 1.4)],
  },
  laden: { means: "has loot", draw: () => [round(), sign("$", 10)] },
  unloaded: { means: "his gun is empty", draw: () => [round(), shape("lines", "M-3.5 3.5l7-7")] },
  aims: {
    means: "aims",
    draw: () => [round(), shape("lines", "M0-6v4M0 6V2M-6 0h4M6 0H2")],
  },
  menace: {
    means: "has a gun on your man",
    draw: () => [round(), shape("pistol", "M-4-2.4H4.4v2H-.4l-1 3.8H-4l.8-3.8Z")],
  },
  hidden: {
    means: "hidden from his rivals",
    draw: () => [round(), shape("lines", "M-4-1q4 4 8 0M0 1v2.5M-2.8 .3l-1 2M2.8 .3l1 2")],
  },
};

function round() {
  return disc("plate", [0, 0], 5.8);
}

/** @param {string | number} text @param {number} size */
function sign(text, size, y = 0.3) {
  return lettering("", text, [0, y], size);
}

export function legend() {
  const rows = Object.entries(MARKS).map(([kind, { means }]) => {
    const mark = markFigure({ kind: /** @type {Mark["kind"]} */ (kind) });
    return h("li", {}, svg("svg", { viewBox: "-8 -8 16 16", "aria-hidden": "true" }, mark), means);
  });
  return h("ul", { class: "legend", "aria-label": "The marks by a man's name" }, rows);
}

/** @param {Mark} mark */
function markFigure({ kind, count }) {
  return svg("g", `mark ${kind}`, MARKS[kind].draw(count));
}

/** @param {Man} man @param {{laden: boolean, gun: boolean}} facts @returns {Mark[]} */
export function marksOf(man, { laden, gun }) {
  if (man.out) return [];
  /** @type {[Mark["kind"], unknown][]} */
  const states = [
    ["laden", laden],
    ["down", man.down],
    ["wounded", man.wounds],
    ["wanted", man.wanted],
    ["warned", man.warned && !man.wanted],
    ["unloaded", gun && !man.rounds],
    ["aims", man.aim],
    ["hidden", man.hidden],
  ];
  return states.flatMap(([kind, state]) =>
    state ? { kind, count: typeof state === "number" ? state : undefined } : [],
  );
}

/** About (0, 0). @param {Tag} tag */
export function drawTag({ kind, name, marks = [], odds }) {
  const chance = odds === undefined ? "" : `${odds}%`;
  const [named, reckoned] = [name, chance].map(
    (text) => text && widthOf(text) * LETTERS + 2 * PADDING,
  );
  const [first, last] = [Number(named), Number(reckoned)];
  const width = first + marks.length * MARK + (marks.length ? 2 : 0) + last;
  const [left, y] = [-width / 2, -TAG_HEIGHT / 2];
  const plate = { y, height: TAG_HEIGHT, rx: 3.5 };
  const element = svg(
    "g",
    `tag ${kind}`,
    svg("rect", { x: left, width, ...plate }),
    lettering("name", name, [left + first / 2, 0], LETTERS),
    marks.map((mark, n) =>
      svg("g", { transform: placed([left + first + (n + 0.5) * MARK, 0]) }, markFigure(mark)),
    ),
    chance &&
      svg(
        "g",
        "odds",
        svg("rect", { x: -left - last, width: last, ...plate }),
        lettering("", chance, [-left - last / 2, 0], LETTERS),
      ),
  );
  return { element, width };
}
