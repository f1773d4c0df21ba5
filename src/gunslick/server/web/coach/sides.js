// Partners win together, so the coach draws them as one.

import { listed } from "../kit/words.js";

/** @import { Scene } from "../games.js" */

/** Each with the `seat` whose chance stands for it. @param {Scene} scene */
export function sidesOf(scene) {
  return scene.teams.map((team) => {
    const colours = team.map((seat) => scene.colours(seat));
    return { seat: team[0], colours, name: listed(colours.map(({ name }) => name)) };
  });
}
