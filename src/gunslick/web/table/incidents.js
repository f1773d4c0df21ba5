// What people do to a game besides moving. The server tells it among a ply's events.

/** @import { Frame, Happening } from "./playback.js" */

const KINDS = [
  "resigned",
  "abandoned",
  "too-long",
  "took-back",
  "stand-in",
  "returned",
  "timed-out",
  "bot-failed",
];

/** @param {Happening} event */
export function isIncident({ kind }) {
  return KINDS.includes(kind);
}

/** Those that are told in the new frames and were not in the old. @param {Frame[]} old @param {Frame[]} frames */
export function freshIncidents(old, frames) {
  // A take-back can move an incident to another ply, so they are matched by their order.
  const first = frames.findIndex((frame, ply) => frame !== old[ply]);
  if (first < 0) return [];
  const [before, now] = [old, frames].map((all) =>
    all.slice(first).flatMap(({ events }) => events.filter(isIncident)),
  );
  const news = now.findIndex(
    ({ kind, seat }, n) => kind !== before[n]?.kind || seat !== before[n].seat,
  );
  return news < 0 ? [] : now.slice(news);
}
