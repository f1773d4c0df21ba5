// Generated from the rows of showdown/text/narration.py by `python -m scripts.callouts`.

/** @import { sound } from "../lib/sound.js" */

/** @type {Record<string, [words: string, ms: number, cue: Parameters<typeof sound>[0] | null]>} */
export const CALLOUTS = {
  ready: ["Gun out", 350, "click"],
  draw: ["Draws!", 500, "click"],
  holster: ["Holsters", 400, "card"],
  reload: ["Reloads", 500, "click"],
  prone: ["Goes prone", 400, "step"],
  stand: ["Stands up", 400, "step"],
  mount: ["Mounts", 400, "hooves"],
  dismount: ["Dismounts", 400, "step"],
  sling: ["Slings the gold", 800, "coins"],
  unsling: ["Takes the gold off", 800, "coins"],
  yell: ["Thief!", 900, "bell"],
  seize: ["In the name of the law!", 1100, "coins"],
  deafened: ["Deafened!", 800, null],
  down: ["Down!", 800, "thud"],
  killed: ["Killed!", 1100, "thud"],
  warned: ["Warned!", 650, "bell"],
  wanted: ["Wanted!", 900, "tough"],
  dander: ["Dander up!", 800, null],
};
