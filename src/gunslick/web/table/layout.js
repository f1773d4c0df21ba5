// The page round a scene, shared by the table and the replay.

import { request } from "../lib/api.js";
import { openDialog, reporting } from "../lib/dialogs.js";
import { button, h, select, set } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { changeSettings, settings } from "../lib/memory.js";
import { SPEEDS } from "../lib/pace.js";

/**
 * @import { Game } from "../games.js"
 * @import { Children } from "../lib/dom.js"
 * @import { Playback } from "./playback.js"
 */

/**
 * @param {Game} game @param {Playback} playback
 * @param {{menu: Children, desk: HTMLElement, bar?: Children, analysis?: Children, pace: Children, below?: Children}} parts
 */
export function layout(game, playback, { menu, desk, bar, analysis, pace, below }) {
  const { stage, panel, strip, board } = playback.scene;
  const help = [
    iconButton("guide", "Guide", () => openGuide(game, board)),
    iconButton("rules", "Rules", rulesOpener(game, board)),
  ];
  return h(
    "div",
    `room ${game.name}`,
    topBar(h("h1", {}, playback.scene.title ?? game.title), "Table", help, muteButton(), menu),
    h(
      "main",
      "places",
      stage,
      h(
        "div",
        "column",
        strip,
        bar,
        desk,
        analysis,
        h("div", "pace", pace),
        h("section", "journal paper", playback.log),
        below,
      ),
      panel,
    ),
  );
}

/** @param {HTMLElement} heading @param {string} label Of the buttons. @param {Children[]} buttons */
export function topBar(heading, label, ...buttons) {
  const logo = h("img", { src: "art/logo.svg", alt: "Gunslick: front page" });
  const nav = h("nav", { "aria-label": label }, ...buttons);
  return h("header", "bar", h("a", { href: "#/" }, logo), heading, nav);
}

/** In place of a page that cannot be shown. @param {string} title @param {string} cause */
export function deadEnd(title, cause) {
  return h(
    "main",
    "paper prose dead-end",
    h("h1", {}, title),
    h("p", { role: "alert" }, cause),
    h("a", { class: "button primary", href: "#/" }, "Back to town"),
  );
}

/** @param {string[][]} guide Headings and their paragraphs. */
export function guideSteps(guide) {
  const steps = guide.map(([title, text]) => h("li", {}, h("strong", {}, title), text));
  return h("ol", "guide", steps);
}

export function speedField() {
  const labels = Object.entries(SPEEDS).map(([speed, { label }]) => [speed, label]);
  const onchange = () => {
    changeSettings({ speed: choice.value });
  };
  const choice = select(Object.fromEntries(labels), settings().speed, { onchange });
  return set(choice, { "aria-label": "Speed" });
}

/** @param {Game} game @param {unknown} [board] Of the table at which they are read. */
export function rulesOpener(game, board) {
  return reporting(async () => {
    const page = h("div", { class: "prose", tabindex: 0 });
    // The only markup that the client is sent: our own rules page, with no user's text in it.
    page.innerHTML = await (await request("GET", `rules/${game.name}`)).text();
    page.querySelector("h1")?.remove();
    const own = board ? ownRules(game, board, "Where the rules below differ, these hold.") : null;
    openDialog(`The rules of ${game.title}`, own, page).classList.add("wide");
  });
}

/** @param {Game} game @param {unknown} board @param {string} [remark] */
function ownRules(game, board, remark) {
  const lines = game.ownRules(board).map((line) => h("li", {}, line));
  const parts = [h("h3", {}, "At this table"), h("ul", {}, lines), h("p", "hint", remark)];
  return h("section", "own-rules", parts);
}

/** @param {Game} game @param {unknown} board */
function openGuide(game, board) {
  const dialog = openDialog(
    "Your first game",
    guideSteps(game.guide(board)),
    game.legend?.(),
    ownRules(game, board),
    h(
      "div",
      "row",
      button("Got it", () => dialog.close(), "primary"),
      button("All the rules", rulesOpener(game, board)),
    ),
  );
}

function muteButton() {
  const paint = () => {
    const on = settings().sound;
    toggle.firstChild?.replaceWith(icon(on ? "sound" : "mute"));
    return set(toggle, { "aria-pressed": String(on) });
  };
  const toggle = iconButton("sound", "Sound", () => {
    changeSettings({ sound: !settings().sound });
    paint();
  });
  return paint();
}
