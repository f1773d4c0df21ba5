// Drags and keys in the workshop. What is not taken here moves the camera, as at the table.

import { distance } from "../lib/drawing.js";
import { ARROWS, followKeys, followPointers } from "../showdown/gestures.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Drag, Pointer } from "./pointer.js"
 */

const DRAG_PX = 6; // less than the camera's, so that it is a drag before it is a pan

/** @param {Pointer} pointer */
export function followMap(pointer) {
  const { canvas } = pointer;
  const { map, camera } = canvas;
  /** @type {{drag: Drag, from: Point, begun: boolean} | undefined} */
  let held;
  let dragged = false;

  function callOff() {
    if (held?.begun) held.drag.callOff();
    held = undefined;
  }

  map.addEventListener("pointerdown", (event) => {
    callOff(); // a second finger zooms
    dragged = false;
    pointer.device = event.pointerType === "mouse" ? "mouse" : "finger";
    const drag = event.isPrimary && !event.button && pointer.grab(camera.spotUnder(event));
    if (drag) held = { drag, from: [event.clientX, event.clientY], begun: false };
    if (event.button) event.preventDefault();
  });
  map.addEventListener("pointermove", (event) => {
    if (event.buttons > 1) camera.pan(event.movementX, event.movementY);
    if (!held) return;
    event.stopImmediatePropagation();
    held.begun ||= distance(held.from, [event.clientX, event.clientY]) > DRAG_PX;
    if (held.begun) held.drag.move(camera.spotUnder(event));
  });
  map.addEventListener("pointerup", (event) => {
    dragged = Boolean(held?.begun);
    if (dragged) held?.drag.drop(camera.spotUnder(event));
    held = undefined;
  });
  map.addEventListener("pointercancel", callOff);
  map.addEventListener("contextmenu", (event) => event.preventDefault());
  map.addEventListener("keydown", (event) => {
    const step = event.shiftKey ? 0.1 : canvas.step;
    const [x, y] = ARROWS[event.key] ?? [];
    if (event.key === "Escape" && held) callOff();
    else if (x === undefined || !pointer.nudge([x * step, y * step])) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  });

  const point = pointer.point.bind(pointer);
  followPointers(camera, { point, pick: (at) => dragged || pointer.pick(at) });
  followKeys(
    camera,
    { point, pick: (at) => pointer.pick(at) },
    {
      at: () => canvas.crosshair,
      move(to) {
        canvas.crosshair = to;
      },
    },
  );
}

/** Anywhere on the page, but not while typing. @param {Pointer} pointer @param {() => void} save @param {AbortSignal} left */
export function followShortcuts(pointer, save, left) {
  const { editor } = pointer;
  const undo = () => (pointer.points.length ? pointer.erase() : editor.undo());
  /** @type {Record<string, () => void>} */
  const withControl = { z: undo, Z: () => editor.redo(), y: () => editor.redo(), s: save };
  /** @type {Record<string, () => void>} */
  const alone = {
    escape: () => pointer.letGo(),
    delete: () => pointer.erase(),
    backspace: () => pointer.erase(),
    ...Object.fromEntries(
      Object.keys(TOOLS).map((name) => [TOOLS[name].key, () => pointer.take(name)]),
    ),
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const [key, control] = [event.key?.toLowerCase(), event.ctrlKey || event.metaKey];
    const field = control ? "input:not([type=checkbox]), textarea" : "input, textarea, select";
    const typing = event.target instanceof Element && event.target.matches(field);
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (typing && !(control && key === "s")) return;
    const act = control ? withControl[event.shiftKey ? key.toUpperCase() : key] : alone[key];
    if (!act) return;
    event.preventDefault();
    act();
  };
  addEventListener("keydown", onkeydown, { signal: left });
}
