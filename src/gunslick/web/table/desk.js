// The card that says whose turn it is, and holds the choices of the player who is asked.

import { fill, h, repaint } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { showProblem } from "../lib/outage.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Playback } from "./playback.js"
 */

const DOUBLE_TAP_MS = 300;
const TYPING = "select, input:not([type=checkbox])";

export class Desk {
  element = h("section", "desk paper");
  /** Buttons that keep their place while the choices come and go. */
  corner = h("div", "corner");
  /** What stands in the choices' place while there are none. */
  aside = h("p", "hint");
  #headline = h("h2", "headline");
  choices = h("div", { class: "choices", tabindex: -1, role: "group", "aria-label": "Your move" });
  #refusal = h("p", { class: "problem", role: "alert" });
  #spoken = h("p", { class: "spoken", role: "status" });
  #offeredAt = 0;

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    const head = h("div", "desk-head", this.#headline, this.corner);
    fill(
      this.element,
      head,
      playback.latest,
      this.#refusal,
      this.choices,
      this.aside,
      this.#spoken,
    );
  }

  /** @param {Element} element */
  putAboveTheChoices(element) {
    this.choices.before(element);
  }

  get asking() {
    return this.element.classList.contains("asking");
  }

  /** @param {string | null | undefined} seat @param {string} text */
  announce(seat, text) {
    const colours = seat && this.playback.scene.colours(seat);
    repaint(this.#headline, [seat, text], () => [colours && badge(colours), h("span", {}, text)]);
  }

  /** @param {string | undefined} seat @param {string} headline @param {Children[]} content */
  offer(seat, headline, ...content) {
    this.announce(seat, headline);
    fill(this.#spoken, headline);
    fill(this.choices, ...content);
    fill(this.aside);
    this.element.classList.add("asking");
    this.#offeredAt = performance.now();
    // The keyboard lost its place when the last buttons went.
    if (document.activeElement?.matches("body, .choices, .corner *")) {
      const first = this.choices.querySelector("[data-focus]");
      (first instanceof HTMLElement ? first : this.choices).focus({ preventScroll: true });
    }
  }

  clear() {
    fill(this.choices);
    fill(this.#spoken);
    this.element.classList.remove("asking");
  }

  /** @param {unknown} reason Words or an error; empty takes the last one away. @param {Element | null} [advice] */
  refuse(reason, advice) {
    if (reason) showProblem(this.#refusal, reason);
    else fill(this.#refusal);
    if (advice) this.#refusal.append(advice);
  }

  /** Number keys pick choices. A double tap or a held key must not answer the next question too. @param {AbortSignal} signal */
  listen(signal) {
    let [pressedAt, doubled] = [Number.NEGATIVE_INFINITY, false];
    /** @param {Event} event */
    const swallow = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    /** @param {PointerEvent} event */
    const onPress = (event) => {
      const answering = event.target instanceof Element && event.target.closest(".choices, .stage");
      const quick = event.timeStamp - pressedAt < DOUBLE_TAP_MS;
      doubled = Boolean(answering) && quick && this.#offeredAt > pressedAt;
      pressedAt = event.timeStamp;
      if (doubled) swallow(event);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      doubled = false;
      const typing = target instanceof Element && target.matches(TYPING);
      if (typing || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      const choice = this.choices.querySelector(`[data-key="${CSS.escape(key)}"]`);
      if (repeat && (choice || key === "Enter" || key === " ")) swallow(event);
      else if (choice instanceof HTMLElement) choice.click();
    };
    const early = { capture: true, signal };
    document.addEventListener("pointerdown", onPress, early);
    document.addEventListener("click", (event) => doubled && swallow(event), early);
    document.addEventListener("keydown", onKey, early);
  }
}
