// What the desk shows once the game is over.

import { post } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { keepKeys, keysTo } from "../lib/memory.js";
import { whatComesNext } from "./campaign.js";
import { recordButtons } from "./menu.js";

/**
 * @import { Game, Scene } from "../games.js"
 * @import { Children } from "../lib/dom.js"
 * @import { Table } from "./table.js"
 */

const CLOSED = {
  resigned: "Everybody else has resigned.",
  abandoned: "The game has been abandoned.",
  "too-long": "The game has reached this server's limit of moves.",
};

/** @param {Game} game @param {Table} table @param {Scene} scene @param {HTMLElement | null} footnote @returns {[string, Children]} */
export function ending(game, table, scene, footnote) {
  const { winners, closed } = table.progress;
  const { rematch, score, campaign, lesson } = table.company;
  if (lesson) return [scene.verdict(winners), null];
  const seats = Object.values(table.company.seats);
  const again = reporting(async () => {
    const { token } = table;
    const { id } = token ? await post(`${table.path}/rematch`, { token }) : { id: `${rematch}` };
    // Tokens go along, but never in place of one that this browser has for the new table.
    const [old, newer] = [keysTo(table.id), keysTo(id)];
    keepKeys(id, {
      host: old.host,
      ...newer,
      tokens: { ...old.tokens, ...newer.tokens },
      unseen: true,
    });
    location.hash = `#/table/${id}`;
  });
  const invitation = rematch && (table.token ? "Join the rematch" : "Watch the rematch");
  const gazette = { class: "button", href: `api/${table.path}/gazette` };
  const buttons = [
    !campaign && (invitation || table.token) && button(invitation || "Rematch", again, "primary"),
    h("a", { class: "button", href: `#/replay/table/${table.id}/analysis` }, "Analyse the game"),
    game.gazette && h("a", { ...gazette, target: "_blank" }, "Read the Gazette"),
    game.gazette && h("a", { ...gazette, download: "gunslick-gazette.html" }, "Save the Gazette"),
    ...recordButtons(game, table),
  ];
  /** @type {[string, number][]} */
  const wins = Object.entries(score).map(([seat, won]) => [
    seat,
    won + Number(winners.includes(seat)),
  ]);
  const content = [
    closed && h("p", {}, CLOSED[closed]),
    !closed &&
      seats.some((seat) => seat.resigned) &&
      h("p", {}, "Whoever has resigned cannot win."),
    campaign ? whatComesNext(table, scene, again) : h("div", "row", buttons),
    scene.outcome?.(),
    campaign ? h("div", "row", buttons) : bySeat("Games won:", wins, scene),
    bySeat("Purses:", game.purses?.(table.frames[table.frames.length - 1].view) ?? [], scene),
  ];
  return [scene.verdict(winners), [...content, !closed && footnote]];
}

/** @param {string} label @param {[string, string | number][]} figures @param {Scene} scene */
function bySeat(label, figures, scene) {
  const shown = figures.map(([seat, figure]) => {
    const colours = scene.colours(seat);
    return h("span", {}, badge(colours), `${colours.name} ${figure}`);
  });
  return shown.length > 0 && h("p", "row score", label, shown);
}
