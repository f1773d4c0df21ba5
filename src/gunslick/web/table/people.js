// Words for who sits in a seat.

import { capital, isolated } from "../lib/words.js";

/**
 * @import { Seat } from "api"
 * @typedef {Pick<import("api").Company, "seats" | "score">} Sitters What a scene shows of the company.
 */

const GIVEN_NAMES = ["Amos", "Belle", "Clem", "Della", "Eli"];

/** The people's names, or the bot's; empty for people who gave none. @param {Sitters["seats"]} seats @param {string} key */
export function sitter(seats, key) {
  const { people, bot, open } = seats[key];
  if (bot && !people.length) {
    const twins = Object.values(seats).filter((other) => other.bot === bot).length > 1;
    const given = twins ? ` ${GIVEN_NAMES[Object.keys(seats).indexOf(key)]}` : "";
    return `${capital(bot.replace(/^sheff$/, "she'ff"))}${given} (bot)`;
  }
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

/** @param {Sitters["seats"] | undefined} seats @param {string} key */
export function described(seats, key) {
  return seats?.[key] ? [sitter(seats, key), standing(seats[key])].filter(Boolean).join(", ") : "";
}
