// What each tool adds to a draft, once it has its points.

import { boxOf, distance, onTable } from "../lib/drawing.js";
import { TAKES } from "./gaps.js";
import { addMan, enter } from "./muster.js";
import { freshName, idOf, keyOf, nameOf } from "./names.js";
import { addAt, setAt, valueAt } from "./paths.js";
import { areasOf, horseOf, sidesOf, steedOf } from "./people.js";
import { band, edgesOf, nearestEdge, pieceOf, snapped } from "./plane.js";
import { isMentioned } from "./references.js";
import { setBanks } from "./river.js";
import { addLoot } from "./stakes.js";
import { tableOf, thingsOf, usesGoals } from "./things.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Item, Path, Draft } from "./paths.js"
 */

/**
 * @typedef {object} Tool
 * @property {string} key Its shortcut.
 * @property {string} hint
 * @property {(draft: Draft) => boolean} [fits] Whether it is any use to this draft.
 * @property {"spot" | "box" | "line"} [takes]
 * @property {(draft: Draft) => Record<string, string>} [kinds] What it can be set to.
 * @property {(draft: Draft, points: Point[], kind: string) => Path | null} [make] Throws if it cannot.
 */

export const LINES = {
  wall: "Wall: stops men and sight",
  fence: "Fence: stops men, gives cover",
  trough: "Trough: stops men, gives cover",
  cover: "Low wall: stops men, gives cover",
  window: "Window: stops men, gives cover",
  bank: "Bank: only stops men",
  door: "Doorway: stops nothing",
};
export const LOOKS = {
  none: "Unpainted",
  street: "Street",
  grass: "Grass",
  water: "Water",
  bridge: "Bridge",
};
const WIDTHS = { door: 2, window: 1.4, river: 3 }; // inches
const REACH_FOR_A_WALL = 1.5;
const REACH_FOR_A_HORSE = 1.2;
const BOX = "Drag it out, or pick two opposite corners.";
const LINE = "Pick its corners, and the last one twice.";

/** @type {Record<string, Tool>} */
export const TOOLS = {
  Select: { key: "v", hint: "Pick a thing to change it. Drag it, or its corners." },
  Building: {
    key: "b",
    hint: BOX,
    takes: "box",
    make: (draft, points) => addArea(draft, "buildings", "House", { rect: rectOf(points) }),
  },
  Door: { key: "d", hint: "Pick a spot on a wall.", takes: "spot", make: opening("door") },
  Window: { key: "n", hint: "Pick a spot on a wall.", takes: "spot", make: opening("window") },
  Wall: {
    key: "w",
    hint: LINE,
    takes: "line",
    make: (draft, points) => addAt(draft, ["walls"], { points }),
  },
  Fence: {
    key: "f",
    hint: LINE,
    takes: "line",
    kinds: () => ({ fence: "Fence", trough: "Trough", cover: "Low wall", bank: "Bank" }),
    make: (draft, points, kind) => addAt(draft, ["walls"], { kind, points }),
  },
  River: { key: "r", hint: "Pick its bends, and the last one twice.", takes: "line", make: river },
  Bridge: {
    key: "i",
    hint: "Drag it out from one side of a river to the other.",
    takes: "box",
    make: (draft, points) => addZone(draft, points, "bridge"),
  },
  Zone: {
    key: "z",
    hint: BOX,
    takes: "box",
    kinds: () => ({
      street: LOOKS.street,
      grass: LOOKS.grass,
      none: LOOKS.none,
      brush: "Brush, to hide in",
    }),
    make: addZone,
  },
  Gold: {
    key: "g",
    hint: "Pick where the sack lies.",
    fits: (draft) => !usesGoals(draft),
    takes: "spot",
    make(draft, [at]) {
      setAt(draft, ["gold", "at"], at);
      return ["gold"];
    },
  },
  Loot: {
    key: "l",
    hint: "Pick where it lies, or the horse that carries it.",
    fits: usesGoals,
    takes: "spot",
    make: loot,
  },
  Exit: { key: "x", hint: `The way out of town. ${BOX}`, takes: "box", make: exit },
  Entry: {
    key: "e",
    hint: "Pick where this side’s men start.",
    takes: "spot",
    kinds: sideNames,
    make(draft, [at], side) {
      enter(draft, sideAt(draft, side), at);
      return null;
    },
  },
  Man: {
    key: "m",
    hint: "Pick where one more man starts.",
    takes: "spot",
    kinds: sideNames,
    make: (draft, [at], side) => addMan(draft, sideAt(draft, side), at),
  },
  Horse: {
    key: "h",
    hint: "Pick where a riderless horse stands.",
    takes: "spot",
    make: (draft, [at]) =>
      addAt(draft, ["horses"], { name: freshName(["Stray horse"], draft.horses ?? []), at }),
  },
};

/** @param {Point[]} points */
function rectOf(points) {
  const { x, y, width, height } = boxOf(points);
  if (!width || !height) throw new Error("That has no width. Pick two opposite corners.");
  return [x, y, ...snapped([x + width, y + height])];
}

