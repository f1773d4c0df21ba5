// When a draft outgrows format 1.

import { listAt } from "./paths.js";
import { menOf, partiesOf } from "./people.js";

/**
 * @import { Fields } from "./form.js"
 * @import { Item, Draft } from "./paths.js"
 */

/** The server says which keys came with format 2. @param {Draft} draft @param {Fields} fields */
export function hasOutgrown(draft, fields) {
  if (draft.format !== 1) return false;
  const [men, weapons] = [menOf(draft), Object.values(draft.weapons ?? {})];
  /** @type {Record<string, Item[]>} */
  const tables = {
    "": [draft],
    rules: [draft.rules ?? {}],
    gangs: partiesOf(draft),
    horses: listAt(draft, ["horses"]),
    zones: listAt(draft, ["zones"]),
    weapons,
    men,
  };
  return (
    Object.entries(tables).some(([holder, items]) =>
      items.some((item) => Object.keys(item).some((key) => fields[holder][key]?.since)),
    ) ||
    draft.gangs?.length === 1 ||
    weapons.some(({ rounds }) => rounds === undefined) ||
    men.some(({ weapon, at, mounted }) => !weapon || [typeof at, typeof mounted].includes("string"))
  );
}
