// A hidden man's turn at a screen that rivals share. It must leave no trace for them.

import { button, h } from "../lib/dom.js";
import { distance } from "../lib/drawing.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { TownMap } from "./map.js"
 */

const WELL_AWAY_PX = 120;
const POINTER_LEFT = "Move the pointer off the map to see it again.";

export class Curtain {
  /** @type {Point | undefined} Where the mouse is on the screen. */
  #mouse;
  /** @type {AbortController | undefined} */
  #hidingMouse;

  /** @param {TownMap} map */
  constructor(map) {
    this.map = map;
  }

  /** Resolves once the seat's player says that he is alone. @param {Turn} turn @param {string} side @param {string} secret */
  fall(turn, side, secret) {
    return new Promise((resolve) => {
      const lift = () => resolve(cloth.remove());
      const cloth = h("div", "curtain", h("p", {}, `For the eyes of ${side} alone`));
      this.map.viewport.append(cloth);
      turn.over.addEventListener("abort", () => cloth.remove());
      turn.handOver(
        `Hand the screen to ${side}`,
        h("p", "hint", `${secret} is about to be shown. Everybody else, look away.`),
        button("Nobody else is looking", lift, { class: "primary", "data-focus": true }),
      );
    });
  }

  /** For as long as the secret is on show. @param {Turn} turn */
  watch(turn) {
    this.#hidingMouse?.abort();
    /** @param {PointerEvent} event */
    const note = ({ pointerType, clientX, clientY }) => {
      this.#mouse = pointerType === "mouse" ? [clientX, clientY] : undefined;
    };
    for (const kind of /** @type {const} */ (["pointermove", "pointerdown"])) {
      addEventListener(kind, note, { capture: true, signal: turn.over });
    }
  }

  /** Where the map looked, what was measured and where the mouse was left would all give him away. */
  coverTracks() {
    const { map } = this;
    map.director.reset();
    map.ruler.reset();
    for (const fading of map.element.getAnimations({ subtree: true })) {
      if (fading instanceof CSSTransition) fading.finish();
    }
    if (this.#mouse) this.#hideMouse(this.#mouse);
  }

  /** It is not shown, and points at nothing, until it is well away from there. @param {Point} left */
  #hideMouse(left) {
    const { map } = this;
    const drawing = map.camera.map;
    const onMap = drawing.contains(document.elementFromPoint(...left));
    this.#hidingMouse?.abort();
    const hiding = new AbortController();
    this.#hidingMouse = hiding;
    const veil = h("div", "numb", h("p", "readout", POINTER_LEFT));
    if (onMap) drawing.after(veil);
    document.body.classList.add("no-pointer");
    /** @param {PointerEvent} event */
    const follow = ({ type, pointerType, target, clientX, clientY }) => {
      const away = type === "pointerdown" || distance(left, [clientX, clientY]) > WELL_AWAY_PX;
      if (pointerType !== "mouse" || (onMap ? target !== veil : away)) hiding.abort();
    };
    const early = { capture: true, signal: hiding.signal };
    addEventListener("pointermove", follow, early);
    addEventListener("pointerdown", follow, early);
    addEventListener("hashchange", () => hiding.abort(), early);
    hiding.signal.addEventListener("abort", () => {
      veil.remove();
      document.body.classList.remove("no-pointer");
    });
  }
}
