// The shapes of what the server sends about any table.

/**
 * @typedef {{kind: string, text: string, seat?: string | null}} Happening An event, with more facts for each kind.
 * @typedef {{events: Happening[], view: any}} Frame What happened at a ply, and the view after it.
 * @typedef {{seat: string | null, name: string | null, text: string}} Remark
 */

/**
 * @typedef {object} Seat
 * @property {{name: string | null, present: boolean}[]} people
 * @property {string | null} bot With people too, it stands in for them.
 * @property {boolean} open
 * @property {boolean} resigned
 * @property {boolean} [blind] A deputy plays its hidden man, who hid before its holder sat down.
 */

/**
 * @typedef {object} Company
 * @property {Record<string, Seat>} seats
 * @property {number} spectators
 * @property {boolean} real_dice
 * @property {{hints: boolean, chances: boolean}} coach What the host allows.
 * @property {boolean} warming_up A deputy moves for the marshal meanwhile.
 * @property {Record<string, number>} score Games won before this one.
 * @property {string | null} rematch
 */

/** @typedef {Pick<Company, "seats" | "score">} Sitters What a scene shows of the company. */

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {number} ply
 * @property {number} take_backs
 * @property {string | null} to_act
 * @property {string[]} winners
 * @property {"resigned" | "abandoned" | "too-long" | null} closed
 * @property {string | null} may_take_back
 * @property {string[]} legal
 */

/**
 * @typedef {object} News The parts of an update that come only when they have changed.
 * @property {Company} [company]
 * @property {string[]} [yours]
 * @property {boolean} [host]
 * @property {{since: number, said: Remark[]}} [remarks]
 * @property {number} [since]
 * @property {Frame[]} [frames]
 */

/** @typedef {Progress & News} Update */

export {};
