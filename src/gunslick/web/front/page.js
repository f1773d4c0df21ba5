// The front page: both games, the player's own tables, and records.

import { GAMES } from "../games.js";
import { reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { openYou } from "../people/you.js";
import { openRecord } from "../replay/records.js";
import { rulesOpener } from "../table/layout.js";
import { book } from "./book.js";
import { lessons } from "./lessons.js";
import { myGames } from "./my-games.js";
import { openNewTable, quickStart } from "./new-table.js";
import { Signpost } from "./signpost.js";

/** @import { Game } from "../games.js" */

const CREDIT =
  "An unofficial revival of Shotgun Slade (Milton Bradley, 1960) and of the skirmish in Wally Simon's article “Gunsmoke in Gunslick” (1981). ";

/** @type {import("../main.js").Page} */
export async function frontPage(root, _path, left) {
  const [scenes, course, signpost] = [book(left), lessons(left), new Signpost()];
  const games = myGames(left, (tally) => signpost.point(tally, { games, lessons: course }));
  const records = [
    button("You", reporting(openYou)),
    h("a", { class: "button", href: "#/club" }, "The club"),
    button("More scenes", () => scenes.scrollIntoView({ block: "start" })),
    h("a", { class: "button", href: "#/replay/1981" }, "Watch the 1981 game"),
    fileButton("Open a record", openRecord),
    h("a", { class: "button", href: "#/workshop" }, "Build a town"),
    h("a", { class: "button", href: "#/pad" }, "Umpire’s pad"),
  ];
  root.replaceChildren(
    h(
      "header",
      "sunset",
      h("h1", {}, h("img", { src: "art/logo.svg", alt: "Gunslick" })),
      h("p", {}, "One frontier town, two tabletop games"),
      signpost.element,
    ),
    h(
      "main",
      "front",
      h("div", "posters", Object.values(GAMES).map(poster)),
      h("div", "row records", records),
      games,
      course,
      scenes,
    ),
    h("footer", "credit", CREDIT, h("a", { href: "docs" }, "HTTP interface")),
  );
}

/** @param {Game} game */
function poster(game) {
  const buttons = [
    button(
      "Play now against bots",
      reporting(() => quickStart(game)),
      "primary",
    ),
    button(
      "Set up a table",
      reporting(() => openNewTable(game)),
    ),
    button("Rules", rulesOpener(game)),
  ];
  return h(
    "section",
    { class: `poster paper ${game.name}`, "aria-label": game.title },
    h("h2", {}, game.title),
    h("p", "tagline", game.tagline),
    game.poster(),
    h("p", "blurb", game.blurb),
    h("div", "row", buttons),
  );
}
