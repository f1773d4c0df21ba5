// A horse, a mule or a coach, with whoever and whatever is on it.

import { svg, times } from "../lib/dom.js";
import { disc, shape } from "../lib/drawing.js";
import { horseFigure, moved } from "./figures.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Colours } from "../lib/icons.js"
 */

const MOST_CARGO_DRAWN = 3;

/** @param {string} look @param {Colours | undefined} saddle @param {SVGElement[]} cargo @param {SVGElement} [rider] */
export function steedFigure(look, saddle, cargo, rider) {
  const shown = cargo.slice(0, MOST_CARGO_DRAWN);
  if (look === "coach") return coach(shown, rider);
  const horse = horseFigure(saddle, shown, rider);
  if (look !== "mule") return horse;
  const ears = shape("coat", "M16-35Q10-43 12-48 17-44 18-36ZM18-35Q17-45 21-49 23-42 20-34Z");
  horse.prepend(ears);
  return svg("g", { class: "mule", transform: "scale(.9)" }, horse);
}

/** It is twice as long as a horse. @param {SVGElement[]} cargo @param {SVGElement} [driver] */
function coach(cargo, driver) {
  return svg(
    "g",
    "figure",
    moved("translate(25 0) scale(.8)", horseFigure(undefined, false)),
    shape("seam strap", "M-9-10L30-15M-33-11H-9"),
    cargo.map((piece, n) => moved(`translate(${-32 + 8 * n} -42) scale(.8)`, piece)),
    shape("stock", "M-42-35l-5 3v10l6 3ZM-9-34H-1L1-28L6-25L5-22H-9Z"),
    shape("panel-work", "M-42-41H-8V-27Q-8-13-20-13H-30Q-42-13-42-27Z"),
    shape("belt", "M-44-43H-6v2.5H-44Z"),
    shape("trim", "M-30-38.5H-20V-16H-30ZM-41-27H-30M-20-27H-9"),
    shape("glass", "M-39.5-37.5h7v8h-7ZM-28.5-37h7v8h-7ZM-17.5-37.5h7v8h-7Z"),
    [wheel([-35, -10.5], 10.5), wheel([-11, -8], 8)],
    shape("seam", "M2-35Q20-22 43-21"),
    driver && moved("translate(-3 -22) scale(.85)", driver),
  );
}

/** @param {Point} hub @param {number} r */
function wheel(hub, r) {
  const spokes = times(5, (n) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => r * part((n * Math.PI) / 5));
    return `M${hub[0] - dx} ${hub[1] - dy}l${2 * dx} ${2 * dy}`;
  }).join("");
  const parts = ["wheel under", "wheel"].flatMap((kind) => [
    shape(kind, spokes),
    disc(`${kind} rim`, hub, r),
  ]);
  return svg("g", {}, parts, disc("belt", hub, 1.6));
}
