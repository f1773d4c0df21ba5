// A town and all who are in it, as a small picture that does nothing.

import { svg } from "../lib/dom.js";
import { Cast } from "./cast.js";
import { Pieces } from "./pieces.js";
import { Town } from "./town.js";

/** @import { ShowdownBoard as Board, ShowdownView as View } from "api" */

/** Figures are as large as on a map this many pixels wide. */
const PIXELS = 420;

/** @param {Board} board @param {View} view */
export function townPicture(board, view) {
  const town = new Town(board);
  const pieces = new Pieces(new Cast(board), town);
  pieces.show(view, Math.max(...board.table) / PIXELS);
  town.open(
    [...Object.values(view.men), ...Object.values(view.loot)].flatMap(({ at }) => (at ? [at] : [])),
  );
  const attributes = {
    class: "town-picture",
    viewBox: `0 0 ${board.table.join(" ")}`,
    "aria-hidden": "true",
  };
  return svg("svg", attributes, town.ground, town.roofs, pieces.element);
}
