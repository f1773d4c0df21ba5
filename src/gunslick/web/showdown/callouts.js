// Generated from the rows of showdown/text/sentences.py by `python -m scripts.callouts`.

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
  arrive: ["Here he comes!", 900, "bell"],
  take: ["Takes it", 700, "coins"],
  drop: ["Drops it", 700, "coins"],
  bring: ["Got it away!", 1000, "coins"],
  switch: ["Switches", 500, "click"],
  aim: ["Takes aim", 600, "click"],
  snap: ["Now!", 500, null],
  steady: ["Steady", 600, null],
  broken: ["Breaks!", 1100, "tough"],
  free: ["You're free!", 900, "click"],
  arrest: ["You're under arrest!", 1100, "bell"],
  leave: ["Adios!", 900, "hooves"],
};
