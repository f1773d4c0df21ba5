// The workshop: a town is drawn here, checked, tried out and taken to a table.

import { get } from "../lib/api.js";
import { openDialog, reporting } from "../lib/dialogs.js";
import { button, fill, h, repaint, set } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { guideSteps, topBar } from "../table/layout.js";
import { Autosave, lastOpen } from "./autosave.js";
import { Canvas } from "./canvas.js";
import { Checks } from "./checks.js";
import { begin, Editor } from "./editor.js";
import { Fairness } from "./fairness.js";
import { openChooser, save } from "./files.js";
import { goalsForm } from "./goals.js";
import { picturedButton } from "./icons.js";
import { followMap, followShortcuts } from "./input.js";
import { inspector } from "./inspector.js";
import { nameOf } from "./names.js";
import { numbersForm } from "./numbers.js";
import { palette, viewTools } from "./palette.js";
import { same } from "./paths.js";
import { openPrinting, play } from "./play.js";
import { Pointer } from "./pointer.js";
import { sidesForm } from "./sides.js";
import { Tabs } from "./tabs.js";
import { openText } from "./text.js";

/** @import { Finding as Problem } from "api" */

const UNKEPT =
  "This browser’s storage is full or shut, so the draft is not kept. Save it to a file.";
/** @type {unknown[]} */
const SHAPE_KEYS = [undefined, "at", "rect", "outline", "points"];
const GUIDE = [
  ["Draw the town.", "Take a tool and drag, or pick corners. Doors and windows go in walls."],
  ["Change it.", "With Select, drag a thing or its corners. The small dots add a corner."],
  ["Cast it.", "Under Sides, More gives a man nerve, a second gun, a late entry or a cell."],
  ["Set the prize.", "Place the gold and its exit. Or, under Goals, give each side its own."],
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
  const offer = await get("workshop/towns", { signal: left });
  const editor = new Editor((await lastOpen()) ?? begin(offer.blank), offer.fields);
  left.throwIfAborted();
  const canvas = new Canvas(editor);
  const pointer = new Pointer(editor, canvas);
  const checks = new Checks(canvas, (problem) => reporting(() => goTo(problem), goTo)(), left);
  const fairness = new Fairness(canvas, checks, left);
  const map = inspector(canvas, offer.fields);
  const forms = {
    Map: map.form,
    Sides: sidesForm(editor, offer),
    Goals: goalsForm(editor, offer),
    Rules: numbersForm(editor, offer),
  };
  const asText = reporting(() => openText(editor));
  map.element.append(h("div", "row as-text", button("Edit as text", asText)));
  const tabs = new Tabs(
    {
      Map: map.element,
      Sides: forms.Sides.element,
      Goals: forms.Goals.element,
      Rules: forms.Rules.element,
      Balance: fairness.element,
    },
    (title) => fairness.showHeat(title === "Balance"),
  );

  /** Goes to a problem's field, or its place on the map, or else to the text. @param {Problem} problem */
  async function goTo({ text, path, at }) {
    pointer.take("Select");
    if (!path.length) return; // it is about the whole town
    const thing = editor.thingAt(path);
    editor.select(thing?.path ?? null);
    if (at) canvas.camera.find(at);
    // The third of a man's weapons has no field of its own, but his weapons have.
    const listed =
      ["weapons", "side", "what", "who"].includes(String(path.at(-2))) && path.length > 3;
    const key = listed ? path.slice(0, -1) : path;
    const [title, field] = Object.entries(forms)
      .map(([title, form]) => /** @type {const} */ ([title, form.fieldFor(key)]))
      .find(([, field]) => field) ?? ["Map"];
    tabs.open(title);
    const drawn = thing?.points.length && SHAPE_KEYS.includes(path[thing.path.length]);
    if (drawn || field) (drawn ? canvas.map : field)?.focus();
    else await openText(editor, text, String(path.at(-1)));
  }

  function askIfFair() {
    tabs.open("Balance");
    tabs.element.scrollIntoView({ block: "nearest" });
    fairness.run();
  }

  let shown = editor.selected?.path;
  editor.addEventListener("show", () => {
    const path = editor.selected?.path;
    if (path && !same(path, shown)) tabs.open("Map");
    shown = path;
  });
  const unkept = h("p", { class: "trouble", role: "alert" });
  const room = h("div", "room workshop");
  new Autosave(editor, left, (kept) => {
    set(room, { "data-kept": String(kept) });
    if (kept !== undefined) repaint(unkept, kept, () => !kept && UNKEPT);
  });
  const saving = reporting(() => save(editor));
  followMap(pointer);
  followShortcuts(pointer, saving, left);

  const menu = [
    picturedButton(
      "Open",
      reporting(() => openChooser(editor, offer)),
    ),
    picturedButton("Save", saving),
    picturedButton("Print", () => openPrinting(editor, checks)),
    iconButton("guide", "Guide", openGuide),
  ];
  const deeds = [
    button("Is it fair?", askIfFair, "primary"),
    button(
      "Play it",
      reporting(() => play(editor, checks)),
      "primary",
    ),
  ];
  const stage = h("div", "stage", canvas.element, viewTools(canvas));
  const column = h("div", "column", tabs.element, h("div", "deeds", deeds));
  const panel = h("div", "panel", palette(pointer), checks.problems, checks.decks);
  const places = h("main", "places", panel, stage, column);
  fill(root, fill(room, h("div", {}, bar(editor, menu), unkept), places));
}

/** @param {Editor} editor @param {HTMLElement[]} menu */
function bar(editor, menu) {
  const title = h("h1");
  const undo = picturedButton("Undo", () => editor.undo());
  const redo = picturedButton("Redo", () => editor.redo());
  const show = () => {
    fill(title, `Workshop: ${nameOf(editor.draft)}`);
    document.title = `${nameOf(editor.draft)} · Gunslick`;
    set(undo, { disabled: !editor.canUndo });
    set(redo, { disabled: !editor.canRedo });
  };
  editor.addEventListener("change", show);
  show();
  return topBar(title, "Workshop", undo, redo, menu);
}

function openGuide() {
  openDialog("Your own town", guideSteps(GUIDE));
}
