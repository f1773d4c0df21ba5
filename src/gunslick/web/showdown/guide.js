// A showdown's guide, with the numbers of its own town.

import { counted, isolated, listed, within } from "../lib/words.js";

/** @import { ShowdownBoard as Board } from "api" */

/** @type {Record<string, string>} */
const FORBIDDEN = { "drawn-gun": "a drawn gun", prone: "lying prone" };

/** @param {Board} board @returns {[string, string][]} */
export function guide({ sides, ordinances }) {
  const law = sides.some((side) => side.law);
  /** @type {[string, string][]} */
  const mindTheLaw = [
    [
      "Mind the law.",
      "Whatever breaks an ordinance says so beforehand. A warned man has one card to put it right, or he is wanted.",
    ],
  ];
  return [
    [
      "Get the gold out of town.",
      `Drag the sack to the way out, or sling it on a horse, mount, and ride there.${law ? " The law wins by stopping you." : ""}`,
    ],
    [
      "Cards say who acts.",
      "On his own card a man does one thing. Horses move only on Horse Cards.",
    ],
    [
      "Pick a spot to go there.",
      "The light patch is his reach on this card. Pick a far spot and he keeps going by himself, until something threatens him.",
    ],
    [
      "Draw, then aim.",
      "Pick a rival to see the odds. More rounds hit more often, but then he must reload.",
    ],
    ...(law && ordinances.length ? mindTheLaw : []),
    [
      "Find your way about.",
      "Drag the map, and pinch or scroll to zoom. With the keyboard, the arrows move a crosshair on it and Enter picks.",
    ],
  ];
}

/** @param {Board} board */
export function ownRules({ rules, gunfire, wounds, weapons, ordinances, areas, sides }) {
  const law = sides.some((side) => side.law);
  const guns = Object.entries(weapons).map(
    ([name, { accuracy, rounds }]) => `${name} ${accuracy}%, ${counted(rounds, "round")}`,
  );
  const laws = ordinances.map(({ name, forbids, zone }) => {
    const area = areas.find(({ id }) => id === zone);
    const where = area ? `in ${within(isolated(area.name))}` : "anywhere";
    return `${isolated(name)} forbids ${FORBIDDEN[forbids]} ${where}.`;
  });
  const downs = wounds.cards_down;
  return [
    `The day has ${counted(rules.bounds, "bound")}, and the decks ${counted(rules.horse_cards, "Horse Card")} in all.`,
    `On a card a man walks ${rules.walk}″ or drags the sack ${rules.drag}″, and a horse goes ${rules.ride}″. His reach is ${rules.reach}″.`,
    `Weapons: ${guns.join("; ")}.`,
    `A shot gains ${gunfire.per_round} a round, and loses ${gunfire.per_wound} for each of the firer's wounds.`,
    `It loses ${gunfire.prone} against a prone man or ${gunfire.cover} for cover within ${gunfire.cover_within}″ of him, whichever is more.`,
    `A miss from within ${gunfire.deafens_within}″ deafens.`,
    downs.length > 0
      ? `A wound is one die, and ${wounds.per_earlier_wound} for each earlier one. From 1 up he is down for ${listed(downs.map(String))} cards; ${downs.length + 1} or more kills.`
      : "Every wound kills.",
    ...laws,
    law && `The law ${rules.seize ? "can" : "cannot"} seize the sack.`,
    law &&
      rules.posse > 0 &&
      `If the last lawman is killed before the gold is moved, a posse comes after ${counted(rules.posse, "more bound")}.`,
  ].filter((line) => typeof line === "string");
}
