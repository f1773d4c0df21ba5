// Winning chances through a game: a line for each side, and a dot on each mistake.

import { fill, h, set, svg } from "../lib/dom.js";
import { disc, shape, through } from "../lib/drawing.js";
import { percent } from "./asking.js";
import { figuresOf, sidesOf } from "./sides.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Point } from "../lib/drawing.js"
 * @import { Analysis } from "api"
 */

const PLOT = { left: 36, top: 8, width: 258, height: 110 };

export class Graph {
  #cursor = shape("cursor", `M0 ${PLOT.top}v${PLOT.height}`);
  #figures = h("p", "figures");

  /** @param {Analysis} analysis @param {Scene} scene @param {(ply: number) => void} go */
  constructor({ graph, seats }, scene, go) {
    this.graph = graph;
    this.sides = sidesOf(scene);
    this.last = Math.max(1, graph[graph.length - 1].ply);
    const rules = [0, 0.5, 1].flatMap((chance) => {
      const [x, y] = this.#at(0, chance);
      const label = svg("text", { x: x - 4, y: y + 3.5 }, percent(chance, true));
      return [shape("rule", `M${x} ${y}h${PLOT.width}`), label];
    });
    const lines = this.sides.map(({ seat, colours }) => {
      const points = graph.map(({ ply, chances }) => this.#at(ply, chances[seat]));
      return shape(`line ${colours[0].hue}`, through(points));
    });
    const dots = Object.entries(seats).flatMap(([seat, { mistakes }]) =>
      mistakes.map(({ ply }) => {
        const at = this.#at(ply, this.#ratingAt(ply).chances[seat]);
        return disc(`slip ${scene.colours(seat).hue}`, at, 3);
      }),
    );
    /** @param {PointerEvent} event */
    const scrub = (event) => {
      const toPlot = drawing.getScreenCTM()?.inverse();
      const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlot);
      if (event.buttons) go(Math.round(((x - PLOT.left) / PLOT.width) * this.last));
    };
    const label = "Graph of the winning chances, move by move";
    const looks = { class: "graph", viewBox: "0 0 300 126", role: "img", "aria-label": label };
    const drawing = svg("svg", looks, rules, this.#cursor, lines, dots);
    set(drawing, { onpointerdown: scrub, onpointermove: scrub });
    this.element = h("div", {}, drawing, this.#figures);
  }

  /** @param {number} ply */
  show(ply) {
    const rating = this.#ratingAt(ply);
    set(this.#cursor, { transform: `translate(${this.#at(ply, 0)[0]})` });
    const figures = figuresOf(this.sides, rating);
    const decided = Object.values(rating.chances).every(Number.isInteger);
    const kind = rating.source !== "exact" ? "estimated" : decided ? "decided" : "exact";
    fill(this.#figures, figures, h("em", {}, kind));
  }

  /** Not every ply is rated. @param {number} ply */
  #ratingAt(ply) {
    return this.graph.find((rating) => rating.ply >= ply) ?? this.graph[0];
  }

  /** @param {number} ply @param {number} chance @returns {Point} */
  #at(ply, chance) {
    return [PLOT.left + (PLOT.width * ply) / this.last, PLOT.top + PLOT.height * (1 - chance)];
  }
}
