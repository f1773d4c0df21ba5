// The options of a showdown: which town.

import { post } from "../lib/api.js";
import { field, fill, h, select } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { isolated } from "../lib/words.js";
import { coloursOf } from "./cast.js";

/** @import { ShowdownOffer as Offer, ShowdownScenario, Summary } from "api" */

export const USUAL_TOWN = "gunslick";

/** @param {Offer} offer @param {() => void} reseat @returns {import("../games.js").Options} */
export function showdownOptions(offer, reseat) {
  /** @type {Record<string, Summary & Partial<ShowdownScenario>>} */
  const towns = { ...offer.scenarios };
  const story = h("p", "hint", towns[USUAL_TOWN].story);
  const names = Object.fromEntries(Object.entries(towns).map(([key, { name }]) => [key, name]));
  const town = select(names, USUAL_TOWN, { onchange: changed });

  const notes = h("div", { role: "status" });

  function changed() {
    const read = towns[town.value].notes ?? [];
    fill(
      notes,
      read.map((note) => h("p", "caution", note)),
    );
    fill(story, towns[town.value].story);
    reseat();
  }

  const upload = fileButton("Open a scenario file", async (body) => {
    const key = `file ${town.length}`;
    towns[key] = await post("scenarios", { body });
    town.append(
      h(
        "option",
        { value: key, selected: true },
        `${isolated(towns[key].name)} (${isolated(body.name)})`,
      ),
    );
    changed();
  });

  return {
    fields: [h("div", "row link", field("Town", town), upload), notes, story],
    seats: () => coloursOf(towns[town.value].sides),
    read: () => ({ scenario: towns[town.value].document ?? town.value }),
  };
}
