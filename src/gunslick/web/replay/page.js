// A record to step or scrub through, and to play on from.

import { AnalysisPanel } from "../coach/analysis.js";
import { openPlayOn } from "../front/new-table.js";
import { asAtTable, asInRecord } from "../front/play-on.js";
import { GAMES } from "../games.js";
import { reporting } from "../lib/dialogs.js";
import { button, fill, h, set } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { badge, icon, iconButton } from "../lib/icons.js";
import { Pace } from "../lib/pace.js";
import { myPlaceAt } from "../people/me.js";
import { layout, speedField } from "../table/layout.js";
import { seatedAs } from "../table/people.js";
import { Playback } from "../table/playback.js";
import { Bookmark } from "./place.js";
import { findRecord, findTable, notesOn, readRecord, saveGazette } from "./records.js";
import * as reported from "./reported-game.js";

// Without animation, a game that plays by itself still has to be followed.
const STILL_MS = 250;

/** @type {import("../main.js").Page} */
export async function replayPage(root, path, left) {
  const file = await findRecord(path);
  const { game: name, board, record, frames, winners, closed } = await readRecord(file, left);
  const table = await findTable(path, left);
  const game = GAMES[name];
  const pace = new Pace();
  const playback = new Playback(game.scene(board, pace), pace);
  const { scene } = playback;
  const last = frames.length - 1;
  const [bookmark, isReported] = [new Bookmark(path), path[0] === "1981"];
  if (isReported) scene.title = reported.TITLE;
  /** Counts the player's commands; each ends what the one before set going. */
  let command = 0;
  let running = false;

  const { names = {} } = record;
  const yours = table ? Object.keys((await myPlaceAt(table.id, left)).tokens) : [];
  const analysis = new AnalysisPanel(file, { names, yours }, scene, go, left);
  const headline = h("h2", "headline");
  const outcome = h("div", "choices");
  const count = h("output", { "aria-live": "off" });
  const oninput = () => go(slider.valueAsNumber);
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Move", oninput });
  const toggle = iconButton("play", "Play", () => (running ? go(playback.ply) : run(last)));
  const playOn = button(
    "Play on from here",
    reporting(() => {
      go(playback.ply);
      const seats = Object.fromEntries(scene.seats.map((seat) => [seat, scene.colours(seat)]));
      const before = table ? asAtTable(table, yours) : asInRecord(scene.seats, names);
      return openPlayOn(game, seats, record, playback.ply, before);
    }),
  );

  /** @param {number} ply */
  function go(ply) {
    command++;
    running = false;
    playback.jump(Math.max(0, Math.min(last, ply)));
    paint();
  }

  /** @param {number} until */
  async function run(until) {
    go(playback.behind ? playback.ply : 0);
    const mine = command;
    running = true;
    while (mine === command && playback.ply < until && !left.aborted) {
      paint();
      await playback.step();
      if (pace.skipping) await new Promise((resolve) => setTimeout(resolve, STILL_MS));
    }
    if (mine === command) go(playback.ply);
  }

  function forward() {
    if (running || pace.skipping) go(playback.ply + 1);
    else if (playback.behind) run(playback.ply + 1);
  }

  function paint() {
    const brokenOff = closed && !playback.behind;
    const over = brokenOff || playback.view.phase === "over";
    const { seat, text } = over
      ? { seat: winners[0], text: scene.verdict(winners) }
      : scene.headline(playback.view);
    fill(headline, seat && badge(scene.colours(seat)), h("span", {}, text));
    fill(outcome, over && scene.outcome?.());
    slider.value = String(playback.ply);
    fill(count, `Move ${playback.ply} of ${last}`);
    const label = running ? "Pause" : "Play";
    if (toggle.title !== label) toggle.firstChild?.replaceWith(icon(running ? "pause" : "play"));
    set(toggle, { "aria-label": label, title: label });
    playOn.disabled = over && !brokenOff;
    analysis.show(playback.ply);
    markThePlace();
  }

  function markThePlace() {
    bookmark.keep({ ply: playback.ply, analysis: !analysis.element.hidden });
  }

  const transport = [
    iconButton("first", "To the start", () => go(0)),
    iconButton("back", "One move back", () => go(playback.ply - 1)),
    toggle,
    iconButton("forward", "One move on", forward),
    iconButton("last", "To the end", () => go(last)),
  ];
  toggle.classList.add("primary");
  const coachForbidden = table?.to_act && !(table.coach.hints && table.coach.chances);
  const deeds = [
    isReported && reported.gazetteButton(() => go(playback.ply)),
    playOn,
    !coachForbidden && analysis.button,
    button("Save the record", () => saveFile(file, `${game.name}.json`)),
    game.gazette &&
      button(
        "Save the Gazette",
        reporting(() => saveGazette(file)),
      ),
    path[0] === "table" && h("a", { class: "button", href: `#/table/${path[1]}` }, "To the table"),
  ];
  const controls = [
    h("div", "transport", transport),
    slider,
    count,
    analysis.remark,
    isReported && reported.about(),
    h("div", "row", deeds),
    ...notesOn(path).map((note) => h("p", "caution", note)),
  ];
  const desk = h("section", "desk paper", headline, playback.latest, controls, outcome);
  root.replaceChildren(
    layout(game, playback, { menu: [], desk, analysis: analysis.element, pace: speedField() }),
  );
  document.title = `${isReported ? reported.TITLE : "Replay"} · ${game.title}`;
  analysis.button.addEventListener("click", markThePlace);
  left.addEventListener("abort", () => pace.cut());
  scene.introduce(seatedAs(scene.seats, names));
  const place = bookmark.left;
  playback.load(frames, Math.min(last, Math.max(0, place?.ply ?? 0)));
  paint();
  if (place?.analysis && analysis.button.isConnected) analysis.button.click();
  if (isReported) run(last);
}
