// Mouse, fingers, keys and buttons on the map. They move the camera, point at a spot, or pick one.

import { between, distance, onTable, shape } from "../lib/drawing.js";
import { iconButton } from "../lib/icons.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Camera } from "./camera.js"
 */

/**
 * @typedef {object} Hand
 * @property {(at: Point | null) => void} point
 * @property {(at: Point, pointedFirst: boolean) => void} pick A finger cannot point first.
 */

const TAP_PX = 8;
const ZOOM_STEP = 1.5;
/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };

/** @param {Camera} camera @param {Hand} hand */
export function followPointers(camera, hand) {
  const { map } = camera;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let travelled = 0;

  map.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    travelled = pressed.size ? Number.POSITIVE_INFINITY : 0;
    pressed.set(event.pointerId, [event.clientX, event.clientY]);
    map.setPointerCapture(event.pointerId);
  });

  map.addEventListener("pointermove", (event) => {
    const from = pressed.get(event.pointerId);
    if (!from) return hand.point(camera.spotUnder(event));
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    pressed.set(event.pointerId, to);
    travelled += distance(from, to);
    if (travelled < TAP_PX) return;
    camera.pan((to[0] - from[0]) / pressed.size, (to[1] - from[1]) / pressed.size);
    const other = [...pressed.values()].find((finger) => finger !== to);
    if (!other || !distance(from, other)) return;
    const [clientX, clientY] = between(to, other, 0.5);
    camera.zoom(
      distance(to, other) / distance(from, other),
      camera.spotUnder({ clientX, clientY }),
    );
  });

  map.addEventListener("pointerup", (event) => {
    const tapped = pressed.delete(event.pointerId) && travelled < TAP_PX;
    if (tapped) hand.pick(camera.spotUnder(event), event.pointerType === "mouse");
  });
  map.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  map.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && hand.point(null),
  );

  // Or Chromium takes a quick swipe for a fling, and swallows the next tap to stop it.
  map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaY / (event.deltaMode ? 3 : 100)));
    camera.zoom(1.25 ** -notches, camera.spotUnder(event));
  };
  map.addEventListener("wheel", wheel, { passive: false });
}

/**
 * Arrows move a crosshair by an inch, or a tenth with Shift, and Enter picks.
 * @param {Camera} camera @param {Hand} hand
 * @param {{at: () => Point, move: (to: Point) => void}} crosshair
 */
export function followKeys(camera, hand, crosshair) {
  camera.map.addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ARROWS) {
      const [[x, y], [dx, dy], step] = [crosshair.at(), ARROWS[key], shiftKey ? 0.1 : 1];
      const to = onTable([x + dx * step, y + dy * step], camera.table);
      crosshair.move(to);
      camera.find(to);
      hand.point(to);
    } else if (key in ZOOM_KEYS) camera.zoom(ZOOM_KEYS[key], crosshair.at());
    else if (key === "Enter" || key === " ") hand.pick(crosshair.at(), true);
    else return;
    event.preventDefault();
  });
}

/** In pixels, about (0, 0). */
export function crosshairShape() {
  return shape("crosshair", "M-14 0h9m10 0h9M0-14v9m0 10v9");
}

/** @param {Camera} camera @param {() => Point | undefined} [centre] What to close in on. */
export function zoomButtons(camera, centre) {
  return [
    iconButton("closer", "Zoom in", () => camera.zoom(ZOOM_STEP, centre?.())),
    iconButton("farther", "Zoom out", () => camera.zoom(1 / ZOOM_STEP)),
  ];
}

/** @param {Camera} camera */
export function wholeTownButton(camera) {
  return iconButton("whole", "Whole town", () => camera.showAll());
}
