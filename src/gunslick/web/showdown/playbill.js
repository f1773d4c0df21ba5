// What a scene or a campaign is chosen by: its sides and its length.

import { h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { coloursOf } from "./cast.js";

/** @import { Summary } from "api" */

const QUARTERS = ["", "¼", "½", "¾"];

/** @param {Summary} bill */
export function lengthOf({ minutes, scenes }) {
  const hours = `${Math.floor(minutes / 60)}${QUARTERS[Math.floor((minutes % 60) / 15)]}`;
  const time = minutes <= 60 ? `${minutes} minutes` : `${hours} hours`;
  return scenes ? `A campaign of ${counted(scenes, "scene")}, about ${time}` : `About ${time}`;
}

/** @param {Summary} bill */
export function sidesOf({ sides }) {
  const each = Object.values(coloursOf(sides));
  return h(
    "p",
    "row sides",
    each.map((colours) => h("span", {}, badge(colours), colours.name)),
  );
}
