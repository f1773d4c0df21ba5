// Partners win together, so the coach draws them as one.

import { h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { listed } from "../lib/words.js";
import { percent } from "./asking.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Rating } from "api"
 */

/** Each with the `seat` whose chance stands for it. @param {Scene} scene */
export function sidesOf(scene) {
  return scene.teams.map((team) => {
    const colours = team.map((seat) => scene.colours(seat));
    return { seat: team[0], colours, name: listed(colours.map(({ name }) => name)) };
  });
}

/** @param {ReturnType<typeof sidesOf>} sides @param {Rating} rating */
export function figuresOf(sides, { chances, source }) {
  return sides.map(({ seat, name, colours }) => {
    const marks = h("span", { role: "img", "aria-label": name }, colours.map(badge));
    return h("span", { title: name }, marks, percent(chances[seat], source === "exact"));
  });
}
