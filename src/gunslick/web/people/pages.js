// The pages that links lead to: adding this device to a person, and a notice's "your turn".

import { get, post } from "../lib/api.js";
import { notify, reporting } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";
import { changeSettings } from "../lib/memory.js";
import { counted, isolated } from "../lib/words.js";
import { adoptAll, becomeAPerson } from "./me.js";

/** @type {import("../main.js").Page} */
export async function joinPage(root, [link = ""], left) {
  await adoptAll();
  const body = { link: link.slice(0, 100) };
  const { name, games_brought, yours } = await post("me/links/check", { body, signal: left });
  const whose = name ? `${isolated(name)}'s` : "the sender's";
  const join = reporting(async () => {
    await becomeAPerson();
    await post("me/devices", { body });
    if (name) changeSettings({ name });
    notify(`This device is now ${whose}.`);
    location.replace("#/");
  });
  const brought = `It has ${counted(games_brought, "game")} of its own, which would become ${whose} too. Go on only if that is you.`;
  const home = h("a", { class: "button", href: "#/" }, yours ? "Back to town" : "Never mind");
  const sheet = yours
    ? [h("p", {}, "This device is yours already. Open the link on the other one."), home]
    : [
        h("p", {}, `With this link, this device becomes ${whose}, in all games at this server.`),
        games_brought > 0 && h("p", "caution", brought),
        h("div", "row", button("Add this device", join, "primary"), home),
      ];
  fill(root, h("main", "paper prose dead-end", h("h1", {}, "Add a device"), sheet));
}

/** @type {import("../main.js").Page} */
export async function turnPage(_root, _path, left) {
  const due = (await get("me/games", { signal: left })).unfinished.filter((game) => game.my_turn);
  location.replace(due.length === 1 ? `#/table/${due[0].id}` : "#/");
}
