// What the replay of the 1981 game says of itself.

import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";

export const TITLE = "The game of 1981";
const ABOUT =
  "Wally Simon told of this game in “Gunsmoke in Gunslick” (PW Review, December 1981). He gave its story, not its moves: the town, the cards, the rolls and every step here are our reconstruction.";

export function about() {
  return h("p", "note", ABOUT);
}

/** @param {() => void} pause */
export function gazetteButton(pause) {
  const title = "The Gazette";
  return button("Read the Gazette", () => {
    pause();
    const page = h("iframe", { src: "api/records/1981/gazette", title, class: "gazette" });
    openDialog(title, page).classList.add("wide");
  });
}
