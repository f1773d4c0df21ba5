// A showdown's guide, with the numbers of its own town.

import { counted, isolated, listed, within } from "../lib/words.js";
import { weaponName } from "./cast.js";

/** @import { ShowdownBoard as Board } from "api" */

/** @type {Record<string, string>} */
const FORBIDDEN = { "drawn-gun": "a drawn gun", prone: "lying prone" };
const FETCHING = "Drag the sack to the way out, or sling it on a horse, mount, and ride there.";

/** @param {Board} board @returns {[string, string][]} */
export function guide(board) {
  const { sides, ordinances, rules, men } = board;
  const law = sides.some((side) => side.law);
  const horses = Object.keys(board.horses).length > 0;
  /** @type {([string, string] | false)[]} */
  const steps = [
    ...aims(board, law),
    [
      "Cards say who acts.",
      `On his own card a man does one thing.${horses || board.exit ? " Horses move only on Horse Cards." : ""}`,
    ],
    [
      "Pick a spot to go there.",
      "The light patch is his reach on this card. Pick a far spot and he keeps going by himself, until something threatens him.",
    ],
    [
      `Draw, then ${rules.aim ? "shoot" : "aim"}.`,
      "Pick a rival to see the odds. More rounds hit more often, but then he must reload.",
    ],
    Boolean(rules.aim) && [
      "Or lie in wait.",
      "A man who takes aim fires by himself at whoever moves or draws in his sight. A move that would draw such fire says so beforehand, unless the gun is hidden.",
    ],
    Object.values(men).some(({ captive }) => captive) && [
      "Free a captive.",
      "Pick him to send a friend there. Until he is freed he cannot act, and nobody can shoot at him.",
    ],
    law &&
      ordinances.length > 0 && [
        "Mind the law.",
        "Whatever breaks an ordinance says so beforehand. A warned man has one card to put it right, or he is wanted.",
      ],
    law && ["If you are the law.", lawsWays(board).join(" ")],
    [
      "Tap a thing.",
      "A man, a horse or loot tells its state, and what can be done with it. A red arrow is a gun on your man, and More has all else that he can do.",
    ],
    [
      "Find your way about.",
      "The map follows the action until you drag, pinch or scroll it. With the keyboard, the arrows move a crosshair on it and Enter picks.",
    ],
  ];
  return steps.filter((step) => step !== false);
}

/** @param {Board} board @param {string} side */
export function howToPlay(board, side) {
  if (board.sides.some(({ id, law }) => law && id === side)) return lawsWays(board);
  return board.exit ? [FETCHING] : [];
}

/** In one line, for a lawman who has nobody to fire at. @param {Board} board */
export function lawsTask({ exit, rules }) {
  const gold = rules.seize ? "Seize the sack out of doors, or last" : "Keep the gold in town";
  return `${exit ? `${gold} until sundown. ` : ""}You may fire only at wanted men.`;
}

/** @param {Board} board */
function lawsWays(board) {
  const { exit, rules, ordinances, loot } = board;
  const crimes = Object.keys(loot).length ? "fires, or is seen with loot," : "fires";
  return [
    lawsTask(board),
    `A man who ${crimes} is wanted once the law knows of it.`,
    ordinances.length > 0 &&
      "One who is seen to break an ordinance is warned, and has a card to put it right.",
    rules.arrest &&
      "You can arrest a wanted man in reach who is down, or has no loaded gun in hand.",
    exit && "Take a post that the gold must pass, and choose Hold until threatened.",
  ].filter((line) => typeof line === "string");
}

/** @param {Board} board @param {boolean} law @returns {([string, string] | false)[]} */
function aims({ exit, loot, goals }, law) {
  if (exit) {
    return [
      ["Get the gold out of town.", `${FETCHING}${law ? " The law wins by stopping you." : ""}`],
    ];
  }
  const pieces = Object.values(loot);
  const handling = [
    "Pick a piece to go to it.",
    pieces.some(({ heavy }) => heavy) && "A heavy one is dragged, or slung on a horse.",
    pieces.some(({ heavy }) => !heavy) && "A light one is taken and carried, until its man is hit.",
  ];
  return [
    [
      "Play for your goals.",
      "The most points win, unless a goal wins at once. Goals, with the score, lists them, and a sign on the map says whose a zone is and what it is for.",
    ],
    pieces.length > 0 && ["Fetch the loot.", handling.filter(Boolean).join(" ")],
    goals.some(({ kind }) => kind === "escape") && [
      "Get away.",
      "A man who is to escape goes into the zone, and then spends a card on Leave.",
    ],
  ];
}

/** @param {[string, Board["weapons"][string]]} weapon */
function described([key, { accuracy, rounds, per_inch = 1, range, volley, wound }]) {
  return [
    `${weaponName(key)} ${accuracy}%`,
    rounds && counted(rounds, "round"),
    volley && `${volley} at a time`,
    per_inch !== 1 && `less ${per_inch} an inch`,
    range && `as far as ${range}″`,
    wound && `${wound > 0 ? "+" : "−"}${Math.abs(wound)} to the wound`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Board} board */
export function ownRules(board) {
  const { rules, gunfire, wounds, weapons, ordinances, areas, sides, exit, loot, steeds } = board;
  const guardsGold = Boolean(exit) && sides.some((side) => side.law);
  const guns = Object.entries(weapons).map(described);
  const heavy = Object.values(loot).some((piece) => piece.heavy);
  const drag = heavy ? ` or drags ${exit ? "the sack" : "heavy loot"} ${rules.drag}″` : "";
  const mounts = Object.entries(steeds)
    .filter(([, { pace, cover }]) => cover || pace !== rules.ride)
    .map(
      ([id, { pace, cover }]) =>
        `${isolated(board.horses[id])} goes ${pace}″${cover ? ", and gives its driver cover" : ""}.`,
    );
  const laws = ordinances.map(({ name, forbids, zone }) => {
    const area = areas.find(({ id }) => id === zone);
    const where = area ? `in ${within(isolated(area.name))}` : "anywhere";
    return `${isolated(name)} forbids ${FORBIDDEN[forbids]} ${where}.`;
  });
  const downs = wounds.cards_down;
  return [
    `The day has ${counted(rules.bounds, "bound")}, and the decks ${counted(rules.horse_cards, "Horse Card")} in all.`,
    `On a card a man walks ${rules.walk}″${drag}, and a horse goes ${rules.ride}″. His reach is ${rules.reach}″.`,
    ...mounts,
    guns.length > 0 && `Weapons: ${guns.join("; ")}.`,
    Boolean(rules.aim) && `An aimed shot gains ${rules.aim}.`,
    `A shot gains ${gunfire.per_round} a round, and loses ${gunfire.per_wound} for each of the firer's wounds.`,
    `It loses ${gunfire.prone} against a prone man or ${gunfire.cover} for cover within ${gunfire.cover_within}″ of him, whichever is more.`,
    `A miss from within ${gunfire.deafens_within}″ deafens.`,
    downs.length > 0
      ? `A wound is one die, and ${wounds.per_earlier_wound} for each earlier one. From 1 up he is down for ${listed(downs.map(String))} cards; ${downs.length + 1} or more kills.`
      : "Every wound kills.",
    ...laws,
    Boolean(rules.arrest) && sides.some((side) => side.law) && "The law can arrest.",
    guardsGold && `The law ${rules.seize ? "can" : "cannot"} seize the sack.`,
    guardsGold &&
      rules.posse > 0 &&
      `If the last lawman is killed before the gold is moved, a posse comes after ${counted(rules.posse, "more bound")}.`,
  ].filter((line) => typeof line === "string");
}
