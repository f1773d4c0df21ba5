// Waiting for a server that cannot be reached.

import { get, isOutage, messageOf, wasCalledOff } from "./api.js";
import { fill, h } from "./dom.js";
import { steadied } from "./words.js";

const LONGEST_WAIT_MS = 5000;
const HEALTH_MS = 8000;

/** How long to wait after so many failures in a row. @param {number} failures */
export function backOff(failures) {
  return Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures);
}

/** Whether the server answers at all, if only with a refusal. */
export function isUp() {
  return get("health", { signal: AbortSignal.timeout(HEALTH_MS) }).then(
    () => true,
    (error) => !isOutage(error),
  );
}

/** True once the server answers again, or false once nobody cares. @param {() => boolean} wanted */
export async function untilBack(wanted) {
  for (let failures = 2; wanted(); failures++) {
    await new Promise((resolve) => setTimeout(resolve, backOff(failures)));
    if (wanted() && (await isUp())) return wanted();
  }
  return false;
}

/** Say what went wrong. Word of an outage goes when the outage does. @param {Element} place @param {unknown} error */
export function showProblem(place, error) {
  const words = new Text(steadied(messageOf(error)));
  place.replaceChildren(words);
  if (!isOutage(error)) return;
  untilBack(() => words.isConnected).then((back) => {
    if (back) words.data = "The server is back. Try again.";
  });
}

/**
 * For a part of a page that need not hold up the rest, and tries again after an outage.
 * @param {Element} part @param {AbortSignal} left @param {() => Promise<import("./dom.js").Children>} build
 */
export async function fillWhenUp(part, left, build) {
  try {
    fill(part, await build());
  } catch (error) {
    if (wasCalledOff(error)) return;
    fill(part, h("p", {}, messageOf(error)));
    if (isOutage(error) && (await untilBack(() => !left.aborted)))
      await fillWhenUp(part, left, build);
  }
}
