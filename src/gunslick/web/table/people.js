// Words for who sits in a seat.

import { capital, isolated } from "../lib/words.js";

/**
 * @import { Seat } from "api"
 * @typedef {Pick<import("api").Company, "seats" | "score">} Sitters What a scene shows of the company.
 */

/** The people's names, or the bot's; empty for people who gave none. @param {Seat} seat */
export function sitter({ people, bot, open }) {
  if (bot && !people.length) return `${capital(bot.replace(/^sheff$/, "she'ff"))} (bot)`;
  const names = people.flatMap((person) => person.name ?? []).map(isolated);
  return open ? "Open seat" : names.join(" & ");
}

/** What else the others should know of them, if anything. @param {Seat} seat */
export function standing({ people, bot, resigned }) {
  if (resigned) return "resigned";
  if (!people.length) return "";
  if (bot) return "a bot stands in";
  return people.some((person) => person.present) ? "" : "away";
}

/** A record knows only the names. @param {string[]} keys @param {Record<string, string>} names @returns {Sitters} */
export function seatedAs(keys, names) {
  const seats = keys.map((key) => {
    const people = [{ name: names[key] ?? null, present: true }];
    return [key, { people, bot: null, open: false, resigned: false }];
  });
  return { seats: Object.fromEntries(seats), score: {} };
}

/** @param {Seat | undefined} seat */
export function described(seat) {
  return seat ? [sitter(seat), standing(seat)].filter(Boolean).join(", ") : "";
}
