// Choosing the size of a volley, with the sum behind its odds, or of one that he holds in wait.

import { button, field, fill, h, select, set } from "../lib/dom.js";
import { counted, within } from "../lib/words.js";

/**
 * @import { Target, Volley, WayToAim } from "api"
 * @import { Cast } from "./cast.js"
 * @typedef {{weapon: string, prone: boolean, gun: boolean}} Facts
 */

/**
 * @param {Target} target @param {Facts} facts
 * @param {(move: string) => void} fire @param {HTMLElement[]} others Rows of other buttons.
 */
export function aimingSheet({ volleys, refusal, caution }, facts, fire, others) {
  const note = [refusal && h("p", "problem", refusal), caution && h("p", "caution", caution)];
  if (!volleys.length) return [...note, ...others];
  const [rounds, slider] = roundsField(volleys.length, paint);
  const sum = h("output", "sum");
  const shoot = button("", () => fire(chosen().move ?? ""), "primary");

  function chosen() {
    return volleys[rounds.valueAsNumber - 1];
  }

  function paint() {
    const volley = chosen();
    const words = facts.gun ? `Fire ${counted(volley.rounds, "round")}` : "Strike";
    fill(sum, terms(volley, facts));
    set(fill(shoot, words), { disabled: !volley.move, "data-focus": volleys.length === 1 });
  }

  paint();
  // With his gun in its holster the sum is only to plan by, and what readies it comes first.
  if (!volleys.some(({ move }) => move)) return [sum, ...note, ...others, slider];
  return [sum, ...note, h("div", "row volley", slider, shoot), ...others];
}

/**
 * @param {WayToAim[]} aims @param {Cast} cast @param {{bonus: number, target: string | null}} facts
 * @param {(move: string, keepUp: boolean) => void} aim @param {() => void} back
 */
export function waitingSheet(aims, cast, { bonus, target }, aim, back) {
  const names = aims.map(({ target }, n) => [
    n,
    target ? within(cast.nameOf(target)) : "whoever comes first",
  ]);
  const first = Math.max(
    0,
    aims.findIndex((each) => each.target === target),
  );
  const whom = select(Object.fromEntries(names), String(first));
  const [rounds, slider] = roundsField(aims[0].moves.length, paint);
  /** @param {boolean} keepUp */
  const take = (keepUp) => aim(aims[Number(whom.value)].moves[rounds.valueAsNumber - 1], keepUp);
  const once = button("", () => take(false), "primary");

  function paint() {
    fill(once, `Aim with ${counted(rounds.valueAsNumber, "round")}`);
  }

  paint();
  const { caution } = aims[0];
  const how = `He fires by himself, with +${bonus}, if his man moves, rides, drags or draws in his sight. If not, a shot on his next card has the +${bonus}.`;
  return [
    set(field("At", whom), { class: "rounds" }),
    caution && h("p", "caution", caution),
    h("div", "row volley", slider, once),
    h(
      "div",
      "row",
      button("Keep aiming until threatened", () => take(true)),
      button("Back", back),
    ),
    h("p", "hint", how),
  ];
}

/** With one round there is nothing to choose, and no field. @param {number} most @param {() => void} oninput @returns {[HTMLInputElement, HTMLElement | null]} */
function roundsField(most, oninput) {
  const rounds = h("input", {
    type: "range",
    min: 1,
    max: most,
    value: most,
    "data-focus": true,
    oninput,
  });
  return [rounds, most > 1 ? set(field("Rounds", rounds), { class: "rounds" }) : null];
}

/** As in 39 − 12 + 9 − 20 = 16%, each with its cause beneath. @param {Volley} volley @param {Facts} facts */
function terms({ terms, percent, rounds }, { weapon, prone }) {
  const shelter = prone ? "shelter" : "cover";
  const causes = [weapon, "range", counted(rounds, "round"), shelter, "wounds", "skill", "aim"];
  /** @param {string} figure @param {string} cause */
  const term = (figure, cause) =>
    h("span", {}, h("b", {}, figure), " ", h("small", {}, cause), " ");
  const signed = terms.map((value, n) =>
    n ? `${value < 0 ? "−" : "+"} ${Math.abs(value)}` : `${value}`,
  );
  return [
    ...signed.map((figure, n) => terms[n] !== 0 && term(figure, causes[n])),
    term(`= ${percent}%`, "to hit"),
  ];
}
