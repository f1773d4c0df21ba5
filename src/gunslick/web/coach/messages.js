// What the coach sends. Chances and their errors run from 0 to 1.

/**
 * @typedef {"exact" | "network" | "playouts"} Source
 * @typedef {{move: string, text: string, event: any}} Caption A move in words, and to draw.
 * @typedef {Caption & {chance: number, exact: boolean, as_good: boolean, pick: boolean}} Advice
 * @typedef {{ply: number, chances: Record<string, number>, error: number, source: Source}} Rating
 * @typedef {{ply: number, played: Caption, better: Caption, cost: string}} Mistake
 * @typedef {{verdict: string, decisions: number, mistakes: Mistake[]}} Account
 * @typedef {object} Analysis
 * @property {string} method
 * @property {string | null} ending Why the result is not the one that the moves gave, if it is not.
 * @property {string[]} winners
 * @property {Rating[]} graph
 * @property {Record<string, Account>} seats
 */

export {};
