// Sheets of paper laid over the page, and passing notices.

import { messageOf, wasCalledOff } from "./api.js";
import { button, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { showProblem } from "./outage.js";

/** @import { Children } from "./dom.js" */

const NOTICE_MS = 6000;
/** The keys of the actions in flight. */
const running = new Set();

/** If one of this title is open already, that one stays. @param {string} title @param {Children[]} content */
export function openDialog(title, ...content) {
  const twin = [...document.querySelectorAll("dialog")].find(
    (each) => each.open && each.getAttribute("aria-label") === title,
  );
  if (twin) return twin;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "paper", "aria-label": title, onclose: () => dialog.remove() },
    h(
      "div",
      "dialog-head",
      h("h2", {}, title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    ...content,
    h("p", { class: "problem", role: "alert" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog @returns {Promise<unknown>} */
export function untilClosed(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} deed @param {string} consequence @param {() => Promise<unknown>} act */
export function confirmFirst(deed, consequence, act) {
  const go = reporting(() => act().then(closeDialogs));
  const choices = [button("Never mind", () => dialog.close()), button(deed, go, "primary")];
  const dialog = openDialog(`${deed}?`, h("p", {}, consequence), h("div", "row", choices));
}

/** @param {string} text */
export function notify(text) {
  const notice = h("p", "paper", text);
  document.getElementById("notices")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * The same action, but it says why if it fails, and ignores a second click while it runs.
 * @param {() => Promise<unknown>} action
 * @param {unknown} key What the action is known by, if its button may be built anew meanwhile.
 */
export function reporting(action, key = action) {
  return async () => {
    if (running.has(key)) return;
    running.add(key);
    placeForAProblem()?.replaceChildren();
    try {
      await action();
    } catch (error) {
      if (!wasCalledOff(error)) report(error);
    } finally {
      running.delete(key);
    }
  };
}

/** A notice would lie behind an open dialog. */
function placeForAProblem() {
  return [...document.querySelectorAll("dialog[open] > .problem")].at(-1);
}

/** @param {unknown} error */
function report(error) {
  const place = placeForAProblem();
  if (!place) return notify(messageOf(error));
  showProblem(place, error);
  place.scrollIntoView({ block: "nearest" });
}
