// The red arrow from a rival to whomever he has his gun on.

import { svg } from "../lib/dom.js";
import { bearing, between, distance, placed, shape, through } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { TownMap } from "./map.js"
 */

const SHORT_BY_PX = 27;

/** @param {TownMap} map @param {string} rival @param {Point | undefined} to */
export function dangerLine({ pieces, pixel }, rival, to) {
  const piece = pieces.find(rival);
  if (!piece || !to) return null;
  pieces.turn(piece, to);
  const from = pieces.middleOf(piece);
  const tip = between(to, from, Math.min(0.5, (SHORT_BY_PX * pixel) / (distance(from, to) || 1)));
  const transform = `${placed(tip, pixel)} rotate(${bearing(from, to)})`;
  const head = svg("path", { class: "head", d: "M3 0-8-5v10Z", transform });
  return svg("g", { class: "danger", "data-gun": rival }, shape("", through([from, tip])), head);
}
