// A race's guide, in the terms of its own table.

import { counted, listed } from "../lib/words.js";

/** @import { SladeBoard as Board } from "api" */

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** @param {Board} board @returns {[string, string][]} */
export function guide(board) {
  return [
    [
      "Fill your jail first.",
      "Your marbles wait in your corner, go once round the track, and end in the jail of your colour.",
    ],
    ["Spin.", `Tap the spinner. ${entering(board)} ${sixes(board)}`],
    [
      "Pick a marble.",
      "Those that can move light up, and a ring shows where each would land. Tap either, or press its number.",
    ],
    [
      "Tough Luck!",
      `Land on a rival and he starts over. ${jumping(board)} Jail takes an exact count.`,
    ],
    [
      "Set your pace.",
      "Under your moves you can speed things up and have the spinning done for you. The curved arrow takes a move back.",
    ],
  ];
}

/** @param {Board} board */
export function ownRules(board) {
  const { marbles, track, entrance, colours, opposite } = board;
  const pairs = colours.slice(0, 2).map((seat) => `${seat} with ${opposite[seat]}`);
  return [
    `${counted(marbles, "marble")} each, on a track of ${track} holes. The last before jail is ${entrance}.`,
    entering(board),
    sixes(board),
    jumping(board),
    board.must_enter && "You must start a marble when you can.",
    board.must_clear_start && "You must clear Start while marbles wait.",
    board.partners && `Partners play together: ${listed(pairs)}.`,
    board.partners && `Partners ${board.partner_safe ? "cannot" : "can"} send each other back.`,
    board.money && "It is played for money: antes, fines and a pot.",
  ].filter((line) => typeof line === "string");
}

/** @param {Board} board */
function entering({ enter_on }) {
  return `A ${EITHER.format([...new Set(enter_on)].sort().map(String))} puts a marble in Start.`;
}

/** @param {Board} board */
function sixes({ six_limit }) {
  if (six_limit === null) return "A 6 spins again, however often it comes.";
  if (six_limit === 1) return "A 6 is void, and costs you a turn.";
  const ordinal = ORDINALS[six_limit - 1];
  const which = ordinal ? `a ${ordinal} 6 in a row` : `the last of ${six_limit} in a row`;
  return `A 6 spins again, but ${which} is void, and costs you a turn.`;
}

/** @param {Board} board */
function jumping({ jump_own }) {
  return `You ${jump_own ? "may" : "cannot"} jump your own marbles.`;
}
