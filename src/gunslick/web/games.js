// The two games, and what the pages need of each.

import { showdown } from "./showdown/game.js";
import { slade } from "./slade/game.js";

/**
 * @import { Arrow } from "./coach/arrow.js"
 * @import { Children } from "./lib/dom.js"
 * @import { Colours } from "./lib/icons.js"
 * @import { Pace } from "./lib/pace.js"
 * @import { Turn } from "./table/turns.js"
 * @import { Sitters } from "./table/people.js"
 * @import { Frame } from "./table/playback.js"
 */

/**
 * @typedef {object} Scene Draws a game. It knows no rules: it is given views and events.
 * @property {unknown} board
 * @property {HTMLElement} stage The board or the town.
 * @property {HTMLElement} panel The players.
 * @property {HTMLElement} [strip] What must stay in sight beside the stage.
 * @property {string} [title] If it is not the game's.
 * @property {string[]} seats
 * @property {string[][]} teams The seats that win together.
 * @property {(seat: string) => Colours} colours
 * @property {(event: any) => string | undefined} seatOf Whose doing an event is.
 * @property {(view: any) => {seat: string | null, text: string}} headline Whose turn it is.
 * @property {(winners: string[]) => string} verdict
 * @property {() => Element | null} [outcome] How the game on show was won, if that takes telling.
 * @property {(company: Sitters) => void} introduce
 * @property {(frames: Frame[]) => void} show The last of the frames, at once.
 * @property {(event: any, after: any) => Promise<void>} act Animate one event.
 * @property {(moves: Arrow[]) => void} showArrows Point moves out, in place of those before.
 */

/**
 * @typedef {object} Controls Turns a player's clicks into moves.
 * @property {(turn: Turn) => Promise<void>} take
 * @property {(turn: Turn) => string} question What a throw of real dice is for.
 * @property {() => void} [update] After any news from the server.
 * @property {(outcome: string) => string} [nameOf] A card's or a deck's name, for real dice.
 */

/**
 * @typedef {object} Sitting What controls know of their table between turns.
 * @property {string} id
 * @property {() => string[]} seats Those played at this screen.
 * @property {() => boolean} overlooked Whether people play at other screens too.
 * @property {() => boolean} taught Whether it is a lesson.
 * @property {() => Promise<boolean>} welcomed Once the invitation is put away: whether the player is still here.
 * @property {(seat: string) => import("api").Standing | undefined} standing What the server is to do for it.
 * @property {(seat: string, method: string, path: string, body?: object) => Promise<unknown>} send
 */

/**
 * @typedef {object} Options A game's part of the form for a new table.
 * @property {Children} fields
 * @property {() => Record<string, Colours>} seats
 * @property {boolean} [optionalSeats]
 * @property {boolean} [leads] Its fields decide the seats, and so stand above them.
 * @property {() => object | string | undefined} [campaign] If one is chosen, in place of options.
 * @property {(taken: string[]) => object} read Throws if a field is wrong, in the form's words.
 */

/**
 * @typedef {object} Game
 * @property {"slade" | "showdown"} name
 * @property {string} title
 * @property {string} tagline
 * @property {string} blurb
 * @property {(board: any) => [string, string][]} guide Headings and their paragraphs.
 * @property {(board: any) => string[]} ownRules All that can differ from table to table.
 * @property {() => HTMLElement} [legend] Of its marks, for the guide.
 * @property {Partial<Record<"spin" | "forced", string>>} helps The settings that it offers.
 * @property {string} realDice
 * @property {boolean} [gazette]
 * @property {(view: any) => boolean} [holdsSecrets]
 * @property {(view: any) => [string, string][]} [purses] Each seat's money, if there is any.
 * @property {() => SVGElement} poster
 * @property {(offer: any, chosen?: string) => string} firstSeat Where a newcomer sits.
 * @property {(offer: any, reseat: () => void, chosen?: string) => Options} options
 * @property {(board: any, pace: Pace) => Scene} scene
 * @property {(scene: any, sitting: Sitting) => Controls} controls
 */

/** @type {Record<string, Game>} */
export const GAMES = { slade, showdown };
