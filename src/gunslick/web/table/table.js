// A table as this browser knows it, kept in step with the server's.

import { get, messageOf, post, request } from "../lib/api.js";
import { keepKeys } from "../lib/memory.js";
import { becomeAPerson, OWN } from "../people/me.js";
import { Socket } from "./socket.js";

/**
 * @import { Company, Said as Remark, Standing, Status, Update } from "api"
 * @import { Answer } from "../lib/api.js"
 * @import { Frame } from "./playback.js"
 * @typedef {Awaited<ReturnType<typeof import("../people/me.js").myPlaceAt>>} Place
 */

/**
 * @typedef {object} Watcher
 * @property {(retold: boolean) => void} changed `retold`: the frames are not the old ones and more.
 * @property {(cause: string) => void} gone
 */

const PATIENCE_MS = { acting: 10_000, asking: 30_000 };

export class Table {
  /** @type {Frame[]} One for each ply. */
  frames = [];
  /** @type {Remark[]} */
  remarks = [];
  /** @type {string[]} The seats whose tokens this browser holds. */
  yours = [];
  hosting = false;
  /** @type {Record<string, Standing>} By seat, of those here that have asked for anything. */
  standing = {};
  /** @type {string | null} Why the table is not up to date, if it is not. */
  trouble = null;
  #updates = Promise.resolve();
  #place;
  /** When the turn's time runs out, by this page's clock. @type {number | undefined} */
  deadline;

  /** @param {string} id @param {Status} status @param {Place} place @param {Watcher} watcher @param {AbortSignal} left */
  constructor(id, status, place, watcher, left) {
    this.id = id;
    this.#place = place;
    /** @type {`tables/${string}`} */
    this.path = `tables/${id}`;
    /** @type {Status | Update} */
    this.progress = status;
    /** @type {Company} */
    this.company = status;
    this.watcher = watcher;
    this.left = left;
    this.socket = new Socket(
      id,
      {
        tokens: () => [
          OWN,
          ...[...Object.values(place.tokens), place.host].filter((each) => each[0] !== OWN),
        ],
        update: (update) => this.#inTurn(() => this.#learn(update)),
        dropped: (cause) => this.#inTurn(async () => this.#lose(cause)),
        gone: watcher.gone,
      },
      left,
    );
  }

  /** @param {string} seat */
  tokenOf(seat) {
    return this.#place.tokens[seat] ?? OWN + seat;
  }

  get hostToken() {
    return this.#place.host;
  }

  /** While the host is away, those who are still playing may do what he could to keep it going. */
  get presiding() {
    return this.hosting || (Boolean(this.company.host_away) && this.#stillPlaying !== undefined);
  }

  get #stillPlaying() {
    return this.yours.find((seat) => !this.company.seats[seat].resigned);
  }

  /** The seats that people play at this screen. */
  get played() {
    return this.yours.filter((seat) => !this.company.seats[seat].bot);
  }

  /** The seat here that the game waits for. With real dice anybody may turn a card. */
  get awaited() {
    const { to_act, legal } = this.progress;
    if (!legal.length) return undefined;
    return this.played.find((seat) => to_act === seat || to_act === "chance");
  }

  /** Whether people at other screens have a seat, or are expected. */
  get othersElsewhere() {
    return Object.entries(this.company.seats).some(
      ([key, seat]) => seat.open || seat.people.length > (this.yours.includes(key) ? 1 : 0),
    );
  }

  /** Any token that speaks for this screen. */
  get token() {
    return this.yours.length
      ? this.tokenOf(this.yours[0])
      : this.hosting
        ? this.hostToken
        : undefined;
  }

  get viewToken() {
    return this.#viewTokenOf(this.yours);
  }

  /** Several seats at one screen see what a spectator sees. @param {string[]} seats */
  #viewTokenOf(seats) {
    return seats.length === 1 ? this.tokenOf(seats[0]) : undefined;
  }

  /**
   * A question that changes nothing.
   * @template {string} P @param {P} path @param {string} [token] @param {object} [body]
   * @returns {Promise<Answer<`${"get" | "post"} tables/${string}/${P}`>>}
   */
  ask(path, token, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS.asking);
    return /** @type {any} */ (body ? post : get)(`${this.path}/${path}`, { token, body, signal });
  }

  /** @template {string} P @param {string} seat @param {P} path @param {object} [body] */
  postAs(seat, path, body) {
    return this.#post(path, this.tokenOf(seat), body);
  }

  /** @param {string} seat @param {string} method @param {string} path @param {object} [body] */
  sendAs(seat, method, path, body) {
    const [token, signal] = [this.tokenOf(seat), AbortSignal.timeout(PATIENCE_MS.acting)];
    return request(method, `${this.path}/${path}`, { token, body, signal });
  }

  /** @param {string} path @param {object} [body] */
  postAsHost(path, body) {
    return this.#post(
      path,
      this.hosting ? this.hostToken : this.tokenOf(this.#stillPlaying ?? ""),
      body,
    );
  }

  /** @template {string} P @param {P} path @param {string} [token] @param {object} [body] */
  #post(path, token, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS.acting);
    return post(`${this.path}/${path}`, { token, body, signal });
  }

  /** @param {string} seat @param {{name?: string, invitation?: string}} body */
  async claim(seat, body) {
    await becomeAPerson();
    try {
      const { token } = await post(`${this.path}/seats/${seat}/claim`, { body });
      if (token[0] !== OWN) keepKeys(this.id, { tokens: { [seat]: token } });
      this.#place.tokens[seat] = token;
    } finally {
      this.socket.connect(); // which finds the seat even if the answer was lost
    }
  }

  /** Updates may wait for a request, and must not overtake each other. @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#updates = this.#updates.then(job).catch((error) => {
      if (!this.left.aborted) this.socket.drop(messageOf(error));
    });
  }

  /** @param {string} [cause] */
  #lose(cause) {
    this.trouble = `${cause ?? "The connection is lost"}. Trying again…`;
    this.watcher.changed(false);
  }

  /** @param {Update} update */
  async #learn(update) {
    const yours = update.yours ?? this.yours;
    const retold =
      !this.frames.length ||
      update.take_backs !== this.progress.take_backs ||
      yours.join() !== this.yours.join();
    // While there was no socket, something may have been added to the last frame held.
    const sure = this.frames.length - (update.yours ? 1 : 0);
    const frames = retold ? [] : this.frames.slice(0, Math.min(sure, update.since ?? sure));
    const token = this.#viewTokenOf(yours);
    const pushed = retold ? [] : (update.frames ?? []);
    const firstPushed = update.ply + 1 - pushed.length;
    while (frames.length < firstPushed) {
      const page = await this.ask(`history?since=${frames.length}`, token);
      if (page.take_backs !== update.take_backs) return this.socket.connect();
      frames.push(...page.frames);
    }
    this.left.throwIfAborted();
    this.frames = [...frames.slice(0, firstPushed), ...pushed];
    this.progress = update;
    this.deadline =
      update.seconds_left === undefined
        ? undefined
        : performance.now() + update.seconds_left * 1000;
    this.company = update.company ?? this.company;
    this.yours = yours;
    this.standing = update.standing ?? this.standing;
    this.hosting = update.host ?? this.hosting;
    const { since, said } = update.remarks ?? { since: 0, said: [] };
    for (const [index, remark] of said.entries()) this.remarks[since + index] = remark;
    this.trouble = null;
    this.watcher.changed(retold);
  }
}
