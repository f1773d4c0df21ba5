// The buttons for what a man can do where he stands. Those that cost him the same stand together.

import { button, h } from "../lib/dom.js";
import { within } from "../lib/words.js";

/**
 * @import { Cast } from "./cast.js"
 * @import { Deed as Action } from "api"
 * @typedef {{label: string, act: () => void, caution?: string | null, urged?: boolean}} Deed
 */

/** @type {Record<string, (name: string) => string>} */
const LABELS = {
  draw: () => "Draw",
  holster: () => "Holster",
  reload: () => "Reload",
  prone: () => "Go prone",
  stand: () => "Stand up",
  mount: (horse) => `Mount ${horse}`,
  dismount: () => "Dismount",
  sling: (horse) => `Sling the sack on ${horse}`,
  unsling: (horse) => `Take the sack off ${horse}`,
  yell: (man) => `Yell that ${man} has the gold`,
  seize: () => "Seize the sack",
  wait: () => "Wait this card",
  done: () => "Pass this card",
};
const PROGRESS = ["seize", "sling"];

/** @param {Cast} cast @param {string} man @param {Action} action @param {(move: string) => void} play @returns {Deed} */
export function deedOf(cast, man, { move, action, named, caution }, play) {
  const name = named === `${man}-horse` ? "his horse" : within(cast.nameOf(named ?? ""));
  const label = LABELS[action]?.(name) ?? move;
  return { label, caution, urged: PROGRESS.includes(action), act: () => play(move) };
}

/** The free deeds in one row, and then a row under each caution. @param {Deed[]} deeds */
export function deedRows(deeds) {
  const cautions = new Set([null, ...deeds.map(({ caution }) => caution ?? null)]);
  return [...cautions].map((caution) => {
    const buttons = deeds
      .filter((deed) => (deed.caution ?? null) === caution)
      .map(({ label, act, urged }) => button(label, act, { class: urged && "primary" }));
    if (!caution) return h("div", "row", buttons);
    const attributes = { class: "row cautioned", role: "group", "aria-label": caution };
    return h("div", attributes, h("span", "caution", caution), buttons);
  });
}
