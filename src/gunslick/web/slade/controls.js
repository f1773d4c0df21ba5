// Asks for a spin, or for the marble to move.

import { button, fill, h, svg } from "../lib/dom.js";
import { disc, distance, lettering } from "../lib/drawing.js";
import { COLOURS, SPINNER } from "./cross.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { SladePrompt as Prompt, SladeView as View } from "api"
 * @import { Hole } from "./cross.js"
 * @import { Event, SladeScene } from "./scene.js"
 * @typedef {{at: Point, reach: number, act: () => void}} Target
 */

const FINGER_PX = 20;

export class SladeControls {
  /** @type {Target[]} */
  #targets = [];

  /** @param {SladeScene} scene */
  constructor(scene) {
    this.scene = scene;
    scene.drawing.addEventListener("click", (event) => this.#targetAt(event)?.act());
    scene.drawing.addEventListener("pointermove", (event) => {
      scene.drawing.classList.toggle("over-target", Boolean(this.#targetAt(event)));
    });
  }

  /** @param {Turn} turn */
  question(turn) {
    const opening = turn.view.phase === "opening";
    return opening ? "The highest spin plays first." : `It is ${COLOURS[turn.seat].name}'s turn.`;
  }

  /** @param {Turn} turn */
  async take(turn) {
    turn.over.addEventListener("abort", () => this.#clear());
    const [only, other] = turn.legal;
    if (!other && !turn.takenBack && (await turn.carryOn()).moved) return;
    if (only === "spin") return this.#offerSpin(turn);
    const { prompt } = await turn.ask("prompt");
    if (prompt) this.#offerMoves(turn, /** @type {Prompt} */ (prompt));
  }

  /** @param {Turn} turn */
  #offerSpin(turn) {
    const { phase, sixes } = /** @type {View} */ (turn.view);
    const spin = () => turn.play("spin");
    const refuse = () => turn.refuse("Spin first, and then choose a marble");
    this.#targets = [
      { at: [0, 0], reach: SPINNER, act: spin },
      ...this.#marblesOf(turn.view).map(({ at }) => ({ at, reach: 0, act: refuse })),
    ];
    fill(this.scene.under, disc("glow", [0, 0], SPINNER + 0.16));
    const opening = phase === "opening" && "The highest spin plays first.";
    turn.offer(
      `${COLOURS[turn.seat].name}: your spin`,
      button("Spin", spin, { class: "primary big", "data-focus": true }),
      h("p", "hint", opening || (sixes > 0 && "A 6 earns another spin.")),
    );
  }

  /** @param {Turn} turn @param {Prompt} prompt */
  #offerMoves(turn, { outcomes, refusals }) {
    /** @type {View} */
    const view = turn.view;
    const marbles = this.#marblesOf(view);
    this.#targets = marbles.map(({ at, move }) => ({
      at,
      reach: 0,
      act: () => (move in refusals ? turn.refuse(refusals[move]) : turn.play(move)),
    }));
    const { partners, opposite } = this.scene.board;
    const partner = partners ? opposite[turn.seat] : null;
    const buttons = turn.legal.map((move, index) => {
      const [key, events] = [index + 1, /** @type {Event[]} */ (outcomes[move])];
      const from = marbles.findLast((marble) => marble.move === move);
      const marks = from ? this.#mark(from.at, events[0], key, () => turn.play(move)) : undefined;
      /** @param {boolean} on */
      const stress = (on) => () => marks?.classList.toggle("stressed", on);
      const pointing = { onpointerenter: stress(true), onpointerleave: stress(false) };
      const attributes = {
        "data-key": key,
        onfocus: stress(true),
        onblur: stress(false),
        ...pointing,
      };
      return button(
        [h("kbd", {}, key), ...described(events, partner)],
        () => turn.play(move),
        attributes,
      );
    });
    const whose = view.moving === turn.seat ? "" : " for your partner";
    turn.offer(
      `${COLOURS[turn.seat].name}: play your ${view.spin}${whose}`,
      h("div", "stack moves", buttons),
    );
  }

  /**
   * Light a marble up, and show where it would land.
   * @param {Point} from @param {Event} move @param {number} key @param {() => void} act
   */
  #mark(from, move, key, act) {
    const { cross, under, over } = this.scene;
    const { radius } = cross;
    const to = cross.at(move.owner, move.path[move.path.length - 1]);
    this.#targets.push({ at: to, reach: 0, act });
    const way = svg(
      "g",
      "option",
      this.scene.trace("way-to", move),
      disc("glow", from, radius * 1.4),
    );
    under.append(way);
    /** @type {Point} */
    const corner = [from[0] + radius, from[1] - radius];
    over.append(
      svg(
        "g",
        `landing ${COLOURS[move.owner].hue}`,
        disc("backing", to, radius * 1.15),
        disc("", to, radius * 1.15),
      ),
      svg("g", "key", disc("", corner, 0.26), lettering("", key, corner, 0.36)),
    );
    return way;
  }

  /** The marbles of the colour to move, each with the move that a click on it means. @param {View} view */
  #marblesOf(view) {
    const colour = view.moving ?? "";
    return [
      ...this.scene.waitingSpots(colour, view).map((at) => ({ at, move: "enter" })),
      ...view.marbles[colour].map((hole) => ({
        at: this.scene.cross.at(colour, hole),
        move: `move ${hole}`,
      })),
    ];
  }

  /** The nearest wins, so that small marbles are as easy to hit as large ones. @param {MouseEvent} event */
  #targetAt({ clientX, clientY }) {
    const toScreen = this.scene.drawing.getScreenCTM() ?? new DOMMatrix();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    const finger = Math.max(this.scene.cross.radius * 1.3, FINGER_PX / toScreen.a);
    return this.#targets
      .filter(({ at, reach }) => distance(at, [x, y]) <= Math.max(reach, finger))
      .sort((a, b) => distance(a.at, [x, y]) - distance(b.at, [x, y]))[0];
  }

  #clear() {
    this.#targets = [];
    fill(this.scene.under);
    fill(this.scene.over);
  }
}

/** @param {Event[]} events @param {string | null} partner */
function described([move, ...after], partner) {
  if (move.kind === "pass") return ["Pass"];
  /** @param {Hole} hole */
  const named = (hole) => (typeof hole === "string" ? `jail ${hole.slice(1)}` : hole || "Start");
  const to = named(move.path[move.path.length - 1]);
  const hit = after.find((event) => "victim" in event);
  const victim = hit && (hit.victim === partner ? "your partner" : COLOURS[hit.victim].name);
  const deed = hit?.kind === "shot" ? `shoots ${victim}` : `sends ${victim} back`;
  const result = after.some((event) => event.kind === "win") ? "wins!" : hit && deed;
  const words = move.from === null ? "Put a marble in Start" : `From ${named(move.from)} to ${to}`;
  return [h("span", {}, words), result && h("em", {}, result)];
}
