// Showdown at Gunslick, as the pages see it.

import { svg } from "../lib/dom.js";
import { disc, lettering, placed, shape } from "../lib/drawing.js";
import { coloursOf } from "./cast.js";
import { ShowdownControls } from "./controls.js";
import { horseFigure, manFigure, sackFigure } from "./figures.js";
import { guide, ownRules } from "./guide.js";
import { gentlestSeat, tableOptions } from "./options.js";
import { ShowdownScene } from "./scene.js";
import { legend } from "./tag.js";

/** @type {import("../games.js").Game} */
export const showdown = {
  name: "showdown",
  title: "Showdown at Gunslick",
  tagline: "The skirmish of 1981 · 1 to 3 players",
  blurb: "Two gangs ride in for one sack of gold. The She'ff waits at the bridge, with a rifle.",
  guide,
  ownRules,
  legend,
  helps: {},
  realDice: "Real dice: we type in our own cards and rolls",
  gazette: true,
  holdsSecrets: (/** @type {import("api").ShowdownView} */ { phase, men }) =>
    phase !== "over" &&
    Object.values(men).some((man) => man.hidden || (man.awaited && !man.enters_at)),
  poster,
  firstSeat: gentlestSeat,
  options: tableOptions,
  scene: (board, pace) => new ShowdownScene(board, pace),
  controls: (scene, sitting) => new ShowdownControls(scene, sitting),
};

function poster() {
  const sides = ["one", "other", "law"].map((id) => ({ id, name: id, law: id === "law" }));
  const { one, other, law } = coloursOf(sides);
  /** @param {number} x @param {number} y @param {SVGElement} figure */
  const stand = (x, y, figure, left = false) =>
    svg(
      "g",
      { transform: placed([x, y], 1.15) },
      svg("ellipse", { class: "footing", rx: 15, ry: 3 }),
      svg("g", left ? "facing left" : "facing", figure),
    );
  return svg(
    "svg",
    { class: "picture street", viewBox: "0 0 320 120", "aria-hidden": "true" },
    [shape("heavens", "M0 0h320v120H0Z"), disc("sun-disc", [160, 62], 26)],
    shape("mesa", "M70 76l22-8 8-18h26l6 16 50 6 14-14h18l8 12 30 6v10H70Z"),
    shape("dirt", "M0 76h320v44H0Z"),
    shape("front", "M0 84V22h10q24-14 48 0h12v62ZM256 84V36h12v-8h40v8h12v48Z"),
    shape(
      "opening",
      "M26 84V58h18v26ZM7 56h12v14H7Zm44 0h12v14H51ZM280 84V60h16v24Zm-18-26h11v13h-11Zm41 0h11v13h-11Z",
    ),
    [lettering("shop", "SALOON", [35, 38], 11), lettering("shop", "JAIL", [288, 44], 11)],
    stand(52, 110, horseFigure(one, false, manFigure(one, { riding: true }))),
    stand(108, 106, manFigure(one, { drawn: true })),
    stand(162, 110, sackFigure()),
    stand(216, 106, manFigure(other, { drawn: true }), true),
    stand(276, 112, manFigure(law, { drawn: true, arm: "rifle" }), true),
  );
}
