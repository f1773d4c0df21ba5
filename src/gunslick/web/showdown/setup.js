// Before the first card: a hiding place, and whose guns start drawn.

import { button, h, svg } from "../lib/dom.js";
import { contains, placed } from "../lib/drawing.js";
import { isolated, listed, within } from "../lib/words.js";
import { manFigure } from "./figures.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { ShowdownPrompt as Prompt } from "api"
 * @import { ShowdownScene } from "./scene.js"
 */

/** @param {ShowdownScene} scene @param {Turn} turn @param {string} man @param {Point[]} hideouts */
export function askForHidingPlace({ map, cast, board }, turn, man, hideouts) {
  const houses = board.areas.flatMap(({ name, indoor, outline }) => {
    const spot = indoor && hideouts.find((at) => contains(outline, at));
    return spot ? [button(name, () => choose(spot))] : [];
  });
  let move = "";
  const confirm = button("Hide here", () => turn.play(move), { class: "primary", disabled: true });

  /** @param {Point} at */
  function choose(at) {
    move = `hide ${man} ${at.map((inches) => inches.toFixed(1))}`;
    const figure = manFigure(cast.coloursOf(man), {});
    map.mark(() =>
      svg("g", { class: "piece unseen", transform: placed(at, map.pieces.unit) }, figure),
    );
    confirm.disabled = false;
  }

  map.searching = true;
  map.hand = { point: () => {}, pick: choose };
  const hint = "Pick a spot in any house but the gold's, or choose a house here.";
  turn.offer(
    `Where does ${within(cast.nameOf(man))} hide?`,
    h("p", "hint", hint),
    h("div", "row", houses),
    confirm,
  );
}

/** @param {ShowdownScene} scene @param {Turn} turn @param {Prompt} prompt */
export function askForDrawnGuns({ cast, board }, turn, { actions }) {
  const laws = board.ordinances
    .filter(({ forbids }) => forbids === "drawn-gun")
    .map(({ name, zone }) => {
      const area = board.areas.find(({ id }) => id === zone);
      return area ? `${isolated(name)} in ${within(isolated(area.name))}` : isolated(name);
    });
  const draws = actions
    .filter(({ action }) => action === "ready")
    .map(({ move, named }) => button(`${cast.nameOf(named ?? "")} draws`, () => turn.play(move)));
  turn.offer(
    `You play ${within(cast.nameOf(turn.seat))}`,
    h("p", {}, "Fetch the sack of gold, and get it out of town."),
    draws.length > 0 && h("p", "hint", "Does anyone start with his gun drawn?"),
    draws.length > 0 && laws.length > 0 && h("p", "caution", `A drawn gun breaks ${listed(laws)}.`),
    h("div", "row", draws),
    button("Start the showdown", () => turn.play("done"), { class: "primary", "data-focus": true }),
  );
}
