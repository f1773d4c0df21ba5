// Turning notices on and off: by Web Push to this device, and on the operator's channel.

import { get, post, request } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { field, h } from "../lib/dom.js";

const WHEN = "One comes when it is your turn and you are away, and no more until you are back.";
const NO_PUSH = isSecureContext
  ? "This browser takes no notices. On an iPhone, first add Gunslick to the Home Screen, and add that as a device."
  : "Notices to this device need a server with HTTPS.";

/** @param {import("api").Member} me */
export function noticeFields({ devices, channel }) {
  const pushed = devices.some((device) => device.this && device.pushed);
  const possible = "serviceWorker" in navigator && "PushManager" in window;
  const toChannel = (/** @type {boolean} */ on) => post("me/profile", { body: { channel: on } });
  return [
    possible ? toggle("Notices on this device", pushed, push) : h("p", "hint", NO_PUSH),
    channel !== null &&
      toggle("Notices by mail or chat, as the operator has set up", channel, toChannel),
    h("p", "hint", WHEN),
  ];
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => Promise<unknown>} change */
function toggle(label, checked, change) {
  const send = async () => {
    tick.disabled = true;
    try {
      await change(tick.checked);
    } catch (error) {
      tick.checked = !tick.checked;
      throw error;
    } finally {
      tick.disabled = false;
    }
  };
  /** @type {HTMLInputElement} */
  const tick = h("input", { type: "checkbox", checked, onchange: reporting(send) });
  return field(label, tick);
}

/** @param {boolean} on */
async function push(on) {
  // First of all, since Safari asks only while the tap is fresh.
  if (on && (await Notification.requestPermission()) !== "granted")
    throw new Error("Notices are blocked for this site; allow them in the browser's settings");
  await navigator.serviceWorker.register("notice-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!on) await request("DELETE", "me/push");
  await (await pushManager.getSubscription())?.unsubscribe();
  if (!on) return;
  const { key } = await get("push");
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await post("me/push", { body: made.toJSON() });
}
