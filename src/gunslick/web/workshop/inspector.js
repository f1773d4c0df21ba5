// The tab for the map: the selected thing, or else the town itself.

import { button, field, h, repaint } from "../lib/dom.js";
import { between, boxOf, distance } from "../lib/drawing.js";
import { unpictured } from "./editor.js";
import { Form } from "./form.js";
import { Gap } from "./gaps.js";
import { areasOf, idOf, keyOf, nameOf, renameArea } from "./names.js";
import { same, setAt, valueAt } from "./paths.js";
import { cornersOf, rounded, snapped } from "./plane.js";
import { banksOf, setBanks } from "./river.js";
import { middleOf } from "./scenery.js";
import { manFields } from "./sides.js";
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

/** @param {Canvas} canvas @param {Fields} fields */
export function inspector(canvas, fields) {
  const { editor } = canvas;
  const picker = thingPicker(canvas);

  function shape() {
    const thing = editor.selected;
    if (!thing) return [editor.version.origin.id];
    const { rect, look } = valueAt(editor.draft, thing.path) ?? {};
    return [thing.path, thing.points.length, editor.corner, Boolean(rect), look];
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
  return [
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
  const name = { path: [...path, "name"] };
  /** @type {Binding["write"]} */
  const write = (draft, text) => renameArea(draft, path, text);
  const deletion = form.action("Delete", (draft) => remove(draft, thing));
  return [
    isArea(thing) && form.text({ ...name, write }),
    kind === "horse" && form.text(name),
    kind === "man" && h("div", "man-fields", manFields(form, path)),
    kind === "line" && form.choice([...path, "kind"], () => LINES, "wall"),
    ...(kind === "zone" ? zoneFields(form, path) : []),
    ...placeFields(form, thing),
    kind === "gold" && form.choice(reference(["gold", "exit"]), areaNames),
    kind !== "gold" && h("div", "row", cornerButtons(form, thing), deletion),
  ];
}

/** To an area, however its name is spelt there. @param {Path} path @returns {Binding} */
export function reference(path) {
  return { path, read: (draft) => idOf(valueAt(draft, path)) };
}

/** @param {Draft} draft */
export function areaNames(draft) {
  return Object.fromEntries(areasOf(draft).map((area) => [keyOf(area), nameOf(area)]));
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
  const ticks = [form.tick(exit), form.tick([...path, "indoor"]), wet && form.tick(banks)];
  return [
    form.choice([...path, "look"], () => LOOKS, "none"),
    h("fieldset", {}, h("div", "row", ticks)),
  ];
}

/** Where it is and how large, for those who would rather type. @param {Form} form @param {Thing} thing */
function placeFields(form, thing) {
  const { path, points } = thing;
  const { corner, draft } = form.editor;
  if (!points.length) return [];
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
