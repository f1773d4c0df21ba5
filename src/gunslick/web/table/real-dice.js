// At a table with real dice, people say what came up.

import { button, field, form, h } from "../lib/dom.js";

/**
 * @import { Controls } from "../games.js"
 * @import { Turn } from "./turns.js"
 */

/** @type {Record<string, string>} */
const QUESTIONS = {
  spin: "What did you spin?",
  deck: "Which deck starts?",
  card: "Which card came up?",
  roll: "What did you roll to hit?",
  wound: "What did you roll for the wound?",
  nerve: "What did you roll for his nerve?",
};
const MOST_BUTTONS = 50;

/** @param {string} move */
export function isThrow(move) {
  const [verb, outcome] = move.split(" ");
  return verb in QUESTIONS && outcome !== undefined;
}

/** @param {Turn} turn @param {Controls} controls */
export function askForThrow(turn, controls) {
  const [verb] = turn.legal[0].split(" ");
  const outcomes = turn.legal.map((move) => move.slice(verb.length + 1));
  if (verb === "deck" && outcomes.length === 1 && !turn.takenBack)
    return turn.playForHim(turn.legal[0]);
  const question = controls.question(turn);
  if (outcomes.length > MOST_BUTTONS) {
    const range = { min: 1, max: outcomes.length, required: true };
    const input = h("input", {
      type: "number",
      inputmode: "numeric",
      "data-focus": true,
      ...range,
    });
    const entry = [field(`1 to ${outcomes.length}`, input), h("button", "primary", "Enter")];
    const send = () => turn.play(`${verb} ${input.valueAsNumber}`);
    return turn.offer(
      QUESTIONS[verb],
      h("p", "hint", question),
      form(send, h("div", "row", entry)),
    );
  }
  const buttons = outcomes.map((outcome) => {
    const label = controls.nameOf?.(outcome) ?? outcome;
    return button(label, () => turn.play(`${verb} ${outcome}`), { "data-key": label });
  });
  turn.offer(QUESTIONS[verb], h("p", "hint", question), h("div", "row throws", buttons));
}
