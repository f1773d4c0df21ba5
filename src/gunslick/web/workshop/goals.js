// The tab for what the sides fight for. A goal's fields read as a sentence.

import { h } from "../lib/dom.js";
import { within } from "../lib/words.js";
import { Form, nameField, reference } from "./form.js";
import { idOf, keyOf } from "./names.js";
import { ASIDE, listAt, removeAt, setAt, valueAt } from "./paths.js";
import { areasOf, called, horseOf, menOf, namesOf, partiesOf } from "./people.js";
import { remover } from "./sides.js";
import * as stakes from "./stakes.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Binding } from "./form.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Path, Draft } from "./paths.js"
 */

const STAKES = { gold: "The gold: one sack and one exit", goals: "Goals: each side has its own" };
const TASKS = {
  bring: "bring",
  escape: "get away",
  defeat: "defeat",
  hold: "hold",
  keep: "keep safe",
  guard: "keep alive",
};
/** @type {Record<string, string>} The points are for this. */
const EACH = {
  bring: "a piece, times its value",
  escape: "a man who leaves there",
  defeat: "a man killed, arrested or broken",
  hold: "a bound with no rival there",
  keep: "a piece at the end, times its value",
  guard: "a man still here at the end",
};
/** @type {Record<string, string>} What a goal is about, if it names nothing. */
const EVERYTHING = { bring: "all the loot", escape: "its own men", defeat: "all rivals" };
const GOLD = "The first gang to bring the sack to the exit wins. If none does, the law wins.";
const KEPT = "are kept in this draft, but not in its file, until you switch back.";

/** @param {Editor} editor @param {Offer} offer */
export function goalsForm(editor, { fields, goal_keys }) {
  const shape = () => {
    const { draft } = editor;
    const goals = listAt(draft, ["goals"]).map((goal) => [
      stakes.taskOf(goal),
      strays(goal, goal_keys),
    ]);
    return [stakes.stakesOf(draft), goals, draft.loot?.length, draft[ASIDE]?.goals?.length];
  };
  return new Form(editor, fields, shape, (form) => {
    const { draft } = editor;
    /** @type {Binding} */
    const prize = {
      path: ["stakes"],
      label: "Played for",
      read: stakes.stakesOf,
      write: (draft, chosen) => chosen && stakes.setStakes(draft, chosen),
    };
    const choice = form.choice(prize, () => STAKES);
    if (stakes.stakesOf(draft) === "gold") {
      return [
        choice,
        h("p", "hint", GOLD),
        form.choice(reference(["gold", "exit"]), (draft) => namesOf(areasOf(draft))),
        draft[ASIDE]?.goals?.length > 0 && h("p", "hint", `Your goals and loot ${KEPT}`),
      ];
    }
    const goals = listAt(draft, ["goals"]).map((_, number) => goalFields(form, number, goal_keys));
    const loot = listAt(draft, ["loot"]).map((_, number) => {
      const about = { class: "entry stack", role: "group", "aria-label": `Loot ${number + 1}` };
      return h("div", about, lootFields(form, ["loot", number], remover(form, ["loot", number])));
    });
    return [
      choice,
      form.part("Goals", goals, form.adder(["goals"], "Add a goal", stakes.addGoal)),
      form.part("Loot", loot, form.adder(["loot"], "Add loot", stakes.addLoot)),
    ];
  });
}

/** The keys that a file gave it, and its kind does not take. @param {import("./paths.js").Item} goal @param {Offer["goal_keys"]} byKind */
function strays(goal, byKind) {
  const keys = stakes.keysOf(stakes.taskOf(goal), byKind);
  return ["zone", "what", "who", "wins"].filter((key) => goal[key] && !keys.includes(key));
}

