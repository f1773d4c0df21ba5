// A seat's standing orders during one turn. The server keeps them, and makes their moves.

import { isOutage } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

/**
 * @import { Sitting } from "../games.js"
 * @import { Turn } from "../table/turns.js"
 * @import { OrderWish, ShowdownBoard as Board, Standing } from "api"
 */

/** @param {string} man */
export function pathOf(man) {
  return `orders/${encodeURIComponent(man)}`;
}

export class Orders {
  /** @param {Turn} turn @param {Standing["orders"]} all */
  constructor(turn, all) {
    this.turn = turn;
    this.all = all;
  }

  /** His order, unless it has been stopped. @param {string} man */
  standing(man) {
    return this.all[man]?.stopped ? undefined : this.all[man];
  }

  /** @param {string} man @param {Partial<OrderWish>} wish */
  give(man, wish) {
    this.turn.instruct("POST", pathOf(man), wish);
  }

  /** @param {string} man */
  resume(man) {
    this.turn.instruct("POST", `${pathOf(man)}/resume`);
  }

  /** Going somewhere else ends the order that he had. @param {string} man @param {string} move */
  playInstead(man, move) {
    if (this.all[man]) this.turn.instruct("DELETE", pathOf(man), undefined, move);
    else this.turn.play(move);
  }
}

/** Hand the server any that an earlier release kept in this browser. @param {Sitting} sitting @param {Board} board */
export async function handOverOldOrders(sitting, board) {
  const key = `orders:${sitting.id}`;
  /** @type {Record<string, any>} */
  const old = recall(key) ?? {};
  for (const [man, { kind, goal, move, cautions, stopped }] of Object.entries(old)) {
    const wish = {
      kind: kind === "arrived" ? "stay" : kind,
      move,
      caution: cautions.findLast(Boolean),
      stopped: stopped !== undefined,
      ...(goal && { to: goal.to, drag: goal.drag, onto: goal.onto, thing: thingOf(goal, board) }),
    };
    // One that is refused has had its day, as that of a man who has died since.
    await sitting.send(board.men[man].side, "POST", pathOf(man), wish).catch((error) => {
      if (isOutage(error)) throw error;
    });
  }
  remember(key, null);
}

/** @param {{thing?: string, within?: unknown}} goal @param {Board} board */
function thingOf({ thing, within }, { areas, loot }) {
  const zone = areas.find(({ outline }) => `${outline}` === `${within}`);
  if (!thing) return zone && `zone:${zone.id}`;
  if (thing === "sack") return `loot:${Object.keys(loot)[0]}`;
  return thing.includes(":") ? thing : `horse:${thing}`;
}
