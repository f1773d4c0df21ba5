// The editor's state: the draft, what is selected in it, and the undo history.

import { hasOutgrown } from "./format.js";
import { textOf } from "./names.js";
import { same, scenarioOf, startsWith } from "./paths.js";
import { keepingBanks } from "./river.js";
import { thingsOf } from "./things.js";

/**
 * @import { Path, Draft } from "./paths.js"
 * @import { Thing } from "./things.js"
 * @typedef {(draft: Draft) => Path | null | void} Edit It may name what is to be selected after it.
 * @typedef {{origin: Origin, draft: Draft}} Version Never changed: an edit makes another.
 */

/**
 * @typedef {object} Origin What a draft began as. No edit changes it.
 * @property {string} id
 * @property {string} opened The draft, as JSON.
 * @property {string} [picture]
 * @property {string | null} [commented] The text of its file, if that has comments to keep.
 * @property {{name: string, town: string, bytes: ArrayBuffer}} [file]
 */

const STEPS_KEPT = 200;

/** Fires "change" when the town changes, and "show" when that or the selection does. */
export class Editor extends EventTarget {
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #future = [];
  /** @type {Path | null} */
  #selected = null;
  /** @type {number | undefined} Of the selected thing. */
  corner;
  /** @type {object | undefined} The drag or the typing that made the last step. */
  gesture;

  /** @param {Version} version @param {import("./form.js").Fields} fields */
  constructor(version, fields) {
    super();
    this.fields = fields;
    this.version = version;
    this.things = thingsOf(version.draft);
  }

  get draft() {
    return this.version.draft;
  }

  /** With its picture. @returns {Draft} */
  get document() {
    const { picture } = this.version.origin;
    return { ...scenarioOf(this.draft), ...(picture && { picture }) };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get selected() {
    const path = this.#selected;
    return path ? this.thingAt(path) : undefined;
  }

  /** The innermost that the path leads into. @param {Path} path @returns {Thing | undefined} */
  thingAt(path) {
    return this.things.findLast((thing) => startsWith(path, thing.path));
  }

  /** @param {Path | null} path @param {number} [corner] */
  select(path, corner) {
    this.#selected = path;
    this.corner = corner;
    this.dispatchEvent(new Event("show"));
  }

  /**
   * A gesture is one step, however many edits it makes: each starts again from before the first.
   * @param {Edit} edit @param {object} [gesture]
   */
  change(edit, gesture) {
    const again = gesture !== undefined && gesture === this.gesture;
    const before = again ? this.#past[this.#past.length - 1] : this.version;
    const draft = structuredClone(before.draft);
    const selected = keepingBanks(draft, () => edit(draft));
    if (!same(draft, before.draft) && hasOutgrown(draft, this.fields)) draft.format = 2;
    if (selected !== undefined) [this.#selected, this.corner] = [selected, undefined];
    if (same(draft, this.draft)) return void this.dispatchEvent(new Event("show"));
    if (!again) this.#step();
    this.#become({ origin: before.origin, draft }, gesture);
  }

  /** Undoes a gesture that is still going on. @param {object} gesture */
  callOff(gesture) {
    if (gesture === this.gesture) this.#travel(this.#past, []);
  }

  /** Another town altogether, as one more step. @param {Version} version */
  replace(version) {
    this.#step();
    this.#selected = null;
    this.#become(version);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #step() {
    this.#past = [...this.#past.slice(1 - STEPS_KEPT), this.version];
    this.#future = [];
  }

  /** @param {Version[]} from @param {Version[]} to */
  #travel(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.version);
    // With more things or fewer, the same path may lead to another.
    if (thingsOf(version.draft).length !== this.things.length) this.#selected = null;
    this.corner = undefined;
    this.#become(version);
  }

  /** @param {Version} version @param {object} [gesture] */
  #become(version, gesture) {
    this.version = version;
    this.gesture = gesture;
    this.things = thingsOf(version.draft);
    this.dispatchEvent(new Event("change"));
    this.dispatchEvent(new Event("show"));
  }
}

/** @param {Draft} document @param {Pick<Origin, "file" | "commented">} [source] @returns {Version} */
export function begin(document, source) {
  // Anything else under that key stays in the draft, where the checks will find it.
  const pictured = textOf(document.picture).startsWith("data:image/");
  const { picture, ...rest } = document;
  const draft = pictured ? rest : document;
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const origin = { id, opened: JSON.stringify(draft), ...source, ...(pictured && { picture }) };
  return { origin, draft };
}

/** It now counts as changed from its file. @param {Version} version @returns {Version} */
export function unpictured({ origin: { commented }, draft }) {
  return { origin: { ...begin(draft, { commented }).origin, opened: "" }, draft };
}

/** @param {Version} version */
export function isUnchanged({ origin, draft }) {
  return JSON.stringify(draft) === origin.opened;
}
