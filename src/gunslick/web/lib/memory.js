// What this browser remembers: settings, and the tokens that it was given. See people/me.js.

/**
 * @typedef {object} Keys
 * @property {Record<string, string>} tokens By seat.
 * @property {string} [host]
 * @property {number} since When the table was first opened here.
 * @property {boolean} [adopted] The server knows whose they are.
 * @property {boolean} [unseen] Nothing of the game has been shown yet.
 */

const PREFIX = "gunslick:";
// Where storage is forbidden or full, things are at least kept until the tab closes.
/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Answers whether it will outlast the tab. @param {string} key @param {unknown} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}

const USUAL = {
  speed: "normal",
  sound: true,
  spin: false,
  forced: true,
  sight: true,
  chances: false,
  name: "",
};

/** @returns {typeof USUAL} */
export function settings() {
  return { ...USUAL, ...recall("settings") };
}

/** @param {Partial<typeof USUAL>} changes */
export function changeSettings(changes) {
  remember("settings", { ...recall("settings"), ...changes });
}

/** @param {string} id @returns {Keys} */
export function keysTo(id) {
  return recall("tables")?.[id] ?? { tokens: {}, since: Date.now() };
}

/** @param {string} id @param {Partial<Keys>} keys */
export function keepKeys(id, keys) {
  const old = keysTo(id);
  const tokens = { ...old.tokens, ...keys.tokens };
  remember("tables", { ...recall("tables"), [id]: { ...old, ...keys, tokens } });
}

/** @param {string} id */
export function forgetTable(id) {
  remember("tables", { ...recall("tables"), [id]: undefined });
  remember(`orders:${id}`, null);
  remember(`briefed:${id}`, null);
}

/** @returns {Record<string, Keys>} */
export function allKeys() {
  return recall("tables") ?? {};
}
