// Asks the people at this screen when their turn has come, and sends their moves.

import { Hint } from "../coach/hint.js";
import { isOutage, isStale, messageOf, wasCalledOff } from "../lib/api.js";
import { button, fill } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { untilBack } from "../lib/outage.js";
import { sleep } from "../lib/pace.js";
import { sound } from "../lib/sound.js";
import { askForThrow, isThrow } from "./real-dice.js";

/**
 * @import { Controls } from "../games.js"
 * @import { Answer } from "../lib/api.js"
 * @import { Children } from "../lib/dom.js"
 * @import { Automatic } from "./automatic.js"
 * @import { Desk } from "./desk.js"
 * @import { Table } from "./table.js"
 * @import { TakeBack } from "./take-back.js"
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
 * @property {<P extends string>(path: P, body?: object) => Promise<Answer<`${"get" | "post"} tables/${string}/${P}`>>} ask The server, with the seat's token.
 * @property {(headline: string, ...content: Children[]) => void} offer
 * @property {(headline: string, ...content: Children[]) => void} handOver An offer without the coach's hint.
 * @property {(reason: string) => void} refuse
 * @property {(action: () => Promise<void>) => void} attempt If it fails, the player is told why.
 * @property {(move: string) => void} play A move that the player chose.
 * @property {(move: string) => Promise<void>} playForHim One that he asked to have made for him.
 * @property {(manner?: {asIfChosen: boolean}) => Promise<import("api").CarriedOn>} carryOn Let the server make any move that is ordered or automatic.
 * @property {(method: string, path: string, body?: object, move?: string) => void} instruct Change an order; then this move is made, or the orders' own.
 */

// For this long after a chosen move, chance and the bots wait for a take-back.
const LINGER_SECONDS = 1.6;
const SLOW_MS = 1500;
const QUIET_MS = 8000;
const UNANSWERED = "Your move has had no answer. Make it again: it will not count twice.";

/** On a phone he may have scrolled for a button, and would miss what comes of it. */
function backToTheStage() {
  scrollTo(0, 0);
}

export class Turns {
  #skip = iconButton("skip", "Skip ahead", () => this.#hurry());
  #turn = new AbortController();
  #asked = "";
  /** The version at which a move was sent and not answered. */
  #unanswered = -1;
  /** @type {number | undefined} */
  #waitingSince;
  #rungAt = -1;
  #lingersUntil = 0;
  #lastActive = performance.now();

