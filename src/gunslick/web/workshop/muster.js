// Changes to a draft's sides, men and weapons.

import { onTable } from "../lib/drawing.js";
import { freshName, idOf, nameOf } from "./names.js";
import { addAt, listAt, setAt, valueAt } from "./paths.js";
import { armsOf, menOf, steedOf } from "./people.js";
import { snapped } from "./plane.js";
import { unload } from "./references.js";
import { freeSpot, outdoors } from "./standing.js";
import { spotOf, spots, stand, tableOf } from "./things.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Path, Draft } from "./paths.js"
 */

const GANGS = ["The Drovers", "The Miners", "The Rustlers", "The Drifters"];
const MEN = ["Slim", "Dusty", "Tex", "Red", "Doc", "Lefty", "Curly", "Dutch", "Ace", "Buck"];
const CARDS = 4;
const SPACING = 2; // inches

/** @param {Item[]} men */
function startsOf(men) {
  return men.flatMap(({ at }) => spots([at], 1));
}

/** Out of doors: beside the last of his side, or else at an edge of the table. @param {Draft} draft @param {Path} side @returns {Point} */
function spotFor(draft, side) {
  const table = tableOf(draft);
  const friends = outdoors(draft, startsOf(listAt(draft, [...side, "men"])));
  const last = friends.at(-1);
  if (!last) {
    const [x, y] = side[0] === "law" ? [0.5, 0.6] : [Number(side[1]) % 2 ? 0.9 : 0.1, 0.5];
    const wish = snapped([table[0] * x, table[1] * y], 0.5);
    return freeSpot(draft, wish, outdoors(draft, startsOf(menOf(draft))));
  }
  const step = last[0] + SPACING < table[0] ? [SPACING, 0] : [0, -SPACING];
  return freeSpot(draft, snapped(onTable([last[0] + step[0], last[1] + step[1]], table)), friends);
}

/** @param {Draft} draft @param {Path} side */
export function addMan(draft, side, at = spotFor(draft, side)) {
  const name = freshName(side[0] === "law" ? ["Sheriff", "Deputy"] : MEN, menOf(draft));
  const [weapon] = Object.keys(draft.weapons ?? {});
  return addAt(draft, [...side, "men"], { name, cards: CARDS, weapon, at });
}

/** @param {Draft} draft */
export function addGang(draft) {
  const name = freshName(GANGS, draft.gangs ?? []);
  return addMan(draft, addAt(draft, ["gangs"], { name, men: [] }));
}

/** @param {Draft} draft */
export function addLaw(draft) {
  draft.law = { id: "law", name: "The law", men: [] };
  return addMan(draft, ["law"]);
}

/** Stands a side's men in rows round a spot. Hiders, captives and those on the town's horses stay. @param {Draft} draft @param {Path} side @param {Point} at */
export function enter(draft, side, at) {
  const men = listAt(draft, [...side, "men"]).filter(
    (man) => !man.hides && !man.captive && !steedOf(draft, man),
  );
  const columns = Math.ceil(Math.sqrt(men.length));
  const table = tableOf(draft);
  const [left, top] = [columns, Math.ceil(men.length / columns)].map((count, axis) => {
    const size = (count - 1) * SPACING;
    return Math.max(0, Math.min(table[axis] - size, at[axis] - size / 2));
  });
  for (const man of men) man.at = undefined; // where they stood is in nobody's way
  for (const [n, man] of men.entries()) {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const wish = snapped(onTable([left + column * SPACING, top + row * SPACING], table));
    man.at = freeSpot(draft, wish, [at]);
  }
}

/** Nothing, if he has no place at all. @param {Item} man */
export function startOf({ hides, mounted, at }) {
  if (hides) return "hidden";
  if (typeof mounted === "string") return `on ${idOf(mounted)}`;
  return at ? (mounted ? "mounted" : "foot") : "";
}

/** Keys that cannot go with it give way. @param {Draft} draft @param {Path} path @param {string} start */
export function setStart(draft, path, start) {
  const man = valueAt(draft, path);
  const [left, horse] = [steedOf(draft, man), start.match(/^on (.*)/)?.[1]];
  const rival = menOf(draft).findIndex((other) => other !== man && startOf(other) === start);
  if (horse && rival >= 0) getDown(draft, menOf(draft)[rival]);
  if (start !== "mounted") unload(draft, man, spotOf(draft, path));
  if (left) getDown(draft, man);
  const at = man.at ?? spotFor(draft, path.slice(0, -2));
  for (const key of ["at", "mounted", "hides"]) delete man[key];
  if (start !== "foot") delete man.captive;
  if (start !== "foot" && start !== "hidden") delete man.prone;
  const starts = { foot: { at }, mounted: { at, mounted: true }, hidden: { hides: true } };
  const riding = { ...(typeof at === "string" && { at }), mounted: horse };
  Object.assign(man, horse ? riding : Reflect.get(starts, start));
}

/** To stand beside his horse, unless he has a zone. @param {Draft} draft @param {Item} man */
function getDown(draft, man) {
  const [at] = spots([steedOf(draft, man)?.at], 1);
  delete man.mounted;
  if (at && typeof man.at !== "string") man.at = freeSpot(draft, at, [at]);
}

/** Without a zone, he stays where he was shown. @param {Draft} draft @param {Path} path @param {string} [zone] */
export function setZone(draft, path, zone) {
  const man = valueAt(draft, path);
  if (zone) man.at = zone;
  else stand(draft, man, spotOf(draft, path));
}

/** @param {Draft} draft @param {Path} path @param {true} [captive] */
export function setCaptive(draft, path, captive) {
  if (captive) {
    setStart(draft, path, "foot");
    setAt(draft, [...path, "arrives"], undefined);
  }
  setAt(draft, [...path, "captive"], captive);
}

/** Men whose weapon was removed do not get this one. @param {Draft} draft */
export function addWeapon(draft) {
  const names = [...Object.keys(draft.weapons ?? {}), ...menOf(draft).flatMap(armsOf)];
  const others = names.map((name) => ({ name }));
  const like = Object.values(draft.weapons ?? {}).at(-1);
  draft.weapons = { ...draft.weapons, [freshName(["gun"], others)]: { ...like } };
}

/** Its bearers keep it. Throws if the name will not do. @param {Draft} draft @param {number} number @param {string} typed */
export function renameWeapon(draft, number, typed) {
  const weapons = Object.entries(draft.weapons);
  const [[old, weapon], name] = [weapons[number], typed.trim()];
  const others = weapons.toSpliced(number, 1).map(([other]) => idOf(other));
  const stays = `so this one is still ${nameOf({ name: old })}`;
  if (!idOf(name)) throw new Error(`A weapon’s name needs a letter or a digit, ${stays}.`);
  if (others.includes(idOf(name))) {
    throw new Error(`Another weapon is called ${nameOf({ name })} already, ${stays}.`);
  }
  // An object puts whole numbers before its other keys. The space keeps this one in its row.
  const key = /^\d+$/.test(name) ? `${name} ` : name;
  draft.weapons = Object.fromEntries(weapons.with(number, [key, weapon]));
  if (others.includes(idOf(old))) return;
  /** @param {unknown} borne */
  const renamed = (borne) => (idOf(borne) === idOf(old) ? name : borne);
  for (const man of menOf(draft)) {
    if (man.weapon) man.weapon = renamed(man.weapon);
    if (Array.isArray(man.weapons)) man.weapons = man.weapons.map(renamed);
  }
}
