// Changes to what a draft is fought for: the gold, or loot and goals.

import { freshName, keyOf } from "./names.js";
import { ASIDE, addAt, listAt, removeAt, setAt } from "./paths.js";
import { areasOf, partiesOf, sidesCalled } from "./people.js";
import { isNumbers, snapped } from "./plane.js";
import { freeSpot } from "./standing.js";
import { tableOf, usesGoals } from "./things.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Draft } from "./paths.js"
 */

const LOOT = ["The strongbox", "The payroll", "The mail bag", "The deeds"];

/** Nothing, for a file that has both. @param {Draft} draft */
export function stakesOf(draft) {
  if (usesGoals(draft)) return "goals";
  return draft.goals?.length || draft.loot?.length ? "" : "gold";
}

/** What is left is set aside in the draft, and comes back at the next switch. @param {Draft} draft @param {string} stakes */
export function setStakes(draft, stakes) {
  if (stakes === stakesOf(draft)) return;
  const { gold, loot, goals, posse = draft.rules?.posse } = { ...draft[ASIDE], ...draft };
  for (const key of ["gold", "loot", "goals"]) delete draft[key];
  if (stakes === "gold") {
    draft.gold = gold ?? goldLike(draft, loot ?? [], goals ?? []);
    draft[ASIDE] = { loot, goals };
    if (posse) setAt(draft, ["rules", "posse"], posse);
  } else {
    Object.assign(draft, loot?.length || goals?.length ? { loot, goals } : goalsLike(draft, gold));
    draft[ASIDE] = { gold, posse };
    removeAt(draft, ["rules", "posse"]);
  }
}

/** @param {Draft} draft @param {Item[]} loot @param {Item[]} goals */
function goldLike(draft, loot, goals) {
  const at = loot.find((piece) => isNumbers(piece.at, 2))?.at ?? middleSpot(draft);
  return { at, exit: goals.find(({ kind }) => kind === "bring" || kind === "escape")?.zone };
}

/** The same race, as a start. @param {Draft} draft @param {Item} [gold] */
function goalsLike(draft, gold) {
  const sack = { name: "The sack", at: gold?.at ?? middleSpot(draft) };
  const bring = { side: "gangs", kind: "bring", what: [keyOf(sack)], zone: gold?.exit, wins: true };
  const keep = draft.law ? [{ side: keyOf(draft.law), kind: "keep", what: [keyOf(sack)] }] : [];
  return structuredClone({ loot: [sack], goals: [bring, ...keep] });
}

/** @param {Draft} draft */
export function middleSpot(draft) {
  const [width, height] = tableOf(draft);
  return freeSpot(draft, snapped([width / 2, height / 2], 0.5), []);
}

/** @param {Draft} draft @param {{at: Point} | {on: string}} [place] */
export function addLoot(draft, place = { at: middleSpot(draft) }) {
  return addAt(draft, ["loot"], { name: freshName(LOOT, listAt(draft, ["loot"])), ...place });
}

/** For the first side that has none. @param {Draft} draft */
export function addGoal(draft) {
  const busy = listAt(draft, ["goals"]).flatMap(({ side }) => sidesCalled(draft, side));
  const sides = partiesOf(draft).map(keyOf);
  addAt(draft, ["goals"], {
    side: sides.find((id) => !busy.includes(id)) ?? sides[0],
    kind: "defeat",
  });
}

/** To keep men is told apart from keeping loot, as "guard". @param {Item} goal */
export function taskOf({ kind, who }) {
  return kind === "keep" && who ? "guard" : kind;
}

/** The keys that a task takes. @param {string} task @param {Record<string, string[]>} byKind */
export function keysOf(task, byKind) {
  if (task === "guard" || task === "keep") return [task === "keep" ? "what" : "who"];
  return Object.hasOwn(byKind, task) ? byKind[task] : [];
}

/** It keeps what still makes sense. @param {Draft} draft @param {Item} goal @param {string} task @param {string[]} keys */
export function setTask(draft, goal, task, keys) {
  if ((task === "defeat") !== (goal.kind === "defeat")) delete goal.who;
  for (const key of ["zone", "what", "who", "wins"]) if (!keys.includes(key)) delete goal[key];
  goal.kind = task === "guard" ? "keep" : task;
  if (task === "keep") goal.what ??= listAt(draft, ["loot"]).map(keyOf);
  if (task === "guard") goal.who ??= sidesCalled(draft, goal.side);
  const plain = listAt(draft, ["zones"]).findLast(({ look = "none" }) => look === "none");
  const likely = plain ?? areasOf(draft).at(-1);
  if (keys.includes("zone") && likely) goal.zone ??= keyOf(likely);
}
