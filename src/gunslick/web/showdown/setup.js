// Before the first card: where men hide or start, and whose guns start drawn.

import { button, fill, h, svg } from "../lib/dom.js";
import { contains, placed, shape, through } from "../lib/drawing.js";
import { isolated, listed, steadied, within } from "../lib/words.js";
import { manFigure } from "./figures.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Turn } from "../table/turns.js"
 * @import { Area, Placing, ShowdownPrompt as Prompt } from "api"
 * @import { ShowdownScene } from "./scene.js"
 */

/** @param {ShowdownScene} scene @param {Turn} turn @param {string} man @param {Point[]} hideouts */
export function askForHidingPlace(scene, turn, man, hideouts) {
  const { cast, board } = scene;
  const { confirm, choose } = spotPicker(scene, turn, `hide ${man}`, man, "Hide here");
  const places = board.areas.flatMap((area) => {
    const spot = area.conceals && hideouts.find((at) => contains(area.outline, at));
    return spot ? [{ area, spot }] : [];
  });
  const brushy = places.some(({ area }) => !area.indoor);
  light(
    scene,
    places.map(({ area }) => area),
  );
  const hint = `Pick a spot in a lit ${brushy ? "place" : "house"}, or choose one here.`;
  const buttons = places.map(({ area, spot }) => button(area.name, () => choose(spot)));
  turn.offer(
    `Where does ${within(cast.nameOf(man))} hide?`,
    h("p", "hint", hint),
    h("div", "row", confirm, buttons),
  );
}

/** @param {ShowdownScene} scene @param {Turn} turn @param {Placing} placing */
export function askForPlace(scene, turn, { man, zone, spots }) {
  const { cast, board } = scene;
  const { confirm, choose } = spotPicker(scene, turn, `place ${man}`, man, "Place him here");
  const areas = board.areas.filter(({ id }) => id === zone);
  const { arrives } = cast.men[man];
  // Men who are placed one after the other should not stand on one spot.
  const before = Object.keys(cast.men)
    .filter((id) => cast.men[id].zone === zone)
    .indexOf(man);
  light(scene, areas);
  choose(spots[before % spots.length]);
  const late =
    arrives > 1 && `He comes in there as bound ${arrives} begins. Until then no rival knows where.`;
  turn.offer(
    `Where does ${within(cast.nameOf(man))} ${late ? "come in" : "start"}?`,
    h("p", "hint", `Pick any spot in ${within(isolated(areas[0].name))}, which is lit. `, late),
    confirm,
  );
}

/** @param {ShowdownScene} scene @param {Area[]} areas */
function light({ map }, areas) {
  map.searching = true;
  fill(
    map.reach,
    areas.map(({ outline }) => shape("reach", `${through(outline)}Z`)),
  );
}

/** A pale figure shows the spot until it is confirmed. @param {ShowdownScene} scene @param {Turn} turn @param {string} verb @param {string} man @param {string} label */
function spotPicker({ map, cast }, turn, verb, man, label) {
  let move = "";
  let picks = 0;
  const confirm = button(label, () => turn.play(move), { class: "primary", disabled: true });

  /** @param {Point} at */
  const moveTo = (at) => `${verb} ${at.map((inches) => inches.toFixed(1))}`;

  /** A spot that will not do is never offered. @param {Point} at */
  function consider(at) {
    const mine = ++picks;
    confirm.disabled = true;
    turn.attempt(async () => {
      const { refusal } = await turn.ask("trials", { move: moveTo(at) });
      if (mine !== picks) return;
      if (!refusal) return choose(at);
      turn.refuse(refusal);
      map.mark(() => null);
    });
  }

  /** @param {Point} at One that will do. */
  function choose(at) {
    picks++;
    move = moveTo(at);
    turn.refuse("");
    const figure = manFigure(cast.coloursOf(man), { arm: cast.armOf(cast.men[man].weapon) });
    map.mark(() =>
      svg("g", { class: "piece unseen", transform: placed(at, map.pieces.unit) }, figure),
    );
    map.camera.find(at);
    confirm.disabled = false;
  }

  map.hand = { point: () => {}, pick: consider };
  return { confirm, choose };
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
  const ours = board.goals
    .filter(({ side }) => side === turn.seat)
    .map(({ text }) => steadied(text));
  const gang = board.sides.some(({ id, law }) => id === turn.seat && !law);
  const tasks =
    board.exit && gang ? ["Fetch the sack of gold, and get it out of town."] : ours.slice(0, 1);
  turn.offer(
    `You play ${within(cast.nameOf(turn.seat))}`,
    tasks.map((words) => h("p", {}, words)),
    button("Start the showdown", () => turn.play("done"), { class: "primary", "data-focus": true }),
    draws.length > 0 &&
      h("p", "hint", `Or does anyone start with his ${cast.plain ? "gun" : "weapon"} drawn?`),
    draws.length > 0 && laws.length > 0 && h("p", "caution", `A drawn gun breaks ${listed(laws)}.`),
    h("div", "row", draws),
  );
}
