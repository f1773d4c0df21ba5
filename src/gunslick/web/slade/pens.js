// What is written in each corner of the board: whose it is, and how his turn stands.

import { svg, times } from "../lib/dom.js";
import { lettering, placed, widthOf } from "../lib/drawing.js";
import { sitter } from "../table/people.js";
import { square } from "./board.js";
import { COLOURS } from "./cross.js";
import { dollars } from "./players.js";

/**
 * @import { SladeBoard as Board, SladeView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Cross } from "./cross.js"
 */

// A pen is drawn 10 wide.
const NAME = { width: 9, size: 1.2, least: 0.8 };
const MOST_SIXES = 5;

/** @param {Cross} cross @param {Board} board @param {View} view @param {Sitters} [company] */
export function penSigns(cross, board, view, company) {
  return board.colours.map((colour) => {
    const { at, side } = cross.pen(colour);
    const name = (company && sitter(company.seats, colour)) || COLOURS[colour].name;
    const partner = board.partners && `with ${COLOURS[board.opposite[colour]].name}`;
    const purse = view.purses && dollars(view.purses[colour]);
    return svg(
      "g",
      { class: "pen-sign", transform: placed(at, side / 10), "data-colour": colour },
      nameSign(name),
      lettering("note", [partner, purse].filter(Boolean).join(" · "), [0, -1.8], 0.8),
      news(view, colour),
    );
  });
}

/** Smaller, and then shorter, until it fits the pen. The player's card has it whole. @param {string} name */
function nameSign(name) {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  let shown = name;
  while (widthOf(shown) * NAME.least > NAME.width && letters.pop()) shown = `${letters.join("")}…`;
  return lettering("name", shown, [0, -3.3], Math.min(NAME.size, NAME.width / widthOf(shown)));
}

/** @param {View} view @param {string} colour */
function news(view, colour) {
  if (view.winners.includes(colour)) return lettering("news", "WINNER", [0, 3.1], 1.3);
  if (view.owes_turn.includes(colour)) return lettering("news", "Loses a turn", [0, 3.1], 1.05);
  if (view.turn !== colour) return null;
  if (!view.sixes) return lettering("news", "▸ to play ◂", [0, 3.1], 1.05);
  const sixes = Math.min(view.sixes, MOST_SIXES);
  return times(sixes, (n) => {
    const x = (n - (sixes - 1) / 2) * 1.9;
    return svg("g", "six", square("", [x, 3.1], 1.6, 0.3), lettering("", 6, [x, 3.1], 1.2));
  });
}