/** @param {Form} form @param {number} number @param {Offer["goal_keys"]} byKind */
function goalFields(form, number, byKind) {
  const path = ["goals", number];
  const goal = valueAt(form.editor.draft, path);
  const task = stakes.taskOf(goal);
  const keys = stakes.keysOf(task, byKind);
  /** @type {Binding} */
  const kind = {
    path: [...path, "kind"],
    read: (draft) => stakes.taskOf(valueAt(draft, path)),
    write: (draft, chosen) =>
      stakes.setTask(draft, valueAt(draft, path), chosen, stakes.keysOf(chosen, byKind)),
  };
  /** @param {Draft} draft */
  const tasks = (draft) => {
    const { bring, keep, ...others } = TASKS;
    return draft.loot?.length || ["bring", "keep"].includes(task) ? TASKS : others;
  };
  /** @param {Draft} draft */
  const zones = (draft) => ({
    ...(!valueAt(draft, [...path, "zone"]) && { "": "(pick a zone)" }),
    ...namesOf(areasOf(draft)),
  });
  const everything = EVERYTHING[task];
  const words = [
    form.several(names(path, "side"), sides),
    "must",
    form.choice(kind, tasks),
    keys.includes("what") &&
      form.several(names(path, "what"), (draft) => namesOf(draft.loot ?? []), everything),
    keys.includes("who") && form.several(names(path, "who"), people, everything),
    keys.includes("zone") &&
      phrase(
        { bring: "to", escape: "by" }[String(task)],
        form.choice(reference([...path, "zone"]), zones),
      ),
  ];
  const points = phrase("Points:", form.number([...path, "points"]), EACH[task]);
  const misfits = strays(goal, byKind).map((key) =>
    form.action(`Take out “${key}”`, (draft) => removeAt(draft, [...path, key]), [...path, key]),
  );
  const title = `Goal ${number + 1}`;
  return h(
    "div",
    { class: "entry goal", role: "group", "aria-label": title },
    h("div", "sentence", h("b", {}, `${number + 1}.`), words.map(spanned)),
    h(
      "div",
      "row link",
      h("div", "sentence", points),
      form.remover(
        () => title.toLowerCase(),
        (draft) => removeAt(draft, path),
      ),
    ),
    h(
      "div",
      "row",
      keys.includes("wins") &&
        form.tick({ path: [...path, "wins"], label: "Doing it all wins at once" }),
      misfits,
    ),
  );
}

/** @param {import("../lib/dom.js").Child} word */
function spanned(word) {
  return typeof word === "string" ? h("span", {}, word) : word;
}

/** It is not broken between lines. @param {import("../lib/dom.js").Child[]} words */
function phrase(...words) {
  return h("span", "phrase", words.map(spanned));
}

/** One side is written without brackets. @param {Path} goal @param {string} key @returns {Binding} */
function names(goal, key) {
  const path = [...goal, key];
  return {
    path,
    read: (draft) =>
      [valueAt(draft, path) ?? []].flat().map((name) => {
        const isTheLaw = key !== "what" && idOf(name) === "law" && draft.law;
        return isTheLaw && !called([...partiesOf(draft), ...menOf(draft)], name)
          ? keyOf(draft.law)
          : idOf(name);
      }),
    write: (draft, ids) =>
      setAt(draft, path, key === "side" && ids.length < 2 ? ids[0] : ids[0] && ids),
  };
}

/** @param {Draft} draft */
function sides(draft) {
  return { gangs: "Each gang", ...namesOf(partiesOf(draft)) };
}

/** @param {Draft} draft */
function people(draft) {
  const wholes = namesOf(partiesOf(draft), (name) => `all of ${within(name)}`);
  return { ...wholes, gangs: "all the gangs", ...namesOf(menOf(draft)) };
}

/** @param {Form} form @param {Path} path @param {HTMLElement} [remove] @returns {HTMLElement[]} */
export function lootFields(form, path, remove) {
  /** @param {Draft} draft */
  const places = (draft) => {
    const riders = menOf(draft).filter(({ mounted }) => mounted === true);
    const own = Object.entries(namesOf(riders)).map(([id, name]) => [
      horseOf(id),
      `On ${name}’s horse`,
    ]);
    const horses = namesOf(listAt(draft, ["horses"]), (name) => `On ${within(name)}`);
    return { "": "On the map", ...horses, ...Object.fromEntries(own) };
  };
  /** @type {Binding} */
  const place = {
    ...reference([...path, "on"]),
    label: "Lies",
    write(draft, horse) {
      setAt(draft, [...path, "on"], horse);
      setAt(draft, [...path, "at"], horse ? undefined : stakes.middleSpot(draft));
    },
  };
  return [
    h("div", "row link", nameField(form, path), remove),
    h(
      "div",
      "loot-fields",
      form.choice(place, places),
      form.number([...path, "value"]),
      form.tick([...path, "heavy"]),
    ),
  ];
}
