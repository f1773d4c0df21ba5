// The workshop: a town is drawn here, checked, tried out and taken to a table.

import { get } from "../kit/api.js";
import { openDialog, reporting } from "../kit/dialogs.js";
import { button, fill, h, repaint, set } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { guideSteps, topBar } from "../table/layout.js";
import { Autosave, lastOpen } from "./autosave.js";
import { Checks } from "./checks.js";
import { Desk } from "./desk.js";
import { begin, Draft } from "./draft.js";
import { Fairness } from "./fairness.js";
import { openChooser, save } from "./files.js";
import { Hand } from "./hand.js";
import { picturedButton } from "./icons.js";
import { followMap, followShortcuts } from "./input.js";
import { inspector } from "./inspector.js";
import { nameOf } from "./names.js";
import { numbersForm } from "./numbers.js";
import { palette, viewTools } from "./palette.js";
import { same } from "./paths.js";
import { openPrinting, play } from "./play.js";
import { Sheet } from "./sheet.js";
import { sidesForm } from "./sides.js";
import { openText } from "./text.js";

/** @import { Offer, Problem } from "./messages.js" */

const UNKEPT =
  "This browser’s storage is full or shut, so the draft is not kept. Save it to a file.";
/** @type {unknown[]} */
const SHAPE_KEYS = [undefined, "at", "rect", "outline", "points"];
const GUIDE = [
  ["Draw the town.", "Take a tool and drag, or pick corners. Doors and windows go in walls."],
  ["Change it.", "With Select, drag a thing or its corners. The small dots add a corner."],
  ["Set the prize.", "Place the gold, the exit that it must reach, and each side’s entry."],
  ["Mend it.", "Problems are listed as you go. Pick one to go to it."],
  ["Try it.", "“Is it fair?” plays thousands of games between bots."],
  ["Find your way about.", "Drag open ground to move the map. Pinch or scroll to zoom."],
  [
    "Use the keys.",
    "On the map, the arrows move a crosshair or the selection, and Enter picks. Delete deletes, Escape lets go, and Ctrl+Z undoes.",
  ],
];

/** @type {import("../main.js").Page} */
export async function workshopPage(root, _path, left) {
  /** @type {Offer} */
  const offer = await get("workshop/towns", { signal: left });
  const draft = new Draft((await lastOpen()) ?? begin(offer.blank));
  left.throwIfAborted();
  const sheet = new Sheet(draft);
  const hand = new Hand(draft, sheet);
  const checks = new Checks(sheet, (problem) => reporting(() => goTo(problem), goTo)(), left);
  const fairness = new Fairness(sheet, checks, left);
  const map = inspector(sheet, offer.fields);
  const forms = {
    Map: map.form,
    Sides: sidesForm(draft, offer),
    Rules: numbersForm(draft, offer),
  };
  const asText = reporting(() => openText(draft));
  map.element.append(h("div", "row as-text", button("Edit as text", asText)));
  const desk = new Desk(
    {
      Map: map.element,
      Sides: forms.Sides.element,
      Rules: forms.Rules.element,
      Balance: fairness.element,
    },
    (title) => fairness.showHeat(title === "Balance"),
  );

  /** To its field, or its place on the map, or else to the text. @param {Problem} problem */
  async function goTo({ text, path, at }) {
    hand.take("Select");
    if (!path.length) return; // it is about the whole town
    const thing = draft.thingAt(path);
    draft.select(thing?.path ?? null);
    if (at) sheet.camera.find(at);
    const [title, field] = Object.entries(forms)
      .map(([title, form]) => /** @type {const} */ ([title, form.fieldFor(path)]))
      .find(([, field]) => field) ?? ["Map"];
    desk.open(title);
    const drawn = thing?.points.length && SHAPE_KEYS.includes(path[thing.path.length]);
    if (drawn || field) (drawn ? sheet.map : field)?.focus();
    else await openText(draft, text);
  }

  function askIfFair() {
    desk.open("Balance");
    desk.element.scrollIntoView({ block: "nearest" });
    fairness.run();
  }

  let shown = draft.selected?.path;
  draft.addEventListener("show", () => {
    const path = draft.selected?.path;
    if (path && !same(path, shown)) desk.open("Map");
    shown = path;
  });
  const unkept = h("p", { class: "trouble", role: "alert" });
  const room = h("div", "room workshop");
  new Autosave(draft, left, (kept) => {
    set(room, { "data-kept": String(kept) });
    if (kept !== undefined) repaint(unkept, kept, () => !kept && UNKEPT);
  });
  const saving = reporting(() => save(draft));
  followMap(hand);
  followShortcuts(hand, saving, left);

  const menu = [
    picturedButton(
      "Open",
      reporting(() => openChooser(draft, offer)),
    ),
    picturedButton("Save", saving),
    picturedButton("Print", () => openPrinting(draft, checks)),
    iconButton("guide", "Guide", openGuide),
  ];
  const deeds = [
    button("Is it fair?", askIfFair, "primary"),
    button(
      "Play it",
      reporting(() => play(draft, checks)),
      "primary",
    ),
  ];
  const stage = h("div", "stage", sheet.element, viewTools(sheet));
  const column = h("div", "column", desk.element, h("div", "deeds", deeds));
  const panel = h("div", "panel", palette(hand), checks.problems, checks.decks);
  const places = h("main", "places", panel, stage, column);
  fill(root, fill(room, h("div", {}, bar(draft, menu), unkept), places));
}

/** @param {Draft} draft @param {HTMLElement[]} menu */
function bar(draft, menu) {
  const title = h("h1");
  const undo = picturedButton("Undo", () => draft.undo());
  const redo = picturedButton("Redo", () => draft.redo());
  const show = () => {
    fill(title, `Workshop: ${nameOf(draft.plan)}`);
    document.title = `${nameOf(draft.plan)} · Gunslick`;
    set(undo, { disabled: !draft.canUndo });
    set(redo, { disabled: !draft.canRedo });
  };
  draft.addEventListener("change", show);
  show();
  return topBar(title, "Workshop", undo, redo, menu);
}

function openGuide() {
  openDialog("Your own town", guideSteps(GUIDE));
}
