// Waiting for a server that cannot be reached.

import { get, isOutage, messageOf } from "./api.js";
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
