// The shapes of what the server sends about a race.

/** @typedef {number | string} Hole As its colour counts: 0 is Start, "j1" the first of the jail. */

/**
 * @typedef {object} Board
 * @property {string[]} colours
 * @property {boolean} partners
 * @property {Record<string, string>} opposite
 * @property {boolean} money
 * @property {number} track
 * @property {number} entrance
 * @property {number} marbles
 * @property {number | null} six_limit
 * @property {number[]} enter_on
 * @property {boolean} must_enter
 * @property {boolean} must_clear_start
 * @property {boolean} jump_own
 * @property {boolean} partner_safe
 */

/**
 * @typedef {object} View
 * @property {"opening" | "spin" | "move" | "over"} phase
 * @property {string | null} turn
 * @property {string | null} moving Whose marbles he moves.
 * @property {number | null} spin
 * @property {number} sixes
 * @property {Record<string, Hole[]>} marbles
 * @property {Record<string, number>} waiting
 * @property {string[]} owes_turn
 * @property {string[]} winners
 * @property {Record<string, number>} [purses]
 * @property {number} [pot]
 */

/**
 * @typedef {object} Event Each kind has only some of the facts.
 * @property {string} kind
 * @property {string} text
 * @property {string} seat
 * @property {string[]} seats
 * @property {number} spin
 * @property {number} sixes
 * @property {string} owner
 * @property {Hole | null} from
 * @property {Hole[]} path
 * @property {string} victim
 * @property {number} hole
 * @property {number} dollars
 */

/** @typedef {{outcomes: Record<string, Event[]>, refusals: Record<string, string>}} Prompt */

export {};
