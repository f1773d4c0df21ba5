// Asking for one of many, or for several. Up to a score of names fit under the thumb.

import { button, fill, h, set } from "../lib/dom.js";
import { badge } from "../lib/icons.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Dock } from "./dock.js"
 * @typedef {{label: Children, group?: string, take: () => void}} Option
 */

const MOST_AT_FULL_SIZE = 8;

/** Each group starts a row of its own. @param {HTMLElement[]} buttons @param {(string | undefined)[]} groups */
export function picks(buttons, groups = []) {
  const many = buttons.length > MOST_AT_FULL_SIZE;
  buttons.forEach((each, n) => {
    each.classList.toggle("first", many && groups[n] !== groups[n - 1]);
  });
  return h("div", many ? "picks many" : "picks", buttons);
}

/** @param {Dock} dock @param {string} title @param {Option[]} options @param {() => void} back */
export function pickOne(dock, title, options, back = () => dock.show()) {
  const buttons = options.map(({ label, take }) => button(label, take));
  const groups = options.map(({ group }) => group);
  dock.ask(title, picks(buttons, groups), { back });
}

/** @param {Dock} dock @param {string} man @param {() => void} take @param {string} [remark] @returns {Option} */
export function manOption({ cast }, man, take, remark) {
  const name = h("span", {}, cast.nameOf(man), remark && [" ", h("small", {}, remark)]);
  return { label: [badge(cast.coloursOf(man)), name], group: cast.men[man].side, take };
}

/**
 * Nobody is asked if there is no choice. `then` is given the way back from its own step.
 * @param {Dock} dock @param {string} title @param {string[]} ids
 * @param {(id: string, take: () => void) => Option} option
 * @param {(id: string, back: () => void) => void} then
 */
export function step(dock, title, ids, option, then, back = () => dock.show()) {
  if (ids.length === 1) return then(ids[0], back);
  const again = () => step(dock, title, ids, option, then, back);
  const options = ids.map((id) => option(id, () => then(id, again)));
  pickOne(dock, title, options, back);
}

/**
 * @param {Dock} dock @param {string} title @param {string[]} men
 * @param {(man: string, back: () => void) => void} then @param {() => void} [back]
 */
export function pickMan(dock, title, men, then, back) {
  step(dock, title, men, (man, take) => manOption(dock, man, take), then, back);
}

/**
 * @param {Dock} dock @param {string} title @param {Record<string, Children>} labels By id.
 * @param {{none?: string, some: string, take: (ids: string[]) => void, back?: () => void}} how
 * Without words for `none`, at least one must be picked.
 */
export function pickSome(dock, title, labels, { none, some, take, back }) {
  const ids = Object.keys(labels);
  /** @type {Set<string>} */
  const picked = new Set();
  const go = button(some, () => take(ids.filter((id) => picked.has(id))), "primary");
  const toggles = ids.map((id) =>
    button(labels[id], () => {
      if (!picked.delete(id)) picked.add(id);
      paint();
    }),
  );
  const all = button("All of them", () => take(ids));
  function paint() {
    for (const [n, id] of ids.entries()) set(toggles[n], { "aria-pressed": `${picked.has(id)}` });
    fill(set(go, { disabled: !picked.size && !none }), (!picked.size && none) || some);
  }
  paint();
  dock.ask(title, picks(ids.length > 1 ? [...toggles, all] : toggles), { go, back });
}
