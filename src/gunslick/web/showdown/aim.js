// Choosing the size of a volley, with the sum behind its odds.

import { button, field, fill, h, set } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @import { Target, Volley } from "api" */

/**
 * @param {Target} target @param {{weapon: string, prone: boolean}} facts
 * @param {(move: string) => void} fire @param {HTMLElement[]} others Rows of other buttons.
 */
export function aimingSheet({ volleys, refusal, caution }, facts, fire, others) {
  const note = [refusal && h("p", "problem", refusal), caution && h("p", "caution", caution)];
  if (!volleys.length) return [...note, ...others];
  const most = volleys.length;
  const rounds = h("input", {
    type: "range",
    min: 1,
    max: most,
    value: most,
    "data-focus": true,
    oninput: paint,
  });
  const sum = h("output", "sum");
  const shoot = button("", () => fire(chosen().move ?? ""), "primary");

  function chosen() {
    return volleys[rounds.valueAsNumber - 1];
  }

  function paint() {
    const volley = chosen();
    fill(sum, terms(volley, facts));
    set(fill(shoot, `Fire ${counted(volley.rounds, "round")}`), { disabled: !volley.move });
  }

  paint();
  const slider = set(field("Rounds", rounds), { class: "rounds" });
  return [sum, slider, ...note, shoot, ...others];
}

/** As in 39 − 12 + 9 − 20 = 16%, each with its cause beneath. @param {Volley} volley @param {{weapon: string, prone: boolean}} facts */
function terms({ terms, percent, rounds }, { weapon, prone }) {
  const causes = [weapon, "range", counted(rounds, "round"), prone ? "shelter" : "cover", "wounds"];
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
