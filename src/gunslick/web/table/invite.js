// A link to a table, to copy or to scan.

import { get, post } from "../lib/api.js";
import { openDialog } from "../lib/dialogs.js";
import { button, field, h, svg } from "../lib/dom.js";
import { shape } from "../lib/drawing.js";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;
const QUIET_ZONE = 4;

/** @param {string} title @param {string} purpose @param {string} fragment */
export async function openLink(title, purpose, fragment) {
  const { address } = await get("games");
  const local = LOOPBACK.test(location.hostname);
  const base = local && address ? address.replace(/\/?$/, "/") : location.href;
  const link = new URL(fragment, base).href;
  const { rows } = await post("qr", { body: { text: link } });
  /** @type {HTMLInputElement} */
  const text = h("input", { readonly: true, value: link, onfocus: () => text.select() });
  const copy = button("Copy", () => {
    text.select();
    // navigator.clipboard does not exist on a plain-HTTP address.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  const warning =
    "This link works on this computer only. For other devices, start the server with --host 0.0.0.0.";
  return openDialog(
    title,
    h("p", {}, purpose),
    qrCode(rows),
    h("div", "row link", field("Link", text), copy),
    local && !address && h("p", "caution", warning),
  );
}

export async function addADevice() {
  const { link, seconds } = await post("me/links");
  const purpose = `Open this on your other device within ${seconds / 60} minutes. Whoever does so is you, in all your games, so give it to nobody else.`;
  await openLink("Add a device", purpose, `#/join/${link}`);
}

/** @param {number[][]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": "The link as a QR code" };
  return svg("svg", attributes, shape("", squares.join("")));
}
