// Icons for buttons, and the emblems that tell seats apart without their colours.

import { button, h, svg } from "./dom.js";
import { placed, shape } from "./drawing.js";

/**
 * @import { Point } from "./drawing.js"
 * @typedef {{name: string, hue: string, emblem: keyof typeof EMBLEMS}} Colours A seat's look.
 */

const ICONS = {
  guide: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.5M12 18.5v.1",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  sound: "M4 9v6h4l5 4V5L8 9ZM16 9q2.5 3 0 6M18.5 6q5 6 0 12",
  mute: "M4 9v6h4l5 4V5L8 9ZM16.5 9.5l5 5m0-5-5 5",
  seats: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6ZM3 19q0-5 6-5t6 5M16 5a3 3 0 0 1 0 6m2 3q3 1 3 5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  first: "M6 5v14M18 6l-8 6 8 6Z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7Z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6Z",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  skip: "M4 6l7 6-7 6ZM13 6l7 6-7 6Z",
  closer: "M12 5v14M5 12h14",
  farther: "M5 12h14",
  whole: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  follow: "M12 3v4m0 10v4M3 12h4m10 0h4M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12ZM12 12v.1",
  roofs: "M3 12l9-8 9 8M6 10v10h12V10",
  sight: "M2 12q10-13 20 0-10 13-20 0ZM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z",
  hint: "M9.5 20.5h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8Z",
  ruler: "M3 16 16 3l5 5L8 21ZM7 12l2 2m1-5 2 2m1-5 2 2",
};

const EMBLEMS = {
  heart: "M0 .9C-.5.45-1 .1-1-.38-1-.95-.2-1.05 0-.5.2-1.05 1-.95 1-.38 1 .1.5.45 0 .9Z",
  spade:
    "M0-1C.5-.5.95-.2.95.22.95.7.35.75.12.42L.3 1H-.3L-.12.42C-.35.75-.95.7-.95.22-.95-.2-.5-.5 0-1Z",
  club: "M0-1a.42.42 0 0 1 .3.72.44.44 0 1 1-.18.66L.3 1H-.3L-.12.38a.44.44 0 1 1-.18-.66A.42.42 0 0 1 0-1Z",
  diamond: "M0-1 .75 0 0 1-.75 0Z",
  star: "M0-1 .25-.34.95-.31.4.13.59.81 0 .42-.59.81-.4.13-.95-.31-.25-.34Z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return iconOf(ICONS[name]);
}

/** @param {string} strokes A path in a square of 24. */
export function iconOf(strokes) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, shape("", strokes));
}

/** @param {Icon} name @param {string} label @param {() => unknown} act */
export function iconButton(name, label, act) {
  return buttonWith(icon(name), label, act);
}

/** The word shows where there is room. @param {SVGElement} picture @param {string} word @param {() => unknown} act */
export function buttonWith(picture, word, act, label = word) {
  const attributes = { class: "with-icon", "aria-label": label, title: label };
  return button([picture, h("span", {}, word)], act, attributes);
}

/** For use inside a drawing. @param {Colours["emblem"]} name @param {Point} at @param {number} r */
export function emblem(name, at, r) {
  return svg("path", { class: "emblem", d: EMBLEMS[name], transform: placed(at, r) });
}

/** For use beside words. @param {Colours} colours */
export function badge(colours) {
  const viewBox = "-1.6 -1.6 3.2 3.2";
  const attributes = { class: `badge ${colours.hue}`, viewBox, "aria-hidden": "true" };
  return svg("svg", attributes, svg("circle", { r: 1.55 }), emblem(colours.emblem, [0, 0], 0.95));
}