/** @param {Draft} draft @param {string} list @param {string} name @param {Item} rest */
function addArea(draft, list, name, rest) {
  // It must not inherit the ordinances of an area that was deleted.
  const fresh = freshName([name], areasOf(draft), (each) => isMentioned(draft, "area", each));
  return addAt(draft, [list], { name: fresh, ...rest });
}

/** @param {Draft} draft @param {Point[]} points @param {string} look */
function addZone(draft, points, look) {
  const rect = rectOf(points);
  if (look === "brush")
    return addArea(draft, "zones", "Brush", { look: "grass", conceals: true, rect });
  if (look === "none") return addArea(draft, "zones", "Zone", { rect });
  return addArea(draft, "zones", valueAt(LOOKS, [look]), { look, rect });
}

/** @param {Draft} draft @param {Point[]} points */
function river(draft, points) {
  const table = tableOf(draft);
  const outline = band(points, WIDTHS.river).map((at) => onTable(snapped(at), table));
  // An end at the table's edge goes right up to it, or men would slip past.
  for (const end of [0, points.length - 1]) {
    for (const axis of [0, 1].filter((each) => points[end][each] % table[each] === 0)) {
      outline[end][axis] = outline[outline.length - 1 - end][axis] = points[end][axis];
    }
  }
  const path = addArea(draft, "zones", "River", { look: "water", outline });
  setBanks(draft, valueAt(draft, path), true, []);
  return path;
}

/** @param {Draft} draft @param {Point[]} points */
function loot(draft, [at]) {
  const near = thingsOf(draft).filter(
    ({ points }) => points.length && distance(points[0], at) <= REACH_FOR_A_HORSE,
  );
  const [on] = near.flatMap(({ kind, path }) => {
    const item = valueAt(draft, path);
    if (kind === "man" && item.mounted === true) return horseOf(keyOf(item));
    const horse = kind === "horse" ? item : kind === "man" && steedOf(draft, item);
    return horse ? keyOf(horse) : [];
  });
  return addLoot(draft, on ? { on } : { at });
}

/** One more, which goes to the goals that lack one. @param {Draft} draft @param {number[]} rect */
function wayOut(draft, rect) {
  const path = addArea(draft, "zones", "The way out", { rect });
  for (const goal of draft.goals ?? []) {
    if (["bring", "escape"].includes(goal.kind)) goal.zone ??= keyOf(valueAt(draft, path));
  }
  return path;
}

/** The old exit is moved if it is nothing else. @param {Draft} draft @param {Point[]} points */
function exit(draft, points) {
  const rect = rectOf(points);
  if (usesGoals(draft)) return wayOut(draft, rect);
  const old = (draft.zones ?? []).findIndex(
    (zone) =>
      keyOf(zone) === idOf(draft.gold?.exit) &&
      (zone.look ?? "none") === "none" &&
      !zone.indoor &&
      !draft.ordinances?.some((ordinance) => idOf(ordinance.zone) === keyOf(zone)),
  );
  setAt(draft, ["gold", "exit"], undefined);
  const path = old < 0 ? addArea(draft, "zones", "The way out", { rect }) : ["zones", old];
  const zone = Object.assign(valueAt(draft, path), { rect });
  delete zone.outline;
  setAt(draft, ["gold", "exit"], keyOf(zone));
  return path;
}

/** @param {"door" | "window"} kind @returns {Tool["make"]} */
function opening(kind) {
  return (draft, [at]) => {
    const [nearest] = thingsOf(draft)
      .filter((thing) => thing.kind === "building" || thing.kind === "line")
      .filter(({ path }) => TAKES[kind].includes(valueAt(draft, path).kind ?? "wall"))
      .map((thing) => ({ thing, ...nearestEdge(edgesOf(thing.points, thing.kind !== "line"), at) }))
      .filter(({ gap }) => gap <= REACH_FOR_A_WALL)
      .sort((a, b) => a.gap - b.gap);
    if (!nearest) throw new Error(`A ${kind} goes in a wall. Pick a spot nearer to one.`);
    const { thing, edge, index } = nearest;
    const ends = pieceOf(edge, at, WIDTHS[kind]);
    if (thing.kind === "building") return addAt(draft, [...thing.path, `${kind}s`], ends.flat());

    // A free-standing wall is cut in two, and the opening is a line between the halves.
    const halves = [
      [...thing.points.slice(0, index + 1), ends[0]],
      [ends[1], ...thing.points.slice(index + 1)],
    ].filter((points) => new Set(points.map(String)).size > 1);
    const wall = valueAt(draft, thing.path);
    draft.walls?.splice(Number(thing.path[1]), 1, ...halves.map((points) => ({ ...wall, points })));
    return addAt(draft, ["walls"], { kind, points: ends });
  };
}

/** @param {Draft} draft */
function sideNames(draft) {
  return Object.fromEntries(sidesOf(draft).map((side, n) => [n, nameOf(valueAt(draft, side))]));
}

/** @param {Draft} draft @param {string} number */
function sideAt(draft, number) {
  const side = sidesOf(draft)[Number(number)];
  if (!side) throw new Error("Add a gang first, under Sides.");
  return side;
}
