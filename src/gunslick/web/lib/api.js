// Requests to the server. Paths are relative, so the client works under any sub-path.

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const UNREACHED = 0;
const STALE = 409;
// A proxy answers with these, and without our `detail`, for a server that is down.
const FROM_A_PROXY = [502, 503, 504];

/**
 * @import { Answers } from "api" Made from the server's OpenAPI by `make check-javascript`.
 * @typedef {{token?: string, body?: object, signal?: AbortSignal}} Sending
 */

/**
 * A route with `${string}` for each {parameter}, and without its query.
 * @template R
 * @typedef {R extends `${infer Path}?${string}` ? Pattern<Path>
 *   : R extends `${infer A}{${string}}${infer B}` ? `${A}${string}${Pattern<B>}` : R} Pattern
 */

/**
 * @template R
 * @typedef {{[K in keyof Answers]: R extends unknown
 *   ? [Pattern<K>, Pattern<R>] extends [Pattern<R>, Pattern<K>] ? Answers[K] : never
 *   : never}[keyof Answers]} Matching
 */

/**
 * What a route such as "get health" answers. Nothing can be read from one that the server lacks.
 * @template R
 * @typedef {[Matching<R>] extends [never] ? unknown : Matching<R>} Answer
 */

/** A Blob goes as it is, any other body as JSON. @param {string} method @param {string} path @param {Sending} sending */
export async function request(method, path, { token, body, signal } = {}) {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  headers.set("x-gunslick", "1"); // without it the server ignores the device's cookie
  const json = body && !(body instanceof Blob);
  if (body) headers.set("content-type", `application/${json ? "json" : "octet-stream"}`);
  const sent = { method, headers, signal, body: json ? JSON.stringify(body) : body };
  const response = await fetch(`api/${path}`, sent).catch(() => cutOff(signal));
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  if (!problem.detail && FROM_A_PROXY.includes(response.status)) cutOff(signal);
  const cause = problem.labelled ?? problem.detail ?? `The server answered ${response.status}`;
  throw new Refusal(cause, response.status);
}

/** @param {AbortSignal} [signal] @returns {never} */
function cutOff(signal) {
  if (signal?.reason?.name === "TimeoutError") {
    throw new Refusal("The server does not answer", UNREACHED);
  }
  signal?.throwIfAborted();
  throw new Refusal("The server cannot be reached", UNREACHED);
}

/** @template {string} P @param {P} path @param {Sending} sending @returns {Promise<Answer<`get ${P}`>>} */
export async function get(path, sending = {}) {
  return (await request("GET", path, sending)).json().catch(() => cutOff(sending.signal));
}

/** @template {string} P @param {P} path @param {Sending} sending @returns {Promise<Answer<`post ${P}`>>} */
export async function post(path, sending = {}) {
  const response = await request("POST", path, sending);
  if (response.status === 204) return /** @type {never} */ (null);
  return response.json().catch(() => cutOff(sending.signal));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function isOutage(error) {
  return error instanceof Refusal && error.status === UNREACHED;
}

/** The game is no longer as the sender saw it. @param {unknown} error */
export function isStale(error) {
  return error instanceof Refusal && error.status === STALE;
}

/** @param {unknown} error */
export function wasCalledOff(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
