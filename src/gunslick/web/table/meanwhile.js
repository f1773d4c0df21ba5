// For a player who comes back: what has happened since he last saw the table.

import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { steadied } from "../lib/words.js";

/**
 * @import { Playback } from "./playback.js"
 * @import { Table } from "./table.js"
 */

const WEIGHTY = [
  "end",
  "win",
  "timed-out",
  "bot-failed",
  "resigned",
  "stand-in",
  "killed",
  "arrest",
  "score",
  "down",
  "tough_luck",
  "shot",
];

/** Null if nothing has. @param {Table} table @param {Playback} playback @param {number | null} seenPly @param {() => void} watch */
export function meanwhile(table, playback, seenPly, watch) {
  if (seenPly === null || seenPly >= table.frames.length - 1) return null;
  // What befell the table is told with the ply that it follows.
  const late = table.frames[seenPly].events.filter(({ kind }) => kind === "timed-out");
  const since = table.frames.slice(seenPly + 1).flatMap(({ events }) => events);
  const told = [...late, ...since].filter(({ text }) => text);
  const weighty = WEIGHTY.map((kind) => told.findLast((event) => event.kind === kind));
  const gist = weighty.find(Boolean) ?? told.at(-1);
  if (!gist) return null;
  const open = () => {
    const replay = () => {
      dialog.close();
      playback.jump(Math.min(seenPly, playback.ply));
      watch();
    };
    const lines = told.map((event) => playback.lineFor(event));
    const log = h(
      "div",
      { class: "log", tabindex: 0, role: "log", "aria-label": "Meanwhile" },
      lines,
    );
    const dialog = openDialog("While you were away", log, button("Watch it happen", replay));
  };
  return button([h("b", {}, "While you were away: "), steadied(gist.text)], open, "meanwhile");
}
