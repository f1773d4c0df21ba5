// Shotgun Slade, as the pages see it.

import { svg } from "../lib/dom.js";
import { printedBoard } from "./board.js";
import { SladeControls } from "./controls.js";
import { COLOURS, Cross, SPINNER } from "./cross.js";
import { guide, ownRules } from "./guide.js";
import { glass, marble } from "./marble.js";
import { sladeOptions } from "./options.js";
import { dollars } from "./players.js";
import { SladeScene } from "./scene.js";
import { Spinner } from "./spinner.js";

/** @type {import("../games.js").Game} */
export const slade = {
  name: "slade",
  title: "Shotgun Slade",
  tagline: "The marble race of 1960 · 2 to 4 players",
  blurb: "Run your outlaws round the board and into jail, and send the others back to the start.",
  guide,
  ownRules,
  helps: { spin: "Spin for me", forced: "Make forced moves" },
  realDice: "Real dice: we type in our own spins",
  purses: ({ purses = {} }) => Object.entries(purses).map(([seat, sum]) => [seat, dollars(sum)]),
  poster,
  firstSeat: () => "red",
  options: sladeOptions,
  scene: (board, pace) => new SladeScene(board, pace),
  controls: (scene) => new SladeControls(scene),
};

function poster() {
  const cross = new Cross({ track: 56, entrance: 54, marbles: 4 });
  const race = {
    red: [6, 21, "j4"],
    blue: [2, 34, "j3", "j4"],
    green: [9, 51],
    yellow: [0, 23, "j4"],
  };
  const marbles = Object.entries(race).flatMap(([colour, holes]) =>
    holes.map((hole) => marble(colour, cross.at(colour, hole), cross.radius)),
  );
  const spinner = new Spinner([0, 0], SPINNER);
  spinner.show(6);
  const board = [printedBoard(cross, Object.keys(COLOURS)), spinner.element, ...marbles];
  return svg(
    "svg",
    { class: "picture cross", viewBox: "-7.6 -2.85 15.2 5.7", "aria-hidden": "true" },
    glass(),
    svg("g", { transform: "rotate(-8)" }, board),
  );
}
