// The tab for the map: the selected thing, or else the town itself.

import { button, field, h, repaint } from "../lib/dom.js";
import { between, boxOf, distance } from "../lib/drawing.js";
import { unpictured } from "./editor.js";
import { Form, nameField, reference } from "./form.js";
import { hasOutgrown } from "./format.js";
import { Gap } from "./gaps.js";
import { lootFields } from "./goals.js";
import { manFields, moreFields, shapeOf } from "./man.js";
import { idOf, keyOf } from "./names.js";
import { same, setAt, valueAt } from "./paths.js";
import { areasOf, namesOf } from "./people.js";
import { cornersOf, rounded, snapped } from "./plane.js";
import { banksOf, setBanks } from "./river.js";
import { middleOf } from "./scenery.js";
import {
  addCorner,
  fitOpening,
  hasCornerToSpare,
  isArea,
  isOpening,
  moveCorner,
  remove,
  reshape,
  shift,
  thingsOf,
  usesGoals,
} from "./things.js";
import { LINES, LOOKS } from "./tools.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Point } from "../lib/drawing.js"
 * @import { Editor } from "./editor.js"
 * @import { Binding, Fields } from "./form.js"
 * @import { Path, Draft } from "./paths.js"
 * @import { Canvas } from "./canvas.js"
 * @import { Thing } from "./things.js"
 */

const STEEDS = { horse: "A horse", mule: "A mule", coach: "A coach" };

/** @param {Canvas} canvas @param {Fields} fields */
export function inspector(canvas, fields) {
  const { editor } = canvas;
  const picker = thingPicker(canvas);

  function shape() {
    const thing = editor.selected;
    if (!thing) return [editor.version.origin.id, hasOutgrown(editor.draft, fields)];
    const item = valueAt(editor.draft, thing.path) ?? {};
    const kind = [
      Boolean(item.rect),
      item.look === "water",
      shapeOf(item),
      typeof item.at,
      usesGoals(editor.draft),
    ];
    return [thing.path, thing.points.length, editor.corner, kind];
  }

  const form = new Form(editor, fields, shape, (form) =>
    editor.selected ? thingFields(form, editor.selected) : townFields(form),
  );
  return { form, element: h("div", "stack", field("Selected", picker), form.element) };
}

/** Everything is in reach of the keyboard here, and so is a thing with no place. @param {Canvas} canvas */
function thingPicker({ editor, camera }) {
  const onchange = () => {
    const thing = editor.things[picker.selectedIndex - 1];
    editor.select(thing?.path ?? null);
    if (thing?.points.length) camera.find(middleOf(thing));
  };
  const picker = h("select", { onchange });
  const show = () => {
    const names = ["The whole town", ...editor.things.map(({ name }) => name)];
    repaint(picker, names, () => names.map((name) => h("option", {}, name)));
    picker.selectedIndex = editor.selected ? editor.things.indexOf(editor.selected) + 1 : 0;
  };
  editor.addEventListener("show", show);
  show();
  return picker;
}

/** @param {Form} form @returns {Children} */
function townFields(form) {
  const upgrade = (/** @type {Draft} */ draft) => setAt(draft, ["format"], 2);
  return [
    hasOutgrown(form.editor.draft, form.fields) &&
      form.action("Change it to format 2", upgrade, ["format"]),
    form.text(["name"]),
    form.text(["story"], "textarea"),
    h("div", "pairs", form.number(["table", "width"]), form.number(["table", "height"])),
    ...(form.editor.version.origin.picture ? pictureFields(form.editor) : []),
  ];
}

/** @param {Editor} editor */
function pictureFields(editor) {
  const remove = button("Take the picture away", () => editor.replace(unpictured(editor.version)));
  return [h("p", "hint", "The picture stretches with the table."), h("div", "row", remove)];
}

/** @param {Form} form @param {Thing} thing @returns {Children} */
function thingFields(form, thing) {
  const { kind, path } = thing;
  const deletion = form.action("Delete", (draft) => remove(draft, thing));
  return [
    (isArea(thing) || kind === "horse") && nameField(form, path),
    ...(kind === "horse" ? horseFields(form, path) : []),
    ...(kind === "loot" ? lootFields(form, path) : []),
    ...(kind === "man"
      ? [h("div", "man-fields", manFields(form, path)), ...moreFields(form, path)]
      : []),
    kind === "line" && form.choice([...path, "kind"], () => LINES, "wall"),
    ...(kind === "zone" ? zoneFields(form, path) : []),
    ...placeFields(form, thing),
    kind === "gold" && form.choice(reference(["gold", "exit"]), (draft) => namesOf(areasOf(draft))),
    kind !== "gold" && h("div", "row", cornerButtons(form, thing), deletion),
  ];
}

