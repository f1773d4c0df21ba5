// Where drafts are kept in this browser. The open one is in local storage, which is written at
// once. Its picture and its file, and the drafts put aside, are too large for that: they go to IndexedDB.
// Browsers already hold drafts under the key `plan`, so that is its name in both.

/**
 * @import { Origin, Version } from "./editor.js"
 * @import { Draft } from "./paths.js"
 * @typedef {Version & {when: number}} Stored
 */

export const OPEN_KEY = "gunslick:draft";
const STORE = "drafts";

/** @template T @param {IDBTransactionMode} mode @param {(drafts: IDBObjectStore) => IDBRequest<T>} ask @returns {Promise<T>} */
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

/** The newest first. @returns {Promise<Stored[]>} */
export async function stored() {
  const all = await transact("readonly", (drafts) => drafts.getAll()).catch(() => []);
  const versions = all.map(({ origin, plan, when }) => ({ origin, draft: plan, when }));
  return versions.sort((a, b) => b.when - a.when);
}

/** @param {Version} version */
export function store({ origin, draft }) {
  return transact("readwrite", (drafts) => drafts.put({ origin, plan: draft, when: Date.now() }));
}

/** @param {Version} version */
export function discard({ origin }) {
  return transact("readwrite", (drafts) => drafts.delete(origin.id));
}

/** @param {string} id @returns {Promise<Origin | undefined>} */
export async function originOf(id) {
  return (await transact("readonly", (drafts) => drafts.get(id)).catch(() => undefined))?.origin;
}

/** @returns {{id: string, draft: Draft} | undefined} */
export function readOpen() {
  try {
    const open = JSON.parse(localStorage.getItem(OPEN_KEY) ?? "");
    return open?.plan ? { id: open.id, draft: open.plan } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Version} version */
export function writeOpen({ origin, draft }) {
  try {
    localStorage.setItem(OPEN_KEY, JSON.stringify({ id: origin.id, plan: draft }));
    return true;
  } catch {
    return false;
  }
}
