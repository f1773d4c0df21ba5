// Who sits where at a table that goes on from a record.

import { settings } from "../lib/memory.js";
import { LONGEST_NAME } from "../table/seats.js";
import { USUAL_BOT } from "./new-table.js";

/**
 * @import { Company, Seat } from "api"
 * @import { Arrangement, Place } from "./new-table.js"
 */

/** As at the table under review. @param {Company} table @param {string[]} mine @returns {Arrangement} */
export function asAtTable({ seats, real_dice, coach, turn_seconds }, mine) {
  const places = Object.entries(seats).map(([key, seat]) => [
    key,
    placeOf(seat, mine.includes(key)),
  ]);
  return { places: Object.fromEntries(places), real_dice, coach, turn_seconds };
}

/** @param {Seat} seat @param {boolean} held By this browser. @returns {Place} */
function placeOf({ people, bot, resigned }, held) {
  const names = people.flatMap((person) => person.name ?? []);
  if (held)
    return {
      player: "human",
      name: names.find((name) => name === settings().name) ?? names[0] ?? "",
    };
  // A friend for whom a bot stands in has left, and the game would wait for him.
  if (bot && !resigned) return { player: bot, name: "" };
  return { player: "guest", name: names[0] ?? "" };
}

/** A record knows only the people's names. @param {string[]} keys @param {Record<string, string>} names @returns {Arrangement} */
export function asInRecord(keys, names) {
  const people = keys.some((key) => names[key]) ? keys.filter((key) => names[key]) : [keys[0]];
  const places = keys.map((key) => {
    const name = [...(names[key] ?? "")].slice(0, LONGEST_NAME).join("");
    return [key, { player: people.includes(key) ? "human" : USUAL_BOT, name }];
  });
  return { places: Object.fromEntries(places) };
}
