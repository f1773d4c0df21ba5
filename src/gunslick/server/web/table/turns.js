// Asks the people at this screen when their turn has come, and sends their moves.

import { Hint } from "../coach/hint.js";
import { get, messageOf, post, Refusal, wasCalledOff } from "../kit/api.js";
import { button, fill } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { sleep } from "../kit/pace.js";
import { sound } from "../kit/sound.js";
import { askForThrow, isThrow } from "./real-dice.js";

/**
 * @import { Controls } from "../games.js"
 * @import { Children } from "../kit/dom.js"
 * @import { Desk } from "./desk.js"
 * @import { Table } from "./table.js"
 */

/**
 * @typedef {object} Turn One decision of one seat.
 * @property {string} seat
 * @property {number} ply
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
const LINGER_SECONDS = 1.6;
const NEWS_DUE_MS = 1500;
const QUIET_MS = 8000;
const STALE = 409;

export class Turns {
  #skip = iconButton("skip", "Skip ahead", () => this.#hurry());
  #takeBack = iconButton("undo", "Take back", () => this.#takeMoveBack());
  #turn = new AbortController();
  #asked = "";
  #takenBackTo = -1;
  #lingersUntil = 0;
  #lastActive = performance.now();

  /** @param {Table} table @param {Desk} desk @param {Controls} controls @param {() => [string, Children]} ending */
  constructor(table, desk, controls, ending) {
    this.table = table;
    this.desk = desk;
    this.controls = controls;
    this.ending = ending;
    this.hint = new Hint(table, desk.reel.scene);
    fill(desk.corner, this.hint.button, this.#skip, this.#takeBack);
    desk.putAboveTheChoices(this.hint.element);
    desk.listen(table.left);
    table.left.addEventListener("abort", () => this.#turn.abort());
  }

  update() {
    const { table, desk } = this;
    const { reel } = desk;
    const { version, to_act, may_take_back, winners } = table.progress;
    const seat = reel.behind || table.trouble ? undefined : table.awaited;
    const over = !reel.behind && !to_act;
    this.#skip.hidden = !reel.behind;
    this.#takeBack.hidden = !table.played.length || over;
    this.#takeBack.classList.toggle("lit", Boolean(may_take_back));
    const asking = seat ? `${version} ${seat}` : over ? `over ${table.company.rematch}` : "";
    if (asking !== this.#asked) {
      this.#asked = asking;
      this.#endTurn();
      if (seat) this.#ask(seat);
      if (over) desk.offer(winners[0], ...this.ending());
    }
    this.hint.update();
    if (desk.asking) return;
    const headline = reel.scene.headline(reel.view);
    desk.announce(headline.seat, headline.text);
    fill(desk.aside, this.#lingering > 0 && "You can still take that back.");
  }

  /** The player has changed something that bears on what he is asked. */
  askAgain(takenBackTo = -1) {
    this.#asked = "again";
    this.#takenBackTo = takenBackTo;
    this.update();
  }

  /** The milliseconds that are left for a take-back. */
  get #lingering() {
    return this.table.progress.may_take_back ? this.#lingersUntil - performance.now() : 0;
  }

  #hurry() {
    this.desk.reel.pace.hurried = true;
  }

  #endTurn() {
    this.#turn.abort();
    this.desk.clear();
  }

  /** @param {string} seat */
  #ask(seat) {
    const { table, desk } = this;
    const { version, ply, legal } = table.progress;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const token = table.keys.tokens[seat];
    const takenBack = version === this.#takenBackTo;
    if (!takenBack) desk.refuse("");
    /** @type {Turn} */
    const turn = {
      seat,
      ply,
      legal,
      takenBack,
      view: desk.reel.view,
      crowded: table.yours.length > 1,
      over: signal,
      ask: async (path, body) => {
        const answer = await (body ? post : get)(`${table.path}/${path}`, { token, body });
        signal.throwIfAborted();
        return answer;
      },
      offer: (headline, ...content) => {
        if (signal.aborted) return;
        if (performance.now() - this.#lastActive > QUIET_MS) sound("bell");
        this.#lastActive = performance.now();
        desk.offer(seat, headline, ...content);
      },
      refuse: (reason) => desk.refuse(reason),
      attempt: (action) =>
        action().catch((error) => wasCalledOff(error) || desk.refuse(messageOf(error))),
      play: (move) => signal.aborted || this.#send(seat, version, move, legal.length > 1),
      playForHim: async (move) => {
        await sleep(this.#lingering, signal);
        await this.#send(seat, version, move, false);
      },
    };
    if (isThrow(legal[0])) return askForThrow(turn, this.controls);
    if (legal.length > 1) this.hint.attend(turn);
    this.controls.take(turn).catch((error) => {
      const again = button("Try again", () => this.askAgain(), "primary");
      if (!wasCalledOff(error)) turn.offer(messageOf(error), again);
    });
  }

  /** @param {string} seat @param {number} version @param {string} move @param {boolean} chosen */
  async #send(seat, version, move, chosen) {
    const { table, desk } = this;
    const linger = chosen ? LINGER_SECONDS * desk.reel.pace.stretch : 0;
    const stillThere = () => table.progress.version === version;
    this.#endTurn();
    this.#lastActive = performance.now();
    this.#lingersUntil = this.#lastActive + linger * 1000;
    desk.refuse("");
    this.update();
    setTimeout(() => stillThere() && table.line.check(), NEWS_DUE_MS);
    try {
      await table.postAs(seat, "moves", { version, move, linger });
    } catch (error) {
      // If it is stale, somebody who shares the seat was quicker.
      if (isStale(error) || !stillThere()) return;
      // He chooses now, so that a move made for him is not tried over and over.
      this.askAgain(version);
      desk.refuse(messageOf(error));
    }
  }

  async #takeMoveBack() {
    const { table, desk } = this;
    const { version, may_take_back } = table.progress;
    const before = this.#takenBackTo;
    this.#takenBackTo = version + 1;
    try {
      await table.postAs(may_take_back ?? table.played[0], "take-back", { version });
      desk.refuse("");
    } catch (error) {
      this.#takenBackTo = before;
      desk.refuse(isStale(error) ? "Too late: the game has moved on" : messageOf(error));
    }
  }
}

/** @param {unknown} error */
function isStale(error) {
  return error instanceof Refusal && error.status === STALE;
}
