// Keys that name a thing follow it when it is renamed, and let go of it when it is deleted.

import { freshName, idOf, keyOf } from "./names.js";
import { ASIDE, listAt, removeAt, valueAt } from "./paths.js";
import { areasOf, arm, armsOf, called, horseOf, menOf, partiesOf } from "./people.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Path, Draft } from "./paths.js"
 * @typedef {"area" | "side" | "man" | "horse" | "loot"} Kind
 * @typedef {[Item, string]} Mention A table, and its key that holds a name or a list of them.
 */

/** @type {Record<string, Kind>} */
const KINDS = {
  buildings: "area",
  zones: "area",
  gangs: "side",
  law: "side",
  men: "man",
  horses: "horse",
  loot: "loot",
};
const GROUPS = ["gangs", "law"];

/** @param {Path} path @returns {Kind | undefined} */
function kindAt(path) {
  return KINDS[path.findLast((step) => typeof step === "string") ?? ""];
}

/** With those that are set aside, which must fit when they come back. @param {Draft} draft @param {string} key @returns {Item[]} */
function all(draft, key) {
  return [draft[key] ?? [], draft[ASIDE]?.[key] ?? []].flat();
}

/** @param {Draft} draft @param {Kind} kind */
function rosterOf(draft, kind) {
  if (kind === "area") return areasOf(draft);
  if (kind === "horse") return all(draft, "horses");
  return kind === "loot" ? all(draft, "loot") : (kind === "man" ? menOf : partiesOf)(draft);
}

/** Where a man and a side share an id, `who` means the man. @param {Draft} draft @param {Kind} kind @param {string} id @returns {Mention[]} */
function mentionsOf(draft, kind, id) {
  const [goals, men] = [all(draft, "goals"), menOf(draft)];
  /** @type {Record<Kind, Record<string, Item[]>>} */
  const places = {
    area: { exit: all(draft, "gold"), zone: [...all(draft, "ordinances"), ...goals], at: men },
    side: { side: goals, who: called(men, id) ? [] : goals },
    man: { who: goals },
    horse: { mounted: men, on: all(draft, "loot") },
    loot: { what: goals },
  };
  return Object.entries(places[kind]).flatMap(([key, items]) =>
    items
      .filter((item) => [item[key]].flat().some((name) => isCalled(name, id)))
      .map((item) => /** @type {Mention} */ ([item, key])),
  );
}

/** @param {unknown} name @param {string} id */
function isCalled(name, id) {
  return typeof name === "string" && idOf(name) === id;
}

/** Whether a key names it, be there such a thing or not. @param {Draft} draft @param {Kind} kind @param {string} name */
export function isMentioned(draft, kind, name) {
  return mentionsOf(draft, kind, idOf(name)).length > 0;
}

/** @param {Draft} draft @param {Path} path @param {string} text @param {"name" | "id"} key */
export function rename(draft, path, text, key = "name") {
  const [item, kind] = [valueAt(draft, path), kindAt(path) ?? "area"];
  const old = keyOf(item);
  const mentions = mentionsOf(draft, kind, old);
  const cargo = kind === "man" ? mentionsOf(draft, "horse", horseOf(old)) : [];
  const others = rosterOf(draft, kind).flatMap((other) => (other === item ? [] : keyOf(other)));
  item[key] = text;
  if (key === "id" && !text) delete item.id;
  if (!old || others.includes(old)) {
    const taken = [...others, keyOf(item)].map((id) => ({ id }));
    if (wouldMislead(draft, kind, keyOf(item), [])) item.id = idOf(freshName([text], taken));
    return;
  }

  // A name that is empty or another's cannot tell it apart, so it keeps the id that it had.
  const id = keyOf(item);
  const inUse = kind === "area" || mentions.length + cargo.length > 0;
  if (id !== old && inUse && (!id || others.includes(id))) item.id = old;
  if (id !== old && wouldMislead(draft, kind, id, mentions)) item.id = old;
  for (const [holder, place] of keyOf(item) === old ? [] : mentions) {
    /** @param {unknown} name */
    const renamed = (name) => (isCalled(name, old) ? id : name);
    holder[place] = Array.isArray(holder[place]) ? holder[place].map(renamed) : id;
  }
  for (const [piece] of cargo) piece.on = horseOf(keyOf(item));
}

/** Men, sides and the words for groups share a goal's lists. @param {Draft} draft @param {Kind} kind @param {string} id @param {Mention[]} mentions */
function wouldMislead(draft, kind, id, mentions) {
  const isAGroup = GROUPS.includes(id);
  if (kind === "man") {
    return (isAGroup || Boolean(called(partiesOf(draft), id))) && isMentioned(draft, "man", id);
  }
  if (kind !== "side") return false;
  const asAMan = Boolean(called(menOf(draft), id)) && mentions.some(([, key]) => key === "who");
  return asAMan || (isAGroup && isMentioned(draft, "side", id));
}

/**
 * A goal that was about nothing else goes with it. The exit and the ordinances are left to the checks.
 * @param {Draft} draft @param {Path} path
 * @param {Point} spot Where to leave the men and the loot that it held.
 */
export function removeNamed(draft, path, spot) {
  const [item, kind] = [valueAt(draft, path), kindAt(path)];
  if (kind === "side") {
    const men = listAt(item, ["men"]).map((_, number) => [...path, "men", number]);
    for (const man of men.reverse()) removeNamed(draft, man, spot);
  }
  const id = kind ? keyOf(item) : "";
  const twin = kind && rosterOf(draft, kind).some((other) => other !== item && keyOf(other) === id);
  if (kind && !twin) {
    for (const each of path[0] === "law" && kind === "side" ? new Set([id, "law"]) : [id]) {
      for (const mention of mentionsOf(draft, kind, each)) letGo(draft, mention, each, spot);
    }
    if (kind === "man") unload(draft, item, spot);
  }
  removeAt(draft, path);
}

/** Sets down what a horse of his own carries. @param {Draft} draft @param {Item} man @param {Point} spot */
export function unload(draft, man, spot) {
  for (const mention of mentionsOf(draft, "horse", horseOf(keyOf(man)))) {
    letGo(draft, mention, "", spot);
  }
}

/** @param {Draft} draft @param {Mention} mention @param {string} id @param {Point} spot */
function letGo(draft, [item, key], id, spot) {
  if (key === "exit" || (key === "zone" && draft.ordinances?.includes(item))) return;
  const rest = [item[key]].flat().filter((name) => !isCalled(name, id));
  if (["side", "who", "what"].includes(key)) {
    item[key] = rest;
    for (const goals of rest.length ? [] : [draft.goals, draft[ASIDE]?.goals]) {
      if (goals?.includes(item)) goals.splice(goals.indexOf(item), 1);
    }
    return;
  }
  if (key === "at" || key === "on" || (key === "mounted" && typeof item.at !== "string")) {
    item.at = [...spot];
  }
  if (key !== "at") delete item[key];
}

/** A man who has no other keeps its name, so that the checks ask for one. @param {Draft} draft @param {string} name */
export function removeWeapon(draft, name) {
  delete draft.weapons[name];
  for (const man of menOf(draft).filter(({ weapons }) => weapons)) {
    const rest = armsOf(man).filter((each) => !isCalled(each, idOf(name)));
    if (rest.length) arm(man, rest);
  }
}
