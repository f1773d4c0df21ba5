// Where drafts are kept in this browser. The open one is in local storage, which is written at
// once. Its picture and its file, and the drafts put aside, are too large for that: they go to IndexedDB.

/**
 * @import { Version } from "./draft.js"
 * @import { Origin, Plan } from "./messages.js"
 * @typedef {Version & {when: number}} Shelved
 */

export const OPEN_KEY = "gunslick:draft";
const STORE = "drafts";

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask @returns {Promise<T>} */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("gunslick-workshop");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { keyPath: "origin.id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      transaction.onabort = () => reject(transaction.error);
      try {
        const request = ask(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** The newest first. @returns {Promise<Shelved[]>} */
export async function shelved() {
  const all = await transact("readonly", (store) => store.getAll()).catch(() => []);
  return all.sort((a, b) => b.when - a.when);
}

/** @param {Version} version */
export function shelve({ origin, plan }) {
  return transact("readwrite", (store) => store.put({ origin, plan, when: Date.now() }));
}

/** @param {Version} version */
export function discard({ origin }) {
  return transact("readwrite", (store) => store.delete(origin.id));
}

/** @param {string} id @returns {Promise<Origin | undefined>} */
export async function originOf(id) {
  return (await transact("readonly", (store) => store.get(id)).catch(() => undefined))?.origin;
}

/** @returns {{id: string, plan: Plan} | undefined} */
export function readOpen() {
  try {
    const open = JSON.parse(localStorage.getItem(OPEN_KEY) ?? "");
    return open?.plan ? open : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Version} version */
export function writeOpen({ origin, plan }) {
  try {
    localStorage.setItem(OPEN_KEY, JSON.stringify({ id: origin.id, plan }));
    return true;
  } catch {
    return false;
  }
}
