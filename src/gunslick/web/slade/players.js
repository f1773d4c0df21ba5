// The cards beside the board: the pot, and each player's jail, purse, score and spins.

import { h, repaint, svg, times } from "../lib/dom.js";
import { lettering } from "../lib/drawing.js";
import { badge } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { described } from "../table/people.js";
import { COLOURS } from "./cross.js";

/**
 * @import { SladeBoard as Board, SladeView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Frame } from "../table/playback.js"
 * @import { Event } from "./scene.js"
 */

const BILL = 100;

/** @param {number} amount */
export function dollars(amount) {
  return `$${amount.toLocaleString("en-US")}`;
}

export class Players {
  #pot = h("div", "pot paper");

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.cards = board.colours.map((colour) =>
      h("div", { class: `player paper ${COLOURS[colour].hue}`, "data-seat": colour }),
    );
    const attributes = { class: "panel", "aria-label": "Players", tabindex: 0 };
    this.element = h("section", attributes, board.money && this.#pot, this.cards);
  }

  /** @param {Frame[]} frames @param {Sitters} [company] */
  show(frames, company) {
    /** @type {View} */
    const view = frames[frames.length - 1].view;
    const tallies = tally(this.board, frames);
    const { pot = 0 } = view;
    repaint(this.#pot, pot, () => [h("h2", {}, "The pot"), bills(pot)]);
    for (const [place, colour] of this.board.colours.entries()) {
      const facts = {
        who: described(company?.seats, colour),
        jailed: view.marbles[colour].filter((hole) => typeof hole === "string").length,
        won: company?.score[colour],
        owing: view.owes_turn.includes(colour),
        purse: view.purses?.[colour],
        spins: tallies[colour],
      };
      this.cards[place].classList.toggle("in-turn", view.turn === colour);
      repaint(this.cards[place], facts, () => {
        const notes = [
          `${facts.jailed} of ${this.board.marbles} in jail`,
          this.board.partners && `partner of ${COLOURS[this.board.opposite[colour]].name}`,
          facts.won !== undefined && `${counted(facts.won, "game")} won`,
          facts.owing && "loses a turn",
        ];
        return [
          h("h2", {}, badge(COLOURS[colour]), COLOURS[colour].name, h("small", {}, facts.who)),
          h("p", {}, notes.filter(Boolean).join(" · ")),
          facts.purse !== undefined && bills(facts.purse),
          chart(facts.spins),
        ];
      });
    }
  }
}

/** How often each player has spun each number. @param {Board} board @param {Frame[]} frames */
function tally(board, frames) {
  const counts = Object.fromEntries(board.colours.map((colour) => [colour, times(6, () => 0)]));
  for (const { events } of frames) {
    for (const { kind, seat, spin } of /** @type {Event[]} */ (events)) {
      if (kind === "spin") counts[seat][spin - 1]++;
    }
  }
  return counts;
}

/** @param {number[]} spins */
function chart(spins) {
  const most = Math.max(4, ...spins);
  const words = spins.map((count, face) => `${count} × ${face + 1}`).join(", ");
  const bars = spins.map((count, face) => {
    const [x, height] = [face * 32 + 36, 1 + (17 * count) / most];
    return svg(
      "g",
      {},
      svg("rect", { x: x + 2, y: 30 - height, width: 24, height, rx: 1 }),
      lettering("count", count, [x + 14, 24 - height], 10),
      lettering("face", face + 1, [x + 14, 38], 11),
    );
  });
  const attributes = { class: "tally", viewBox: "0 0 228 45", role: "img" };
  const title = lettering("count", "Spins", [16, 38], 11);
  return svg("svg", { ...attributes, "aria-label": `Spins: ${words}` }, title, bars);
}

/** One bill for each hundred dollars, fanned out. @param {number} amount */
function bills(amount) {
  const count = amount / BILL;
  const gap = Math.min(6, 112 / count);
  const fan = times(count, (n) =>
    svg(
      "g",
      { class: "bill", transform: `translate(${22 + n * gap} 13) rotate(${((n * 7) % 9) - 4})` },
      svg("rect", { x: -20, y: -10, width: 40, height: 20, rx: 1.5 }),
      svg("ellipse", { rx: 15, ry: 7 }),
      lettering("", BILL, [0, 0], 10),
    ),
  );
  const drawing = svg("svg", { viewBox: "0 0 156 26", "aria-hidden": "true" }, fan);
  return h("p", "bills", h("strong", {}, dollars(amount)), drawing);
}
