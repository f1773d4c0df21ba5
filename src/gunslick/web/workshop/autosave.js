// Keeps the open draft as it changes, and follows what other tabs do to it.

import { isUnchanged } from "./draft.js";
import { discard, OPEN_KEY, originOf, readOpen, shelve, writeOpen } from "./shelf.js";

/**
 * @import { Draft, Version } from "./draft.js"
 * @import { Origin } from "./messages.js"
 */

/** @type {Version | undefined} One that the browser had no room for. It lasts as long as the tab. */
let unkept;
let writing = 0;
/** @type {WeakSet<Origin>} */
const onTheShelf = new WeakSet();

addEventListener("beforeunload", (event) => (unkept || writing) && event.preventDefault());

/** The draft that was open last, if any. @returns {Promise<Version | undefined>} */
export async function lastOpen() {
  const open = readOpen();
  if (unkept || !open) return unkept;
  const origin = await originOf(open.id);
  if (origin) onTheShelf.add(origin);
  return { origin: origin ?? bare(open.id), plan: open.plan };
}

/** @param {string} id @returns {Origin} */
function bare(id) {
  return { id, opened: "" };
}

/** One that was only looked at can be had again where it came from. @param {Version} version */
function putAside(version) {
  return isUnchanged(version) ? discard(version) : shelve(version);
}

/** @param {Promise<unknown>} job */
function succeeds(job) {
  return job.then(
    () => true,
    () => false,
  );
}

export class Autosave {
  /** The version that the storage has, as far as this tab knows. */
  #stored;
  /** @type {Version | undefined} */
  #adopted;
  #busy = false;
  #news = 0;

  /**
   * @param {Draft} draft @param {AbortSignal} left
   * @param {(kept: boolean | undefined) => void} tell Undefined while it is being written.
   */
  constructor(draft, left, tell) {
    this.draft = draft;
    this.tell = tell;
    this.#stored = draft.version;
    draft.addEventListener("change", () => this.#catchUp());
    addEventListener("storage", ({ key }) => key === OPEN_KEY && this.#follow(), { signal: left });
    if (unkept) this.#catchUp();
  }

  async #catchUp() {
    const { draft } = this;
    if (draft.version === this.#adopted) return;
    if (this.#busy) return void (this.#isAnEdit(draft.version) && writeOpen(draft.version));
    this.#busy = true;
    writing++;
    this.tell(undefined);
    for (let version; version !== draft.version; ) {
      version = draft.version;
      // Most edits are written before anything is awaited, so that no reload can come between.
      const kept = this.#isAnEdit(version) ? this.#note(version) : await this.#open(version);
      const whole = onTheShelf.has(version.origin) || (await this.#shelve(version));
      unkept = kept && whole ? undefined : version;
    }
    this.#busy = false;
    writing--;
    this.tell(!unkept);
  }

  /** Of the draft that the storage has open. @param {Version} version */
  #isAnEdit({ origin }) {
    return origin === this.#stored.origin && (readOpen()?.id ?? origin.id) === origin.id;
  }

  /** @param {Version} version */
  #note(version) {
    this.#stored = version;
    return writeOpen(version);
  }

  /**
   * The old draft goes to the shelf before it is overwritten, and the new one's picture and
   * comments are there before another tab hears of it.
   * @param {Version} version
   */
  async #open(version) {
    const [old, open] = [this.#stored, readOpen()];
    const { id } = version.origin;
    if (old.origin.id !== id) {
      onTheShelf.delete(old.origin);
      // The storage may have edits from another tab, which this one has yet to hear of.
      const plan = open?.id === old.origin.id && !unkept ? open.plan : old.plan;
      await succeeds(putAside({ ...old, plan }));
    }
    if (open && open.id !== id && open.id !== old.origin.id) {
      const origin = (await originOf(open.id)) ?? bare(open.id);
      await succeeds(putAside({ origin, plan: open.plan }));
    }
    await this.#shelve(version);
    return this.#note(version);
  }

  /** @param {Version} version */
  async #shelve(version) {
    const shelved = await succeeds(shelve(version));
    if (shelved) onTheShelf.add(version.origin);
    else onTheShelf.delete(version.origin);
    return shelved;
  }

  async #follow() {
    const { draft } = this;
    const [open, ours, news] = [readOpen(), draft.version, ++this.#news];
    if (!open || unkept) return;
    const shelved = await originOf(open.id);
    if (news !== this.#news || draft.version !== ours || this.#busy) return;
    // Without its origin it would be a copy with no picture, to be written over the real one.
    const origin = shelved ?? (open.id === ours.origin.id ? ours.origin : undefined);
    if (!origin) return;
    if (shelved) onTheShelf.add(shelved);
    this.#stored = this.#adopted = { origin, plan: open.plan };
    draft.replace(this.#adopted);
    this.#adopted = undefined;
  }
}
