// Where drafts are kept in this browser. The open one is in local storage, which is written at
// once. Its picture and its file, and the drafts put aside, are too large for that: they go to IndexedDB.

import { isUnchanged } from "./draft.js";

/**
 * @import { Draft, Version } from "./draft.js"
 * @import { Plan } from "./messages.js"
 * @typedef {Version & {when: number}} Shelved
 */

const KEY = "gunslick:draft";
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

/** One that was only looked at can be had again where it came from. @param {Version} version */
function putAside(version) {
  return isUnchanged(version) ? discard(version) : shelve(version);
}

/** The draft that was open last, if any. @returns {Promise<Version | undefined>} */
export async function lastOpen() {
  /** @type {{id: string, plan: Plan}} */
  let open;
  try {
    open = JSON.parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
  if (!open?.plan) return undefined;
  const kept = await transact("readonly", (store) => store.get(open.id)).catch(() => undefined);
  return { origin: kept?.origin ?? { id: open.id, opened: "" }, plan: open.plan };
}

/**
 * Keeps the draft whenever it changes, and follows what another tab does to it.
 * @param {Draft} draft @param {AbortSignal} left
 * @param {(kept: boolean | undefined) => void} tell Undefined while it is being written.
 */
export function keep(draft, left, tell) {
  let last = draft.version;
  /** @type {Version | undefined} */
  let adopted;
  /** @type {Promise<boolean> | undefined} Whether the origin is on the shelf. */
  let stored;
  let kept = true;

  async function write() {
    const { version } = draft;
    const opened = version.origin.id !== last.origin.id;
    const [before, theirs] = [last, version === adopted];
    last = version;
    if (theirs) return;
    const written = writeOpen(version);
    tell(undefined);
    if (version.origin !== before.origin || !stored) {
      const jobs = [opened && putAside(before), shelve(version)];
      stored = Promise.allSettled(jobs).then((ends) => ends.every((e) => e.status === "fulfilled"));
    }
    const whole = (await stored) && written;
    if (last !== version) return;
    if (!whole) stored = undefined; // to try again
    kept = whole;
    tell(kept);
  }

  /** @param {StorageEvent} event */
  async function follow({ key }) {
    const version = key === KEY && kept && (await lastOpen());
    if (!version) return;
    adopted = version;
    draft.replace(version);
  }

  draft.addEventListener("change", write);
  addEventListener("storage", follow, { signal: left });
  addEventListener("beforeunload", (event) => kept || event.preventDefault(), { signal: left });
}

/** @param {Version} version */
function writeOpen({ origin, plan }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ id: origin.id, plan }));
    return true;
  } catch {
    return false;
  }
}
