// The card that says whose turn it is, asks the people at this screen, and sends their moves.

import { get, messageOf, post, Refusal, wasCalledOff } from "../kit/api.js";
import { button, fill, h, repaint } from "../kit/dom.js";
import { badge } from "../kit/icons.js";
import { sleep } from "../kit/pace.js";
import { sound } from "../kit/sound.js";
import { askForThrow, isThrow } from "./real-dice.js";

/**
 * @import { Controls } from "../games.js"
 * @import { Children } from "../kit/dom.js"
 * @import { Reel } from "./reel.js"
 * @import { Table } from "./table.js"
 */

/**
 * @typedef {object} Turn One decision of one seat.
 * @property {string} seat
 * @property {string[]} legal
 * @property {any} view As it is on show.
 * @property {boolean} crowded Other seats look at this screen too.
 * @property {boolean} takenBack The player is here to choose again, so nothing is done for him.
 * @property {AbortSignal} over
 * @property {(path: string, body?: object) => Promise<any>} ask The server, with the seat's token.
 * @property {(headline: string, ...content: Children[]) => void} offer
 * @property {(reason: string) => void} refuse
 * @property {(action: () => Promise<void>) => void} attempt If it fails, the player is told why.
 * @property {(move: string) => void} play A move that the player chose.
 * @property {(move: string) => Promise<void>} playForHim One that he asked to have made for him.
 */

// For this long after a chosen move, chance and the bots wait for a take-back.
const LINGER_SECONDS = 2;
const QUIET_MS = 8000;
const STALE = 409;

export class Desk {
  #headline = h("h2", "headline");
  #choices = h("div", { class: "choices", tabindex: -1, role: "group", "aria-label": "Your move" });
  #refusal = h("p", { class: "problem", role: "alert" });
  #takeBack = button("Take back", () => this.#takeMoveBack());
  #skip = button("Skip ahead", () => this.skip());
  #turn = new AbortController();
  #asked = "";
  #takenBackTo = -1;
  #lingersUntil = 0;
  #lastActive = performance.now();

  /** @param {Table} table @param {Reel} reel @param {Controls} controls @param {() => [string, Children]} ending */
  constructor(table, reel, controls, ending) {
    this.table = table;
    this.reel = reel;
    this.controls = controls;
    this.ending = ending;
    this.parts = [this.#headline, reel.latest, this.#refusal, this.#choices];
    this.buttons = [this.#takeBack, this.#skip];
    table.left.addEventListener("abort", () => this.#turn.abort());
  }

  update() {
    const { table, reel } = this;
    const { version, to_act, may_take_back } = table.progress;
    const seat = reel.behind || table.trouble ? undefined : table.awaited;
    const over = !reel.behind && !to_act;
    this.#skip.disabled = !reel.behind;
    this.#takeBack.hidden = !table.played.length || over;
    this.#takeBack.classList.toggle("lit", Boolean(may_take_back));
    const asking = seat ? `${version} ${seat}` : over ? `over ${table.company.rematch}` : "";
    if (asking !== this.#asked) {
      this.#asked = asking;
      this.#clear();
      if (seat) this.#ask(seat);
      if (over) this.#offer(table.progress.winners[0], ...this.ending());
    }
    if (!this.#choices.firstChild) {
      const { seat, text } = reel.scene.headline(reel.view);
      this.#announce(seat, text);
    }
  }

  /** The player has changed something that bears on what he is asked. */
  askAgain() {
    this.#asked = "again";
    this.#takenBackTo = -1;
    this.update();
  }

  skip() {
    this.reel.pace.hurried = true;
  }

  #clear() {
    this.#turn.abort();
    fill(this.#choices);
    this.#choices.parentElement?.classList.remove("asking");
  }

  /** @param {string} seat */
  #ask(seat) {
    const { table } = this;
    const { version, legal } = table.progress;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const token = table.keys.tokens[seat];
    /** @type {Turn} */
    const turn = {
      seat,
      legal,
      view: this.reel.view,
      crowded: table.yours.length > 1,
      takenBack: version === this.#takenBackTo,
      over: signal,
      ask: async (path, body) => {
        const answer = await (body ? post : get)(`${table.path}/${path}`, { token, body });
        signal.throwIfAborted();
        return answer;
      },
      offer: (headline, ...content) => signal.aborted || this.#offer(seat, headline, ...content),
      refuse: (reason) => fill(this.#refusal, reason),
      attempt: (action) =>
        action().catch((error) => wasCalledOff(error) || turn.refuse(messageOf(error))),
      play: (move) => signal.aborted || this.#send(seat, version, move, legal.length > 1),
      playForHim: async (move) => {
        const lingering = table.progress.may_take_back ? this.#lingersUntil : 0;
        await sleep(lingering - performance.now(), signal);
        await this.#send(seat, version, move, false);
      },
    };
    if (isThrow(legal[0])) return askForThrow(turn, this.controls);
    this.controls.take(turn).catch((error) => {
      if (wasCalledOff(error)) return;
      turn.offer(
        messageOf(error),
        button("Try again", () => this.askAgain(), "primary"),
      );
    });
  }

  /** @param {string | undefined} seat @param {string} headline @param {Children[]} content */
  #offer(seat, headline, ...content) {
    this.#announce(seat, headline);
    fill(this.#choices, ...content);
    this.#choices.parentElement?.classList.add("asking");
    if (performance.now() - this.#lastActive > QUIET_MS && this.table.awaited) sound("bell");
    this.#lastActive = performance.now();
    // The keyboard lost its place when the last buttons went.
    if (document.activeElement === document.body || document.activeElement === this.#choices) {
      const first = this.#choices.querySelector("[data-focus]");
      (first instanceof HTMLElement ? first : this.#choices).focus({ preventScroll: true });
    }
  }

  /** @param {string | null | undefined} seat @param {string} text */
  #announce(seat, text) {
    const colours = seat && this.reel.scene.colours(seat);
    repaint(this.#headline, [seat, text], () => [colours && badge(colours), h("span", {}, text)]);
  }

  /** @param {string} seat @param {number} version @param {string} move @param {boolean} chosen */
  async #send(seat, version, move, chosen) {
    const linger = chosen ? LINGER_SECONDS * this.reel.pace.stretch : 0;
    this.#lastActive = performance.now();
    this.#lingersUntil = this.#lastActive + linger * 1000;
    this.#clear();
    fill(this.#refusal);
    this.update();
    try {
      await this.table.postAs(seat, "moves", { version, move, linger });
    } catch (error) {
      // Somebody who shares the seat was quicker, and the news is on its way.
      if (error instanceof Refusal && error.status === STALE) return;
      fill(this.#refusal, messageOf(error));
      if (this.table.progress.version !== version) return;
      // A move that was made for him is not tried over and over.
      this.#takenBackTo = version;
      this.#asked = "again";
      this.update();
    }
  }

  async #takeMoveBack() {
    const { version, may_take_back } = this.table.progress;
    const seat = may_take_back ?? this.table.played[0];
    const before = this.#takenBackTo;
    this.#takenBackTo = version + 1;
    try {
      await this.table.postAs(seat, "take-back", { version });
      fill(this.#refusal);
    } catch (error) {
      this.#takenBackTo = before;
      const late = error instanceof Refusal && error.status === STALE;
      fill(this.#refusal, late ? "Too late: the game has moved on" : messageOf(error));
    }
  }
}
