// The page of the desk for the map: the selected thing, or else the town itself.

import { button, field, h, repaint } from "../kit/dom.js";
import { between, boxOf, distance } from "../kit/drawing.js";
import { unpictured } from "./draft.js";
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
 * @import { Children } from "../kit/dom.js"
 * @import { Point } from "../kit/drawing.js"
 * @import { Draft } from "./draft.js"
 * @import { Binding } from "./form.js"
 * @import { Fields, Path, Plan } from "./messages.js"
 * @import { Sheet } from "./sheet.js"
 * @import { Thing } from "./things.js"
 */

/** @param {Sheet} sheet @param {Fields} fields */
export function inspector(sheet, fields) {
  const { draft } = sheet;
  const picker = thingPicker(sheet);

  function shape() {
    const thing = draft.selected;
    if (!thing) return [draft.version.origin.id];
    const { rect, look } = valueAt(draft.plan, thing.path) ?? {};
    return [thing.path, thing.points.length, draft.corner, Boolean(rect), look];
  }

  const form = new Form(draft, fields, shape, (form) =>
    draft.selected ? thingFields(form, draft.selected) : townFields(form),
  );
  return { form, element: h("div", "stack", field("Selected", picker), form.element) };
}

/** Everything is in reach of the keyboard here, and so is a thing with no place. @param {Sheet} sheet */
function thingPicker({ draft, camera }) {
  const onchange = () => {
    const thing = draft.things[picker.selectedIndex - 1];
    draft.select(thing?.path ?? null);
    if (thing?.points.length) camera.find(middleOf(thing));
  };
  const picker = h("select", { onchange });
  const show = () => {
    const names = ["The whole town", ...draft.things.map(({ name }) => name)];
    repaint(picker, names, () => names.map((name) => h("option", {}, name)));
    picker.selectedIndex = draft.selected ? draft.things.indexOf(draft.selected) + 1 : 0;
  };
  draft.addEventListener("show", show);
  show();
  return picker;
}

/** @param {Form} form @returns {Children} */
function townFields(form) {
  return [
    form.text(["name"]),
    form.text(["story"], "textarea"),
    h("div", "pairs", form.number(["table", "width"]), form.number(["table", "height"])),
    ...(form.draft.version.origin.picture ? pictureFields(form.draft) : []),
  ];
}

/** @param {Draft} draft */
function pictureFields(draft) {
  const remove = button("Take the picture away", () => draft.replace(unpictured(draft.version)));
  return [h("p", "hint", "The picture stretches with the table."), h("div", "row", remove)];
}

/** @param {Form} form @param {Thing} thing @returns {Children} */
function thingFields(form, thing) {
  const { kind, path } = thing;
  const name = { path: [...path, "name"] };
  /** @type {Binding["write"]} */
  const write = (plan, text) => renameArea(plan, path, text);
  const deletion = form.action("Delete", (plan) => remove(plan, thing));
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
  return { path, read: (plan) => idOf(valueAt(plan, path)) };
}

/** @param {Plan} plan */
export function areaNames(plan) {
  return Object.fromEntries(areasOf(plan).map((area) => [keyOf(area), nameOf(area)]));
}

/** @param {Form} form @param {Path} path */
function zoneFields(form, path) {
  /** @type {Binding} */
  const banks = {
    path: [...path, "banks"],
    label: "Banks keep men out",
    read: (plan) => banksOf(plan, valueAt(plan, path)).length > 0,
    write: (plan, wanted) => setBanks(plan, valueAt(plan, path), wanted),
  };
  /** @type {Binding} */
  const exit = {
    path: [...path, "exit"],
    label: "The exit",
    read: (plan) => idOf(plan.gold?.exit) === keyOf(valueAt(plan, path)),
    write: (plan, wanted) => setAt(plan, ["gold", "exit"], wanted && keyOf(valueAt(plan, path))),
  };
  const wet = valueAt(form.draft.plan, path).look === "water";
  const ticks = [form.tick(exit), form.tick([...path, "indoor"]), wet && form.tick(banks)];
  return [
    form.choice([...path, "look"], () => LOOKS, "none"),
    h("fieldset", {}, h("div", "row", ticks)),
  ];
}

/** Where it is and how large, for those who would rather type. @param {Form} form @param {Thing} thing */
function placeFields(form, thing) {
  const { path, points } = thing;
  const { corner, plan } = form.draft;
  if (!points.length) return [];
  /**
   * @param {string} label @param {(now: Thing) => number} read
   * @param {(plan: Plan, now: Thing, inches: number) => void} write
   */
  const measure = (label, read, write) =>
    form.number(
      {
        path: [...path, label],
        label,
        read: () => rounded(read(form.draft.thingAt(path) ?? thing)),
        write(plan, inches) {
          const now = thingsOf(plan).find((each) => same(each.path, path));
          if (now && inches >= 0) write(plan, now, inches);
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
      (plan, now, inches) => {
        const [x, y] = spot(now).with(axis, inches);
        if (corner === undefined) shift(plan, now, [x - spot(now)[0], y - spot(now)[1]]);
        else moveCorner(plan, now, corner, snapped([x, y]));
      },
    ),
  );
  const size = /** @type {const} */ (["width", "height"]).map((side, axis) =>
    measure(
      axis ? "Height" : "Width",
      (now) => boxOf(now.points)[side],
      (plan, now, inches) => {
        const [first, , far] = now.points.map((at) => at[axis]);
        const rect = [...now.points[0], ...now.points[2]];
        const moved = rounded(Math.min(first, far) + inches);
        reshape(plan, now, cornersOf(rect.with(far < first ? axis : axis + 2, moved)));
      },
    ),
  );
  if (!isOpening(thing)) return [h("div", "pairs", place, valueAt(plan, path).rect && size)];
  const width = measure(
    "Width",
    ({ points: [a, b] }) => distance(a, b),
    (plan, now, inches) =>
      fitOpening(plan, now, between(now.points[0], now.points[1], 0.5), inches),
  );
  return [h("div", "pairs", place, width)];
}

/** @param {Form} form @param {Thing} thing */
function cornerButtons(form, thing) {
  const { draft } = form;
  const { corner } = draft;
  if (isOpening(thing) || thing.points.length < 2) return [];
  const now = () => draft.selected ?? thing;
  const next = () => draft.select(thing.path, ((corner ?? -1) + 1) % thing.points.length);
  const last = isArea(thing) ? thing.points.length - 1 : thing.points.length - 2;
  return [
    button("Next corner", next, { "data-place": "Next corner", "data-repeats": "next corner" }),
    corner !== undefined &&
      !Gap.at(draft.plan, thing.path) &&
      form.action("Add a corner", (plan) => addCorner(plan, now(), Math.min(corner, last))),
    corner !== undefined &&
      hasCornerToSpare(thing) &&
      form.action("Remove this corner", (plan) => remove(plan, now(), corner)),
  ];
}
