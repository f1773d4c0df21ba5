// Keeps the open draft as it changes, and follows what other tabs do to it.

import { isUnchanged } from "./editor.js";
import { discard, OPEN_KEY, originOf, readOpen, store, writeOpen } from "./storage.js";

/** @import { Editor, Origin, Version } from "./editor.js" */

/** @type {Version | undefined} One that the browser had no room for. It lasts as long as the tab. */
let unkept;
let writing = 0;
/** @type {WeakSet<Origin>} */
const storedOrigins = new WeakSet();

addEventListener("beforeunload", (event) => (unkept || writing) && event.preventDefault());

/** The draft that was open last, if any. @returns {Promise<Version | undefined>} */
export async function lastOpen() {
  const open = readOpen();
  if (unkept || !open) return unkept;
  const origin = await originOf(open.id);
  if (origin) storedOrigins.add(origin);
  return { origin: origin ?? bare(open.id), draft: open.draft };
}

/** @param {string} id @returns {Origin} */
function bare(id) {
  return { id, opened: "" };
}

/** An unchanged draft is not kept, as it can be opened again. @param {Version} version */
function putAside(version) {
  return isUnchanged(version) ? discard(version) : store(version);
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
   * @param {Editor} editor @param {AbortSignal} left
   * @param {(kept: boolean | undefined) => void} tell Undefined while it is being written.
   */
  constructor(editor, left, tell) {
    this.editor = editor;
    this.tell = tell;
    this.#stored = editor.version;
    editor.addEventListener("change", () => this.#catchUp());
    addEventListener("storage", ({ key }) => key === OPEN_KEY && this.#follow(), { signal: left });
    if (unkept) this.#catchUp();
  }

  async #catchUp() {
    const { editor } = this;
    if (editor.version === this.#adopted) return;
    if (this.#busy) return void (this.#isAnEdit(editor.version) && writeOpen(editor.version));
    this.#busy = true;
    writing++;
    this.tell(undefined);
    for (let version; version !== editor.version; ) {
      version = editor.version;
      // Most edits are written before anything is awaited, so that no reload can come between.
      const kept = this.#isAnEdit(version) ? this.#note(version) : await this.#open(version);
      const whole = storedOrigins.has(version.origin) || (await this.#store(version));
      unkept = kept && whole ? undefined : version;
    }
    this.#busy = false;
    writing--;
    this.tell(!unkept);
  }

  /** Whether it is an edit of the draft that the storage has open. @param {Version} version */
  #isAnEdit({ origin }) {
    return origin === this.#stored.origin && (readOpen()?.id ?? origin.id) === origin.id;
  }

  /** @param {Version} version */
  #note(version) {
    this.#stored = version;
    return writeOpen(version);
  }

  /**
   * The old draft is put aside before it is overwritten, and the new one's picture and
   * comments are there before another tab hears of it.
   * @param {Version} version
   */
  async #open(version) {
    const [old, open] = [this.#stored, readOpen()];
    const { id } = version.origin;
    if (old.origin.id !== id) {
      storedOrigins.delete(old.origin);
      // The storage may have edits from another tab, which this one has yet to hear of.
      const draft = open?.id === old.origin.id && !unkept ? open.draft : old.draft;
      await succeeds(putAside({ ...old, draft }));
    }
    if (open && open.id !== id && open.id !== old.origin.id) {
      const origin = (await originOf(open.id)) ?? bare(open.id);
      await succeeds(putAside({ origin, draft: open.draft }));
    }
    await this.#store(version);
    return this.#note(version);
  }

  /** @param {Version} version */
  async #store(version) {
    const stored = await succeeds(store(version));
    if (stored) storedOrigins.add(version.origin);
    else storedOrigins.delete(version.origin);
    return stored;
  }

  async #follow() {
    const { editor } = this;
    const [open, ours, news] = [readOpen(), editor.version, ++this.#news];
    if (!open || unkept) return;
    const kept = await originOf(open.id);
    if (news !== this.#news || editor.version !== ours || this.#busy) return;
    // Without its origin it would be a copy with no picture, to be written over the real one.
    const origin = kept ?? (open.id === ours.origin.id ? ours.origin : undefined);
    if (!origin) return;
    if (kept) storedOrigins.add(kept);
    this.#stored = this.#adopted = { origin, draft: open.draft };
    editor.replace(this.#adopted);
    this.#adopted = undefined;
  }
}
