// The socket to a table. It comes back by itself, and at once when a phone wakes up.

import { backOff, isUp } from "../lib/outage.js";

/** @import { Answers, Update } from "api" */

const HEARTBEAT_MS = 20_000;
const PONG_MS = { awake: 8000, waking: 1200 };
const NOT_FOUND = 404;

/**
 * @typedef {object} Listener
 * @property {() => string[]} tokens
 * @property {(update: Update) => void} update
 * @property {(cause?: string) => void} dropped
 * @property {(cause: string) => void} gone
 */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #hangUps = 0;

  /** @param {string} id @param {Listener} listener @param {AbortSignal} left */
  constructor(id, listener, left) {
    this.url = new URL(`api/tables/${id}/live`, location.href).href.replace(/^http/, "ws");
    this.listener = listener;
    this.ended = false;
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake, { signal: left });
    for (const sign of ["online", "pageshow"]) addEventListener(sign, wake, { signal: left });
    left.addEventListener("abort", () => this.#end());
  }

  connect() {
    this.#hangUp();
    if (this.ended) return;
    const socket = new WebSocket(this.url);
    socket.onopen = () => socket.send(JSON.stringify({ tokens: this.listener.tokens() }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.drop();
    this.#socket = socket;
    this.#after(PONG_MS.awake, () => this.drop());
  }

  /** Give this socket up, and try again after a while. @param {string} [cause] */
  drop(cause) {
    this.#hangUp();
    this.listener.dropped(cause);
    this.#after(backOff(this.#failures++), () => this.#reconnect());
  }

  /** Firefox delays a new socket by up to a minute after failed ones, so none is opened in vain. */
  async #reconnect() {
    this.#hangUp();
    if (this.ended) return;
    const hangUps = this.#hangUps;
    const up = await isUp();
    if (hangUps !== this.#hangUps) return;
    if (up) this.connect();
    else this.drop();
  }

  /** @param {Answers["socket"]} message */
  #hear(message) {
    if (message.type === "error") {
      if (message.status !== NOT_FOUND) return this.drop(message.detail);
      this.#end();
      return this.listener.gone(message.detail);
    }
    this.#failures = 0;
    this.#after(HEARTBEAT_MS, () => this.#ping(PONG_MS.awake));
    if (message.type === "update") this.listener.update(message);
  }

  /** After a sleep or a change of network, a socket can look open and be dead. */
  check() {
    this.#failures = 0;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping(PONG_MS.waking);
    else if (this.#socket?.readyState !== WebSocket.CONNECTING) this.#reconnect();
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#socket?.send("ping");
    this.#after(patience, () => this.#reconnect());
  }

  /** @param {number} ms @param {() => void} act */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #hangUp() {
    this.#hangUps++;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #end() {
    this.ended = true;
    this.#hangUp();
  }
}