  /** @param {Table} table @param {Desk} desk @param {Controls} controls @param {TakeBack} takeBack @param {Automatic} automatic @param {() => [string, Children]} ending */
  constructor(table, desk, controls, takeBack, automatic, ending) {
    this.automatic = automatic;
    this.table = table;
    this.desk = desk;
    this.controls = controls;
    this.takeBack = takeBack;
    this.ending = ending;
    this.hint = new Hint(table, desk.playback.scene);
    fill(desk.corner, this.hint.button, this.#skip, takeBack.button);
    desk.putAboveTheChoices(this.hint.element);
    desk.listen(table.left);
    table.left.addEventListener("abort", () => this.#turn.abort());
  }

  update() {
    const { table, desk } = this;
    const { playback } = desk;
    const { version, to_act, winners } = table.progress;
    const seat = playback.behind || table.trouble ? undefined : table.awaited;
    const over = !playback.behind && !to_act;
    this.#skip.hidden = !playback.behind;
    this.takeBack.update(over);
    if (this.#unanswered >= 0 && this.#unanswered !== version) {
      this.#unanswered = -1;
      desk.refuse("");
    }
    const asking = seat ? `${version} ${seat}` : over ? `over ${table.company.rematch}` : "";
    if (asking !== this.#asked) {
      this.#asked = asking;
      this.#endTurn();
      this.#waitingSince = undefined;
      if (seat) this.#ask(seat);
      if (over) desk.offer(winners[0], ...this.ending());
    }
    this.hint.update();
    if (desk.asking) return;
    const headline = playback.scene.headline(playback.view);
    desk.announce(headline.seat, headline.text);
    const slow = performance.now() - (this.#waitingSince ?? Number.POSITIVE_INFINITY) >= SLOW_MS;
    const lingering = this.#lingering > 0 && "You can still take that back.";
    fill(desk.aside, slow ? "Waiting for the server…" : lingering);
  }

  /** The player has changed something that bears on what he is asked. */
  askAgain(takenBackTo = -1) {
    this.#asked = "again";
    this.takeBack.version = takenBackTo;
    this.update();
  }

  /** The milliseconds that are left for a take-back. */
  get #lingering() {
    return this.table.progress.may_take_back ? this.#lingersUntil - performance.now() : 0;
  }

  get #linger() {
    return LINGER_SECONDS * this.desk.playback.pace.stretch;
  }

  #hurry() {
    this.desk.playback.pace.hurried = true;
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
    const token = table.tokenOf(seat);
    const takenBack = version === this.takeBack.version;
    if (!takenBack) desk.refuse("");
    let coached = false;
    /** @param {string} move */
    const moving = (move) => async (/** @type {number} */ linger) => {
      if (isThrow(move)) this.takeBack.threwAt = ply;
      await table.postAs(seat, "moves", { version, move, linger });
    };
    /** @param {boolean} chosen @param {(linger: number) => Promise<void>} send */
    const byHisHand = (chosen, send) => {
      backToTheStage();
      return this.#send(version, chosen, send);
    };
    /** @type {Turn} */
    const turn = {
      seat,
      ply,
      legal,
      takenBack,
      view: desk.playback.view,
      crowded: table.yours.length > 1,
      over: signal,
      ask: async (path, body) => {
        if (!desk.asking) this.#wait();
        const answer = await table.ask(path, token, body).finally(() => signal.throwIfAborted());
        this.#waitingSince = undefined;
        return answer;
      },
      offer: (headline, ...content) => {
        turn.handOver(headline, ...content);
        if (signal.aborted) return;
        if (coached) {
          this.hint.close(); // or it would stand between the new headline and its choices
          return backToTheStage();
        }
        coached = true;
        if (legal.length > 1 && !isThrow(legal[0])) this.hint.attend(turn);
      },
      handOver: (headline, ...content) => {
        if (signal.aborted) return;
        // Once a turn: a second ring would tell the room what a hidden man is up to.
        const quiet = performance.now() - this.#lastActive > QUIET_MS;
        if (quiet && this.#rungAt !== version) sound("bell");
        [this.#lastActive, this.#rungAt] = [performance.now(), version];
        desk.offer(seat, headline, ...content);
      },
      refuse: (reason) => desk.refuse(reason),
      attempt: (action) => action().catch((error) => wasCalledOff(error) || desk.refuse(error)),
      play: (move) => signal.aborted || byHisHand(legal.length > 1, moving(move)),
      playForHim: async (move) => {
        await sleep(this.#lingering, signal);
        await this.#send(version, false, moving(move));
      },
      carryOn: async (manner) => {
        await this.automatic.settled;
        await sleep(this.#lingering, signal);
        const linger = manner?.asIfChosen ? this.#linger : 0;
        const answer = await turn.ask("carry-on", { version, linger });
        if (answer.moved) this.#endTurn();
        return answer;
      },
      instruct: (method, path, body, move) =>
        signal.aborted ||
        byHisHand(true, async (linger) => {
          await table.sendAs(seat, method, path, body);
          if (move) return moving(move)(linger);
          const { moved } = await table.postAs(seat, "carry-on", { version, linger });
          if (!moved) this.askAgain();
        }),
    };
    if (isThrow(legal[0])) return askForThrow(turn, this.controls);
    this.controls.take(turn).catch((error) => this.#offerAgain(error, turn));
  }

  /** There are no choices until the server answers, so the player is told if it is slow to. */
  #wait() {
    this.#waitingSince = performance.now();
    setTimeout(() => this.table.left.aborted || this.update(), SLOW_MS + 50);
  }

  /** @param {unknown} error @param {Turn} turn */
  #offerAgain(error, turn) {
    if (wasCalledOff(error)) return;
    const again = button("Try again", () => this.askAgain(), "primary");
    turn.handOver(messageOf(error), again);
    if (!isOutage(error)) return;
    untilBack(() => again.isConnected).then((back) => back && this.askAgain());
  }

  /** @param {number} version @param {boolean} chosen @param {(linger: number) => Promise<void>} send */
  async #send(version, chosen, send) {
    const { table, desk } = this;
    const linger = chosen ? this.#linger : 0;
    const stillThere = () => table.progress.version === version;
    this.#endTurn();
    this.#lastActive = performance.now();
    this.#lingersUntil = this.#lastActive + linger * 1000;
    desk.refuse("");
    this.#wait();
    this.update();
    setTimeout(() => stillThere() && table.socket.check(), SLOW_MS);
    try {
      await send(linger);
    } catch (error) {
      // If it is stale, somebody who shares the seat was quicker.
      if (isStale(error) || !stillThere()) return;
      // He chooses now, so that a move made for him is not tried over and over.
      this.askAgain(version);
      desk.refuse(isOutage(error) ? UNANSWERED : error);
      if (isOutage(error)) this.#unanswered = version;
    }
  }
}