/** @param {Form} form @param {Path} path */
function horseFields(form, path) {
  const pace = form.number([...path, "pace"], { placeholder: "as the others" });
  return [
    h(
      "div",
      "pairs even",
      form.choice([...path, "look"], () => STEEDS, "horse"),
      pace,
    ),
    form.tick([...path, "cover"]),
  ];
}

/** @param {Form} form @param {Path} path */
function zoneFields(form, path) {
  /** @type {Binding} */
  const banks = {
    path: [...path, "banks"],
    label: "Banks keep men out",
    read: (draft) => banksOf(draft, valueAt(draft, path)).length > 0,
    write: (draft, wanted) => setBanks(draft, valueAt(draft, path), wanted),
  };
  /** @type {Binding} */
  const exit = {
    path: [...path, "exit"],
    label: "The exit",
    read: (draft) => idOf(draft.gold?.exit) === keyOf(valueAt(draft, path)),
    write: (draft, wanted) => setAt(draft, ["gold", "exit"], wanted && keyOf(valueAt(draft, path))),
  };
  const wet = valueAt(form.editor.draft, path).look === "water";
  const ticks = [
    !usesGoals(form.editor.draft) && form.tick(exit),
    form.tick([...path, "indoor"]),
    form.tick([...path, "conceals"]),
    wet && form.tick(banks),
  ];
  return [
    form.choice([...path, "look"], () => LOOKS, "none"),
    h("fieldset", {}, h("div", "row", ticks)),
  ];
}

/** Where it is and how large, for those who would rather type. @param {Form} form @param {Thing} thing */
function placeFields(form, thing) {
  const { path, points } = thing;
  const { corner, draft } = form.editor;
  if (!points.length || typeof valueAt(draft, path).at === "string") return [];
  /**
   * @param {string} label @param {(now: Thing) => number} read
   * @param {(draft: Draft, now: Thing, inches: number) => void} write
   */
  const measure = (label, read, write) =>
    form.number(
      {
        path: [...path, label],
        label,
        read: () => rounded(read(form.editor.thingAt(path) ?? thing)),
        write(draft, inches) {
          const now = thingsOf(draft).find((each) => same(each.path, path));
          if (now && inches >= 0) write(draft, now, inches);
        },
      },
      { min: 0, step: 0.1 },
    );
  /** @param {Thing} now @returns {Point} */
  const spot = (now) => {
    const { x, y } = boxOf(now.points);
    return corner === undefined ? [x, y] : now.points[corner];
  };
  const place = ["From the left", "From the top"].map((label, axis) =>
    measure(
      corner === undefined ? label : `Corner ${label.toLowerCase()}`,
      (now) => spot(now)[axis],
      (draft, now, inches) => {
        const [x, y] = spot(now).with(axis, inches);
        if (corner === undefined) shift(draft, now, [x - spot(now)[0], y - spot(now)[1]]);
        else moveCorner(draft, now, corner, snapped([x, y]));
      },
    ),
  );
  const size = /** @type {const} */ (["width", "height"]).map((side, axis) =>
    measure(
      axis ? "Height" : "Width",
      (now) => boxOf(now.points)[side],
      (draft, now, inches) => {
        const [first, , far] = now.points.map((at) => at[axis]);
        const rect = [...now.points[0], ...now.points[2]];
        const moved = rounded(Math.min(first, far) + inches);
        reshape(draft, now, cornersOf(rect.with(far < first ? axis : axis + 2, moved)));
      },
    ),
  );
  if (!isOpening(thing)) return [h("div", "pairs", place, valueAt(draft, path).rect && size)];
  const width = measure(
    "Width",
    ({ points: [a, b] }) => distance(a, b),
    (draft, now, inches) =>
      fitOpening(draft, now, between(now.points[0], now.points[1], 0.5), inches),
  );
  return [h("div", "pairs", place, width)];
}

/** @param {Form} form @param {Thing} thing */
function cornerButtons(form, thing) {
  const { editor } = form;
  const { corner } = editor;
  if (isOpening(thing) || thing.points.length < 2) return [];
  const now = () => editor.selected ?? thing;
  const next = () => editor.select(thing.path, ((corner ?? -1) + 1) % thing.points.length);
  const last = isArea(thing) ? thing.points.length - 1 : thing.points.length - 2;
  return [
    button("Next corner", next, { "data-place": "Next corner", "data-repeats": "next corner" }),
    corner !== undefined &&
      !Gap.at(editor.draft, thing.path) &&
      form.action("Add a corner", (draft) => addCorner(draft, now(), Math.min(corner, last))),
    corner !== undefined &&
      hasCornerToSpare(thing) &&
      form.action("Remove this corner", (draft) => remove(draft, now(), corner)),
  ];
}
