// A person's own sheet: his name, his devices and his notices.

import { post, request } from "../lib/api.js";
import { closeDialogs, confirmFirst, openDialog, reporting } from "../lib/dialogs.js";
import { button, field, fill, form, h } from "../lib/dom.js";
import { changeSettings } from "../lib/memory.js";
import { dateAndTime } from "../lib/words.js";
import { addADevice } from "../table/invite.js";
import { nameInput } from "../table/seats.js";
import { becomeAPerson } from "./me.js";
import { noticeFields } from "./notices.js";

export async function openYou() {
  const me = await becomeAPerson();
  const [name, saved] = [nameInput(me.name ?? ""), h("p", { class: "hint", role: "status" })];
  const save = reporting(async () => {
    if (!name.value.trim()) throw new Error("Type a name first");
    await post("me/profile", { body: { name: name.value } });
    changeSettings({ name: name.value });
    fill(saved, "The club now knows you by that name.");
  });
  openDialog(
    "You",
    form(save, h("div", "row link", field("Your name", name), h("button", {}, "Save")), saved),
    h("h3", {}, "Your devices"),
    h("ul", "devices", me.devices.map(deviceRow)),
    h(
      "div",
      "row",
      button("Add a device", reporting(addADevice, addADevice)),
      button("I have a link", askForALink),
    ),
    h("h3", {}, "Notices"),
    h("div", {}, noticeFields(me)),
    h("p", "hint", `To this server's operator you are person ${me.number}.`),
  );
}

/** An installed app has no address bar, and on an iPhone a storage of its own. */
function askForALink() {
  const link = h("input", { autocomplete: "off" });
  const go = () => {
    location.hash = `#/join/${encodeURIComponent(link.value.trim().split("/").at(-1) ?? "")}`;
  };
  const row = h(
    "div",
    "row link",
    field("The link from your other device", link),
    h("button", {}, "Use it"),
  );
  openDialog("I have a link", form(go, row));
}

/** @param {import("api").Device} device */
function deviceRow(device) {
  const revoke = () =>
    confirmFirst(
      "Revoke the device",
      `${device.label} loses all your seats at once. You keep them.`,
      async () => {
        await request("DELETE", `me/devices/${device.number}`);
        closeDialogs();
        setTimeout(reporting(openYou)); // once the question has been put away
      },
    );
  const added = h("small", {}, `added ${dateAndTime(device.added * 1000)}`);
  return h(
    "li",
    "row",
    h("p", {}, h("bdi", {}, device.label), added),
    device.this ? h("em", {}, "this one") : button("Revoke", revoke),
  );
}
