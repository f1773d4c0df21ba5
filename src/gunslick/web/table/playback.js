// Plays a game's frames on a scene and in the log, in order or by a jump.

import { h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { steadied } from "../lib/words.js";
import { isIncident } from "./incidents.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Pace } from "../lib/pace.js"
 * @typedef {import("api").Frame["events"][number] & {seat?: string | null}} Happening
 * @typedef {Omit<import("api").Frame, "events"> & {events: Happening[], view: any}} Frame Only the game's scene looks into its view.
 */

const LINE_PX = 24;

export class Playback {
  /** @type {Frame[]} */
  frames = [];
  /** The ply on show. */
  ply = -1;
  log = h("div", { class: "log", role: "log", "aria-label": "What happened", tabindex: 0 });
  /** The last line again, for screens on which the log is out of sight. */
  latest = h("p", { class: "latest", "aria-hidden": "true" });
  #jumps = 0;
  #following = true;
  /** @type {number[]} For each ply that is written out, the length of the log after it. */
  #written = [];

  /** @param {Scene} scene @param {Pace} pace */
  constructor(scene, pace) {
    this.scene = scene;
    this.pace = pace;
    new ResizeObserver(() => this.#showLatest()).observe(this.log);
    let before = 0;
    this.log.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.log;
      const atEnd = scrollHeight - scrollTop - clientHeight < LINE_PX;
      if (atEnd || scrollTop < before) this.#following = atEnd;
      before = scrollTop;
    });
  }

  get behind() {
    return this.ply < this.frames.length - 1;
  }

  get view() {
    return this.frames[this.ply].view;
  }

  /** @param {Frame[]} frames @param {number} ply */
  load(frames, ply) {
    // Lines that still hold stay, or a screen reader would read the whole game out again.
    /** @param {Frame | undefined} frame */
    const told = (frame) => JSON.stringify(frame?.events);
    const changed = this.frames.findIndex((frame, n) => told(frame) !== told(frames[n]));
    if (changed >= 0) this.#written = this.#written.slice(0, changed);
    this.frames = frames;
    this.jump(ply);
  }

  /** Later frames of the same game. A frame on show may have been sent again with more in it. @param {Frame[]} frames */
  extend(frames) {
    const begun = this.frames.slice(0, this.ply + 2);
    const differs = (/** @type {Frame} */ frame, /** @type {number} */ ply) =>
      frame !== frames[ply] && JSON.stringify(frame) !== JSON.stringify(frames[ply]);
    if (begun.some(differs)) this.load(frames, this.ply);
    else this.frames = frames;
  }

  /** @param {number} ply */
  jump(ply) {
    this.#jumps++;
    this.pace.cut();
    this.#written = this.#written.slice(0, ply + 1);
    const kept = this.#written.at(-1) ?? 0;
    while (this.log.childNodes.length > kept) this.log.lastChild?.remove();
    for (const frame of this.frames.slice(this.#written.length, ply + 1)) {
      for (const event of frame.events) this.#write(event);
      this.#written.push(this.log.childNodes.length);
    }
    this.#arrive(ply);
  }

  /** Animate the next ply. A jump meanwhile calls it off. */
  async step() {
    const [jumps, ply] = [this.#jumps, this.ply + 1];
    const { events, view } = this.frames[ply];
    for (const event of events) {
      // A spin's words would give its number away while the spinner still turns.
      const suspense = "spin" in event;
      if (!suspense) this.#tell(event);
      if (!isIncident(event)) await this.scene.act(event, view);
      if (jumps !== this.#jumps) return;
      if (suspense) this.#tell(event);
    }
    this.#written.push(this.log.childNodes.length);
    this.#arrive(ply);
  }

  /** @param {number} ply */
  #arrive(ply) {
    this.ply = ply;
    this.scene.show(this.frames.slice(0, ply + 1));
    this.#showLatest();
  }

  /** @param {Happening} event */
  #tell(event) {
    this.#write(event);
    this.#showLatest();
  }

  /** @param {Happening} event */
  #write(event) {
    if (event.text) this.log.append(this.lineFor(event));
  }

  /** @param {Happening} event */
  lineFor(event) {
    const seat = isIncident(event) ? event.seat : this.scene.seatOf(event);
    const mark = seat && badge(this.scene.colours(seat));
    const looks = { "data-kind": event.kind, class: isIncident(event) && "incident" };
    return h("p", looks, mark, h("span", {}, steadied(event.text)));
  }

  /** Whoever has scrolled back to read is left there. */
  #showLatest() {
    this.latest.textContent = this.log.lastChild?.textContent ?? "";
    if (this.#following) this.log.scrollTop = this.log.scrollHeight;
  }
}
