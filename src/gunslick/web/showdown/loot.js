// What a piece of loot looks like. It is only paint, guessed from its name and its weight.

import { svg } from "../lib/dom.js";
import { disc, lettering, shape } from "../lib/drawing.js";
import { sackFigure } from "./figures.js";

/** @param {{name: string, heavy: boolean}} loot */
export function lootFigure({ name, heavy }) {
  if (heavy) return /sack|bag|gold|dust/i.test(name) ? sackFigure() : strongbox();
  return /\b(paper|deed|letter|map|ledger|will|mail|warrant|bond)s?\b/i.test(name)
    ? papers()
    : satchel();
}

function strongbox() {
  return svg(
    "g",
    "figure",
    shape("box", "M-11 0V-11Q-11-17-6-17H6Q11-17 11-11V0Z"),
    shape("burlap", "M-8-16.5h2.6V0H-8ZM5.4-16.5H8V0H5.4Z"),
    shape("seam", "M-11-10.5H11"),
    shape("burlap", "M-2.6-12.5h5.2v7h-5.2Z"),
    disc("eye", [0, -9], 0.7),
  );
}

function satchel() {
  return svg(
    "g",
    "figure",
    shape("seam strap", "M-4.5-12Q0-21 4.5-12"),
    shape("burlap", "M-7-13H7L8.5-2Q8.5 0 6.5 0H-6.5Q-8.5 0-8.5-2Z"),
    shape("stock", "M-7-13H7L7.5-10Q0-7.5-7.5-10Z"),
    lettering("dollar", "$", [0, -4.3], 8),
  );
}

function papers() {
  return svg(
    "g",
    "figure",
    shape("white", "M-9-12L6-16L9-3L-6 0Z"),
    shape("white", "M-9-13H9V0H-9Z"),
    shape("seam", "M-9-13L0-6L9-13"),
    disc("wax", [0, -6], 2.6),
  );
}
