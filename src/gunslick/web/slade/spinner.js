// The dial and its arrow, one unit in radius.

import { set, svg, times } from "../lib/dom.js";
import { disc, lettering, placed, shape } from "../lib/drawing.js";
import { sound } from "../lib/sound.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Pace } from "../lib/pace.js"
 */

const FACES = 6;
const SLICE = 360 / FACES;

export class Spinner {
  #angle = 0;
  #arrow = shape("arrow", "M0-.56.13-.3.04-.33.04.22.13.42 0 .35-.13.42-.04.22-.04-.33-.13-.3Z");
  #slices = times(FACES, (face) => {
    const [from, to] = [onDial(face - 0.5, 0.92), onDial(face + 0.5, 0.92)];
    const number = lettering("", face + 1, onDial(face, 0.71), 0.36);
    return svg("g", "slice", shape("", `M0 0L${from}A.92.92 0 0 1 ${to}Z`), number);
  });

  /** @param {Point} at @param {number} radius */
  constructor(at, radius) {
    this.element = svg(
      "g",
      { class: "spinner", transform: placed(at, radius) },
      disc("rim", [0, 0], 1),
      this.#slices,
      this.#arrow,
      disc("pin", [0, 0], 0.08),
    );
  }

  /** @param {number | undefined} spin */
  show(spin) {
    this.#point(spin ? (spin - 1) * SLICE : SLICE / 2);
    this.#light(spin);
  }

  /** @param {number} spin @param {Pace} pace */
  async spin(spin, pace) {
    const start = this.#angle;
    const sweep = 720 + (((spin - 1) * SLICE - start + 360) % 360);
    this.#light(undefined);
    await pace.animate(520, (share) => {
      const face = Math.round(this.#angle / SLICE);
      this.#point(start + sweep * (1 - (1 - share) ** 3));
      if (share < 1 && Math.round(this.#angle / SLICE) !== face) sound("tick");
    });
    this.#light(spin);
  }

  /** @param {number} angle */
  #point(angle) {
    this.#angle = angle % 360;
    set(this.#arrow, { transform: `rotate(${this.#angle})` });
  }

  /** @param {number | undefined} spin */
  #light(spin) {
    for (const [face, slice] of this.#slices.entries()) {
      slice.classList.toggle("lit", face + 1 === spin);
    }
  }
}

/** @param {number} face @param {number} radius @returns {Point} */
function onDial(face, radius) {
  const angle = (face * 2 * Math.PI) / FACES;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}
