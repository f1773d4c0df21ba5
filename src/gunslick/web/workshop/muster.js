// Changes to a draft's sides, men and weapons.

import { onTable } from "../kit/drawing.js";
import { freshName, idOf, nameOf } from "./names.js";
import { addAt, listAt, valueAt } from "./paths.js";
import { snapped } from "./plane.js";
import { freeSpot, outdoors } from "./standing.js";
import { sidesOf, spots, tableOf } from "./things.js";

/**
 * @import { Point } from "../kit/drawing.js"
 * @import { Item, Path, Plan } from "./messages.js"
 */

const GANGS = ["The Drovers", "The Miners", "The Rustlers", "The Drifters"];
const MEN = ["Slim", "Dusty", "Tex", "Red", "Doc", "Lefty", "Curly", "Dutch", "Ace", "Buck"];
const CARDS = 4;
const ELBOW_ROOM = 2; // inches

/** @param {Plan} plan @returns {Item[]} */
function menOf(plan) {
  return sidesOf(plan).flatMap((side) => listAt(plan, [...side, "men"]));
}

/** @param {Item[]} men */
function startsOf(men) {
  return men.flatMap(({ at }) => spots([at], 1));
}

/** Out of doors: beside the last of his side, or else at an edge of the table. @param {Plan} plan @param {Path} side @returns {Point} */
function spotFor(plan, side) {
  const table = tableOf(plan);
  const friends = outdoors(plan, startsOf(listAt(plan, [...side, "men"])));
  const last = friends.at(-1);
  if (!last) {
    const [x, y] = side[0] === "law" ? [0.5, 0.6] : [Number(side[1]) % 2 ? 0.9 : 0.1, 0.5];
    const wish = snapped([table[0] * x, table[1] * y], 0.5);
    return freeSpot(plan, wish, outdoors(plan, startsOf(menOf(plan))));
  }
  const step = last[0] + ELBOW_ROOM < table[0] ? [ELBOW_ROOM, 0] : [0, -ELBOW_ROOM];
  return freeSpot(plan, snapped(onTable([last[0] + step[0], last[1] + step[1]], table)), friends);
}

/** @param {Plan} plan @param {Path} side */
export function addMan(plan, side, at = spotFor(plan, side)) {
  const name = freshName(side[0] === "law" ? ["Sheriff", "Deputy"] : MEN, menOf(plan));
  const [weapon] = Object.keys(plan.weapons ?? {});
  return addAt(plan, [...side, "men"], { name, cards: CARDS, weapon, at });
}

/** @param {Plan} plan */
export function addGang(plan) {
  const name = freshName(GANGS, plan.gangs ?? []);
  return addMan(plan, addAt(plan, ["gangs"], { name, men: [] }));
}

/** @param {Plan} plan */
export function addLaw(plan) {
  plan.law = { id: "law", name: "The law", men: [] };
  return addMan(plan, ["law"]);
}

/** Stands a side's men in rows round a spot. Those who hide stay hidden. @param {Plan} plan @param {Path} side @param {Point} at */
export function enter(plan, side, at) {
  const men = listAt(plan, [...side, "men"]).filter((man) => !man.hides);
  const columns = Math.ceil(Math.sqrt(men.length));
  const table = tableOf(plan);
  const [left, top] = [columns, Math.ceil(men.length / columns)].map((count, axis) => {
    const size = (count - 1) * ELBOW_ROOM;
    return Math.max(0, Math.min(table[axis] - size, at[axis] - size / 2));
  });
  for (const man of men) man.at = undefined; // where they stood is in nobody's way
  for (const [n, man] of men.entries()) {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const wish = snapped(onTable([left + column * ELBOW_ROOM, top + row * ELBOW_ROOM], table));
    man.at = freeSpot(plan, wish, [at]);
  }
}

/** @param {Item} man */
export function startOf(man) {
  return man.hides ? "hidden" : man.mounted ? "mounted" : "foot";
}

/** @param {Plan} plan @param {Path} path @param {string} start */
export function setStart(plan, path, start) {
  const man = valueAt(plan, path);
  const at = man.at ?? spotFor(plan, path.slice(0, -2));
  for (const key of ["at", "mounted", "hides"]) delete man[key];
  Object.assign(
    man,
    { foot: { at }, mounted: { at, mounted: true }, hidden: { hides: true } }[start],
  );
}

/** Men whose weapon was removed do not get this one. @param {Plan} plan */
export function addWeapon(plan) {
  const names = [...Object.keys(plan.weapons ?? {}), ...menOf(plan).map(({ weapon }) => weapon)];
  const others = names.map((name) => ({ name }));
  const like = Object.values(plan.weapons ?? {}).at(-1);
  plan.weapons = { ...plan.weapons, [freshName(["gun"], others)]: { ...like } };
}

/** Its bearers keep it. Throws if the name will not do. @param {Plan} plan @param {number} number @param {string} typed */
export function renameWeapon(plan, number, typed) {
  const weapons = Object.entries(plan.weapons);
  const [[old, weapon], name] = [weapons[number], typed.trim()];
  const others = weapons.toSpliced(number, 1).map(([other]) => idOf(other));
  const stays = `so this one is still ${nameOf({ name: old })}`;
  if (!idOf(name)) throw new Error(`A weapon’s name needs a letter or a digit, ${stays}.`);
  if (others.includes(idOf(name))) {
    throw new Error(`Another weapon is called ${nameOf({ name })} already, ${stays}.`);
  }
  // An object puts whole numbers before its other keys. The space keeps this one in its row.
  const key = /^\d+$/.test(name) ? `${name} ` : name;
  plan.weapons = Object.fromEntries(weapons.with(number, [key, weapon]));
  if (others.includes(idOf(old))) return;
  for (const man of menOf(plan)) if (idOf(man.weapon) === idOf(old)) man.weapon = name;
}
