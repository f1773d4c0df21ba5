// A list of names as a row of pickers: one for each, and one that adds another.

import { h, select } from "../lib/dom.js";

/**
 * @typedef {object} Listing
 * @property {string} label
 * @property {string[]} chosen
 * @property {Record<string, string>} choices
 * @property {string} [none] What an empty list means. Without this, it cannot be emptied.
 * @property {boolean} repeats Whether a name may be in it twice.
 * @property {number} most
 */

/** @param {Listing} listing @param {(chosen: string[]) => void} change */
export function pickers({ label, chosen, choices, none, repeats, most }, change) {
  /** @param {number} place @param {string | undefined} blank The words for no name. */
  const picker = (place, blank) => {
    const value = chosen[place] ?? "";
    const free = Object.entries(choices).filter(
      ([id]) => repeats || id === value || !chosen.includes(id),
    );
    const unknown = value && !Object.hasOwn(choices, value) ? [[value, `${value}?`]] : [];
    const options = [...unknown, ...free, ...(blank ? [["", blank]] : [])];
    const more = place === chosen.length && place > 0;
    const onchange = () => change(chosen.toSpliced(place, 1, list.value).filter(Boolean));
    const name = more ? `${label}: one more` : place ? `${label} ${place + 1}` : label;
    /** @type {HTMLSelectElement} */
    const list = select(Object.fromEntries(options), value, { "aria-label": name, onchange });
    list.classList.toggle("one-more", more);
    return !(more && !free.length) && list;
  };
  if (!chosen.length) return [picker(0, none ?? "(pick one)")];
  return [
    ...chosen.flatMap((_, place) => [
      place > 0 && h("span", {}, "and"),
      picker(place, chosen.length > 1 ? "(take out)" : none),
    ]),
    chosen.length < most && picker(chosen.length, "+"),
  ];
}
