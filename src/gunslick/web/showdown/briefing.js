// What a side is told before it plays: the story, the goals, and what is special about the scene.

import { openDialog, untilClosed } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { capital, counted, isolated, listed, steadied, within } from "../lib/words.js";
import { howToPlay } from "./guide.js";

/**
 * @import { ShowdownBoard as Board } from "api"
 * @import { Cast } from "./cast.js"
 * @import { Score } from "./score.js"
 */

const MOST_NAMED = 6;

/**
 * Resolves when it is put away.
 * @param {Board} board @param {Cast} cast @param {Score} score @param {string} side
 * @param {string[]} advised The sides whose author's advice may be read: never a rival's.
 */
export function openBriefing(board, cast, score, side, advised) {
  /** @param {string} whose */
  const advice = (whose) => {
    const words = advised.includes(whose) && board.sides.find(({ id }) => id === whose)?.briefing;
    return words && h("p", `advice-given ${cast.sides[whose].hue}`, steadied(words));
  };
  const ours = advised.length === 1;
  const tips = howToPlay(board, side).map((line) => h("li", {}, line));
  const rivals = board.sides.filter(({ id }) => id !== side);
  const facts = particulars(board, cast).map((line) => h("li", {}, line));
  const done = button("To the table", () => dialog.close(), "primary");
  const dialog = openDialog(
    ours ? `Briefing: ${within(cast.nameOf(side))}` : "Goals",
    h(
      "div",
      { class: "briefing", tabindex: 0, role: "document" },
      board.story && h("p", "story", steadied(board.story)),
      advice(side),
      goalsOf(board, cast, score, side, ours),
      ours &&
        tips.length > 0 &&
        h("section", {}, h("h3", {}, "How to play"), h("ul", "particulars", tips)),
      rivals.flatMap(({ id }) => [goalsOf(board, cast, score, id, false), advice(id)]),
      h("section", {}, h("h3", {}, "Worth knowing"), h("ul", "particulars", facts)),
    ),
    done,
  );
  dialog.classList.add("briefed");
  done.focus();
  return untilClosed(dialog);
}

/** @param {Board} board @param {Cast} cast @param {Score} score @param {string} side @param {boolean} ours */
function goalsOf({ goals, exit, rules, sides }, cast, score, side, ours) {
  const rows = goals.flatMap(({ side: owner, text, task, reward }, number) => {
    const earned = score.earned[number] > 0 && h("b", {}, `+${score.earned[number]}`);
    const words = steadied(ours ? text : `${task}: ${reward}.`);
    return owner === side ? h("li", {}, h("span", {}, words), earned) : [];
  });
  if (exit && sides.some(({ id, law }) => law && id === side)) {
    if (rules.seize) rows.unshift(h("li", {}, "Seize the sack out of doors: that wins at once."));
    rows.push(h("li", {}, "Leave no gang a man: that wins too."));
  }
  const colours = cast.sides[side];
  return h(
    "section",
    `goals-of ${colours.hue}`,
    h("h3", {}, badge(colours), ours ? "Your goals" : colours.name),
    rows.length ? h("ul", {}, rows) : h("p", "hint", "No way to score."),
  );
}

/** @param {Board} board @param {Cast} cast */
function particulars({ rules, exit, men, loot, areas }, cast) {
  /** @param {(man: Board["men"][string]) => unknown} holds */
  const whoever = (holds) =>
    Object.keys(men)
      .filter((id) => holds(men[id]))
      .map((id) => within(cast.nameOf(id)));
  /** @param {string[]} names @param {string} one @param {string} many */
  const said = (names, one, many) =>
    names.length > 0 && `${capital(some(names))} ${names.length > 1 ? many : one}.`;
  /** @param {boolean} heavy */
  const weighing = (heavy) =>
    Object.keys(loot)
      .filter((id) => loot[id].heavy === heavy)
      .map((id) => cast.lootName(id));
  const bounds = [...new Set(Object.values(men).map(({ arrives }) => arrives))].filter(
    (bound) => bound > 1,
  );
  const brush = areas
    .filter(({ conceals, indoor }) => conceals && !indoor)
    .map(({ name }) => within(isolated(name)));
  const hiders = whoever(({ hides }) => hides);
  const where = brush.length ? `in hiding, and ${some(brush)} can conceal a man` : "in hiding";
  return [
    `The sun goes down after ${counted(rules.bounds, "bound")}${exit ? "" : ", and the most points win"}.`,
    said(
      whoever(({ captive }) => captive),
      "is a captive, until a friend in reach frees him",
      "are captives, until a friend in reach frees them",
    ),
    ...bounds
      .sort((a, b) => a - b)
      .map((bound) =>
        said(
          whoever(({ arrives }) => arrives === bound),
          `arrives in bound ${bound}`,
          `arrive in bound ${bound}`,
        ),
      ),
    said(hiders, `starts ${where}`, `start ${where}`),
    said(
      weighing(true),
      "is heavy: drag it, or sling it on a horse",
      "are heavy: drag them, or sling them on a horse",
    ),
    said(
      weighing(false),
      "is light: a man can take it and run",
      "are light: a man can take one and run",
    ),
    rules.aim &&
      `A man who takes aim gains ${rules.aim}, and fires by himself at whoever moves or draws in his sight.`,
    rules.arrest &&
      whoever(({ lawman }) => lawman).length > 0 &&
      "The law can arrest a wanted man who is down, or has no loaded gun in hand.",
    whoever(({ nerve }) => nerve).length > 0 &&
      "A man who is hit, or sees a friend killed, quits if a die beats the nerve on his card.",
  ].filter((line) => typeof line === "string");
}

/** @param {string[]} names */
function some(names) {
  const rest = names.length - MOST_NAMED + 1;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED - 1), `${rest} more`] : names);
}
