// What a weapon looks like. It is only paint, guessed from its name and its numbers.

import { shape } from "../lib/drawing.js";

/**
 * @import { Weapon } from "api"
 * @typedef {"pistol" | "rifle" | "shotgun" | "knife" | "club" | "fist" | "none"} Arm
 */

/** @type {Record<Arm, [kind: string, d: string][]>} Each in a hand at (15, -23). */
const PARTS = {
  pistol: [["gun", "M13.5-27.5H25v2.4h-7.5l-1 4.6h-3.5Z"]],
  rifle: [["gun", "M3-22l10-4.5h18v2H16L5-18.5Z"]],
  shotgun: [
    ["stock", "M2-22l11-5 2 4L4-17Z"],
    ["gun", "M13-28.2H27v2.2H13ZM13-26H27v2.2H13Z"],
  ],
  knife: [
    ["gun", "M16.5-26L27-32Q25.5-25 18.5-22.5Z"],
    ["belt", "M15-27.5l1.3-.8 3.7 6.8-1.3.8Z"],
  ],
  club: [["stock", "M12.5-20L21-37q4-1.5 4 2.5L14.5-19Z"]],
  fist: [],
  none: [],
};

/** @param {string | null | undefined} key @param {Pick<Weapon, "rounds">} [weapon] @returns {Arm} */
export function armOf(key, weapon) {
  if (!key) return "none";
  if (weapon && !weapon.rounds) {
    if (/fist|punch|knuckle|hand/.test(key)) return "fist";
    return /club|stick|handle|bottle|shovel|hammer/.test(key) ? "club" : "knife";
  }
  if (/shotgun|scatter|sawn|sawed|coach/.test(key)) return "shotgun";
  return /rifle|carbine|musket|repeater|winchester|sharps/.test(key) ? "rifle" : "pistol";
}

/** @param {Arm} arm */
export function armFigure(arm) {
  return PARTS[arm].map(([kind, d]) => shape(kind, d));
}
