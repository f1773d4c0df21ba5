// The second half of a double click or tap is meant for what the first half saw. It never acts on
// a control that has appeared, moved or changed its label since. Nor does a held key.

/**
 * @typedef {{label: string | null, box: DOMRect}} Seen
 * @typedef {{x: number, y: number, slop: number, until: number, seen: Map<unknown, Seen>}} Press
 */

const DOUBLE_PRESS_MS = 400; // from letting go to pressing again
const SLOP_PX = { mouse: 5, finger: 20 };
const BUTTONS = "button, a, summary, label, input, select, textarea";
const SURFACES = "svg, dialog, body";

/** @type {Press | undefined} The last one that was let through. */
let first;
/** @type {Press | undefined} The one before it. */
let earlier;
let slipped = false;
/** @type {EventTarget | null} */
let keyedOn = null;

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest(BUTTONS) ?? target.closest(SURFACES);
}

/** A control that is built anew at each press names itself in `data-repeats`. @param {Element} control */
function identityOf(control) {
  return control.getAttribute("data-repeats") ?? control;
}

/** @param {Element} control */
function labelOf(control) {
  if (!control.matches("button, a")) return null;
  return control.getAttribute("aria-label") ?? control.textContent;
}

/** All that a second press might land on. @param {Pick<Press, "x" | "y" | "slop">} press */
function controlsNear({ x, y, slop }) {
  const steps = [0, -slop, slop];
  const found = steps.flatMap((dx) =>
    steps.flatMap((dy) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []),
  );
  return [...new Set(found)];
}

/** @param {Press} press @param {Element} control */
function isNewSince({ seen }, control) {
  const was = seen.get(identityOf(control));
  if (!was || was.label !== labelOf(control)) return true;
  const { x, y, width, height } = control.getBoundingClientRect();
  const [dx, dy] = [Math.abs(x - was.box.x), Math.abs(y - was.box.y)];
  return control.matches(BUTTONS) && (dx > width / 2 || dy > height / 2);
}

/** @param {Press | undefined} press @param {MouseEvent} event */
function isSlipAfter(press, { clientX, clientY, timeStamp, detail, target }) {
  // The browser's own count follows the system's setting, which may be slower than ours.
  if (!press || (timeStamp > press.until && detail !== 2)) return false;
  const near = Math.max(Math.abs(clientX - press.x), Math.abs(clientY - press.y)) <= press.slop;
  const control = controlOf(target);
  return near && control !== null && isNewSince(press, control);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (!event.isPrimary || event.button) {
    slipped = false;
    return;
  }
  slipped = isSlipAfter(first, event);
  if (slipped) return swallow(event);
  const slop = SLOP_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
  const place = { x: event.clientX, y: event.clientY, slop };
  /** @type {Press["seen"]} */
  const seen = new Map();
  for (const control of controlsNear(place)) {
    const box = control.getBoundingClientRect();
    seen.set(identityOf(control), { label: labelOf(control), box });
  }
  [earlier, first] = [first, { ...place, seen, until: 0 }];
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (slipped) return swallow(event);
  if (!first || !event.isPrimary || event.button) return;
  first.until = event.timeStamp + DOUBLE_PRESS_MS;
  holdOff(first, new WeakSet());
}

/** A tap's target is found after the finger lifts, so it is judged again. @param {MouseEvent} event */
function onMouse(event) {
  const byPointer = event.isTrusted && event.detail > 0;
  if (byPointer && (slipped || isSlipAfter(earlier, event))) swallow(event);
}

/**
 * A new button takes no pointer until it is safe, so it does not light up as if it could be
 * pressed, and a program that drives the page waits for it.
 * @param {Press} press @param {WeakSet<Element>} held
 */
function holdOff(press, held) {
  if (press !== first || performance.now() >= press.until) return;
  for (const control of controlsNear(press)) {
    if (held.has(control) || !control.matches(BUTTONS) || !isNewSince(press, control)) continue;
    held.add(control);
    // Timed from the page's start, as a late frame would date it back and end it too soon.
    control.animate({ pointerEvents: ["none", "none"] }, press.until).startTime = 0;
  }
  requestAnimationFrame(() => holdOff(press, held));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  if (!repeat) keyedOn = target;
  else if (key === "Enter" && target !== keyedOn) swallow(event);
}

addEventListener("pointerdown", onPress, true);
addEventListener("pointerup", onRelease, true);
addEventListener("mousedown", onMouse, true);
addEventListener("click", onMouse, true);
addEventListener("keydown", onKey, true);
