// The shapes of a draft, and of what the server says about one. Lengths are in inches.

/** @import { Point } from "../lib/drawing.js" */

/**
 * @typedef {(string | number)[]} Path The keys and indexes that lead to a value of a draft.
 * @typedef {Record<string, any>} Item A table of a scenario. Any value may be missing or wrong.
 * @typedef {Item & Partial<Record<Lists, Item[]>>} Draft A scenario's document, without its picture.
 * @typedef {"gangs" | "horses" | "ordinances" | "buildings" | "zones" | "walls"} Lists
 * @typedef {(draft: Draft) => Path | null | void} Edit It may name what is to be selected after it.
 */

/**
 * @typedef {object} Origin What a draft began as. No edit changes it.
 * @property {string} id
 * @property {string} opened The draft, as JSON.
 * @property {string} [picture]
 * @property {string} [commented] The text of its file, if that has comments to keep.
 * @property {{name: string, town: string, bytes: ArrayBuffer}} [file]
 */

/**
 * @typedef {object} Offer
 * @property {Draft} blank
 * @property {Record<string, string>} towns The names of those that are shipped.
 * @property {Record<string, Item>} usual The numbers that hold where a scenario gives none.
 * @property {number} most_gangs
 * @property {Fields} fields
 */

/**
 * @typedef {Record<string, Record<string, Field>>} Fields By the table or list, then by the key.
 * @typedef {{label?: string, description?: string, range?: string}
 *   & Partial<Record<"min" | "max" | "step" | "longest", number>>} Field
 */

/**
 * @typedef {{text: string, path: Path, at: Point | null}} Problem
 * @typedef {import("../showdown/messages.js").Decks} Decks
 * @typedef {{problems: Problem[], warnings: Problem[], unlisted: number, decks: Decks | null}} Inspection
 */

/**
 * @typedef {{id: string, name: string, value: number, low: number, high: number}} Share
 * @typedef {{grade: string, headline: string, remarks: string[]}} Verdict
 * @typedef {{cell: number, falls: number[][]}} Heat
 * @typedef {{games: number, wins: Share[], endings: Share[], verdict: Verdict, heat: Heat}} Balance
 * @typedef {{cautions?: string[], compiling?: boolean, balance?: Balance, finished?: boolean, detail?: string}} News
 */

export {};
