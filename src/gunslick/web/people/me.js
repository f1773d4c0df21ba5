// The person at this device. The server knows him by a cookie, and his seats by him.

import { get, isOutage, post } from "../lib/api.js";
import { allKeys, keepKeys, keysTo, settings } from "../lib/memory.js";

/** @import { Keys } from "../lib/memory.js" */

/** In a token's place, before a seat or alone for the host: "whichever is mine". */
export const OWN = "@";
const TABLES_AT_A_TIME = 30;
/** @type {[RegExp, string][][]} The first of each that fits names the device. */
const SIGNS = [
  [
    [/Edg/, "Edge"],
    [/Firefox|FxiOS/, "Firefox"],
    [/Chrom|CriOS/, "Chrome"],
    [/Safari/, "Safari"],
  ],
  [
    [/iPhone/, "an iPhone"],
    [/iPad/, "an iPad"],
    [/Android/, "Android"],
    [/Windows/, "Windows"],
    [/Mac/, "a Mac"],
    [/Linux/, "Linux"],
  ],
];

/** Nobody is a person until he has something to keep. */
export async function becomeAPerson() {
  const parts = SIGNS.map((signs) => signs.find(([sign]) => sign.test(navigator.userAgent))?.[1]);
  const label = parts.filter(Boolean).join(" on ") || undefined;
  const { person } = await post("me", { body: { label } });
  return /** @type {import("api").Member} */ (person);
}

/** @param {Keys} keys */
function tokensIn({ tokens, host }) {
  return [...Object.values(tokens), host ?? []].flat();
}

/** Returns those that work but are somebody else's. @param {string[]} ids */
async function adopt(ids) {
  const tokens = ids.flatMap((id) => tokensIn(keysTo(id)));
  if (!tokens.length) return [];
  try {
    const { name } = await becomeAPerson();
    const { foreign } = await post("me/adoptions", { body: { tokens } });
    if (!name && settings().name) await post("me/profile", { body: { name: settings().name } });
    for (const id of ids) keepKeys(id, { adopted: true });
    return foreign;
  } catch (error) {
    if (isOutage(error)) throw error;
    return tokens; // they work by themselves, as on a full disk or where cookies are refused
  }
}

/** Those that an earlier release left in this browser. */
export async function adoptAll() {
  const ids = Object.entries(allKeys()).flatMap(([id, keys]) => (keys.adopted ? [] : id));
  while (ids.length) await adopt(ids.splice(0, TABLES_AT_A_TIME));
}

/** What this device may do at a table, and how far the game had come when he last saw it. @param {string} id @param {AbortSignal} [signal] */
export async function myPlaceAt(id, signal) {
  const [foreign, { tokens, host }] = [await adopt([id]), keysTo(id)];
  const mine = await get(`tables/${id}/mine`, { signal });
  const borrowed = Object.entries(tokens).filter(([, token]) => foreign.includes(token));
  return {
    /** @type {Record<string, string>} */
    tokens: Object.fromEntries([...mine.seats.map((seat) => [seat, OWN + seat]), ...borrowed]),
    host: host && foreign.includes(host) ? host : OWN,
    seenPly: mine.seen_ply,
  };
}
