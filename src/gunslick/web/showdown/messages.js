// The shapes of what the server sends about a showdown. Lengths are in inches.

/** @import { Point } from "../lib/drawing.js" */

/**
 * @typedef {[number, number, number, number]} Segment
 * @typedef {{id: string, name: string, law: boolean}} Side
 * @typedef {{name: string, side: string, lawman: boolean, cards: number, weapon: string, chambers: number}} Profile
 * @typedef {{id: string, name: string, outline: Point[], look: string, indoor: boolean, doors: Segment[], windows: Segment[]}} Area
 * @typedef {Record<string, Record<string, number>>} Decks For each gang, the count of each card.
 */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} story
 * @property {Point} table
 * @property {Record<"bounds" | "horse_cards" | "walk" | "ride" | "drag" | "reach" | "posse", number> & {seize: boolean}} rules
 * @property {Record<"per_round" | "per_wound" | "prone" | "cover" | "cover_within" | "deafens_within", number>} gunfire
 * @property {{per_earlier_wound: number, cards_down: number[]}} wounds
 * @property {Record<string, {accuracy: number, rounds: number}>} weapons
 * @property {Side[]} sides
 * @property {Record<string, Profile>} men
 * @property {Record<string, string>} horses Their names.
 * @property {Decks} decks
 * @property {{name: string, forbids: string, zone: string | null}[]} ordinances
 * @property {string} exit
 * @property {Area[]} areas
 * @property {Segment[]} walls
 * @property {{kind: string, points: Point[]}[]} lines
 * @property {string} [picture] A `data:` address.
 */

/**
 * @typedef {object} Man What this seat may not know is null.
 * @property {string} side
 * @property {Point | null} at
 * @property {string | null} horse
 * @property {number} rounds
 * @property {number} wounds
 * @property {number} down For so many of his cards.
 * @property {boolean} dead
 * @property {boolean | null} prone
 * @property {boolean | null} drawn
 * @property {boolean} hidden
 * @property {boolean} deaf
 * @property {boolean} warned
 * @property {boolean} wanted
 * @property {boolean} dander
 */

/**
 * @typedef {object} View
 * @property {"setup" | "act" | "ride" | "deck" | "card" | "roll" | "wound" | "over"} phase
 * @property {string | null} turn
 * @property {string | null} active
 * @property {number} bound
 * @property {number} bounds
 * @property {boolean} posse Whether one is on its way, and will end the game after the last bound.
 * @property {string | null} deck The one to be drawn from next.
 * @property {Decks} decks
 * @property {Record<string, Man>} men
 * @property {Record<string, {at: Point, rider: string | null}>} horses
 * @property {{at: Point, on: string | null}} sack
 * @property {Point} exit
 * @property {{target: string, percent: number} | null} volley
 * @property {string[]} winners
 */

/**
 * @typedef {object} Event Each kind has only some of the facts.
 * @property {string} kind
 * @property {string} text
 * @property {string} man
 * @property {string} target
 * @property {string} deck
 * @property {string} card
 * @property {string | null} winner
 * @property {Point[]} path
 * @property {number} rounds
 * @property {number} percent
 * @property {number} roll
 * @property {number} bound
 */

/**
 * @typedef {{move: string, action: string, named: string | null, caution: string | null}} Action
 * @typedef {{man: string, action: "move" | "drag" | "ride", reach: Point[][]}} Path
 * @typedef {{rounds: number, terms: number[], percent: number, move: string | null}} Volley
 * @typedef {{volleys: Volley[], refusal: string | null, caution: string | null}} Target
 */

/**
 * @typedef {object} Prompt
 * @property {boolean} secret
 * @property {string | null} hider
 * @property {Point[]} hideouts
 * @property {Action[]} actions
 * @property {Path[]} paths
 * @property {Record<string, Target>} targets
 * @property {Record<string, string[]>} threats
 */

/** @typedef {{to: Point, drag: boolean, thing?: string}} Goal A spot, or the sack or a horse on it. */

/**
 * @typedef {object} Route With a refusal it has nothing else.
 * @property {string} [refusal]
 * @property {"move" | "drag" | "ride"} action
 * @property {Point[]} path
 * @property {Point[]} stops Where each card's move ends.
 * @property {number} inches
 * @property {number} cards
 * @property {string | null} move The first, if it can be made now.
 * @property {string | null} caution
 */

export {};
