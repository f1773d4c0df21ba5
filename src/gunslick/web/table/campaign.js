// A campaign at the table: what comes next, who carries over, and the tale so far.

import { messageOf } from "../lib/api.js";
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { counted, isolated, listed, victory, within } from "../lib/words.js";

/**
 * @import { Billing, Chapter, Coming, Mustered, ShowdownOutlook as Outlook } from "api"
 * @import { Scene } from "../games.js"
 * @import { Table } from "./table.js"
 */

/** The desk is built anew when somebody else goes on, and must not go blank meanwhile. @type {WeakMap<Table, Outlook>} */
const known = new WeakMap();

/** @param {Billing} billing */
export function billed({ name, scene }) {
  return `${isolated(name)}, scene ${scene}`;
}

/** For the end of a scene. @param {Table} table @param {Scene} scene @param {() => unknown} goOn */
export function whatComesNext(table, scene, goOn) {
  const place = h("section", { class: "sequel", "aria-label": "The campaign" });

  /** @param {Outlook} outlook */
  function show({ name, chapters, next, ending }) {
    const mayGo = Boolean(table.token || table.company.rematch);
    if (next) {
      fill(
        place,
        h("p", "length", billed({ name, scene: chapters.length + 1 })),
        h("h3", {}, `Next: ${isolated(next.name)}`),
        mayGo && button(`${table.token ? "On to" : "Watch"} the next scene`, goOn, "primary"),
        h("p", "story", next.story),
        muster(next, scene),
        h("h4", {}, "The tale so far"),
        tale(chapters),
      );
    } else if (ending) {
      fill(
        place,
        h("p", "length", `The end of ${within(isolated(name))}`),
        h("h3", {}, ending.name),
        h("p", "story", ending.epilogue),
        h("h4", {}, "The tale"),
        tale(chapters),
        mayGo && button(`${table.token ? "Play" : "Watch"} the campaign again`, goOn, "primary"),
      );
    }
  }

  async function ask() {
    try {
      const outlook = known.get(table) ?? (await table.ask("campaign"));
      known.set(table, outlook);
      show(outlook);
    } catch (error) {
      fill(place, h("p", "caution", messageOf(error)), button("What comes next?", ask));
    }
  }

  ask();
  return place;
}

/** @param {Table} table */
export async function openTheTale(table) {
  const { name, story, chapters } = await table.ask("campaign");
  closeDialogs();
  const told = chapters.length ? tale(chapters) : h("p", "hint", "This is the first scene.");
  openDialog(isolated(name), h("p", {}, story), told);
}

/** @param {Coming} coming @param {Scene} scene */
function muster({ sides, men }, scene) {
  const rows = sides.map(({ id, name }) => {
    const own = men.filter(({ side }) => side === id);
    const groups = Object.entries({
      "Going on": own.filter((man) => !man.out && !man.new),
      Joining: own.filter((man) => man.new),
      Gone: own.filter((man) => man.out),
    });
    const lines = groups.map(
      ([title, group]) =>
        group.length > 0 && h("p", {}, h("em", {}, `${title}: `), listed(group.map(named))),
    );
    const emblem = scene.seats.includes(id) && badge(scene.colours(id));
    return h("li", {}, h("strong", {}, emblem, isolated(name)), lines);
  });
  return h("ul", { class: "carried", "aria-label": "Who carries over" }, rows);
}

/** @param {Mustered} man */
function named({ name, wounds, out }) {
  const state = out ?? (wounds > 0 && counted(wounds, "wound"));
  return state ? `${isolated(name)} (${state})` : isolated(name);
}

/** @param {Chapter[]} chapters */
function tale(chapters) {
  const rows = chapters.map(({ name, table, winner, dead, arrested }) => {
    const lost = Object.entries({ Dead: dead, Arrested: arrested })
      .filter(([, men]) => men.length)
      .map(([title, men]) => ` ${title}: ${listed(men.map(isolated))}.`);
    return h(
      "li",
      {},
      h("a", { href: `#/replay/table/${table}` }, name),
      h("p", {}, winner ? `${victory(isolated(winner))}.` : "Nobody won.", lost),
    );
  });
  return h("ol", { class: "tale", "aria-label": "The tale so far" }, rows);
}
