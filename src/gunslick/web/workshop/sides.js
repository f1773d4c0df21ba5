// The tab for the sides and their men.

import { h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { Form } from "./form.js";
import { addGang, addLaw, addMan, setStart, startOf } from "./muster.js";
import { idOf, nameOf } from "./names.js";
import { listAt, removeAt, valueAt } from "./paths.js";
import { coloursAt } from "./scenery.js";
import { sidesOf } from "./things.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Path, Draft } from "./paths.js"
 */

const STARTS = { foot: "On foot", mounted: "Mounted" };
const FEWEST_GANGS = 2;

/** @param {Editor} editor @param {Offer} offer */
export function sidesForm(editor, { fields, most_gangs }) {
  const shape = () => sidesOf(editor.draft).map((side) => [side, menOf(editor.draft, side).length]);
  return new Form(editor, fields, shape, (form) => {
    const { gangs = [], law } = editor.draft;
    return [
      ...sidesOf(editor.draft).map((side) => sideFields(form, side)),
      h(
        "div",
        "row",
        gangs.length < most_gangs && form.action("Add a gang", (draft) => void addGang(draft)),
        !law && form.action("Add the law", (draft) => void addLaw(draft)),
      ),
    ];
  });
}

/** @param {Draft} draft @param {Path} side */
function menOf(draft, side) {
  return listAt(draft, [...side, "men"]).map((_, number) => [...side, "men", number]);
}

/** @param {Form} form @param {Path} side */
function sideFields(form, side) {
  const { draft } = form.editor;
  const colours = coloursAt(draft, side);
  const title = side[0] === "law" ? "The law" : `Gang ${Number(side[1]) + 1}`;
  const spare = side[0] === "law" || listAt(draft, ["gangs"]).length > FEWEST_GANGS;
  const men = menOf(draft, side);
  const rows = men.map((man, number) =>
    h(
      "div",
      { class: "man-fields", role: "group", "aria-label": `Man ${number + 1}` },
      manFields(form, man),
      men.length > 1 && remover(form, man),
    ),
  );
  return h(
    "fieldset",
    { class: `side stack ${colours.hue}`, "aria-label": title },
    h(
      "div",
      "row link",
      badge(colours),
      form.text({ path: [...side, "name"], label: title }),
      spare && remover(form, side),
    ),
    rows,
    h(
      "div",
      "row",
      form.action("Add a man", (draft) => void addMan(draft, side)),
    ),
  );
}

/** For a thing with a name. @param {Form} form @param {Path} path */
export function remover(form, path) {
  return form.remover(
    (draft) => nameOf(valueAt(draft, path)),
    (draft) => {
      removeAt(draft, path);
      return null;
    },
  );
}

/** @param {Form} form @param {Path} man */
export function manFields(form, man) {
  const starts = man[0] === "law" ? STARTS : { ...STARTS, hidden: "Hidden" };
  /** @param {Draft} draft */
  const weapons = (draft) =>
    Object.fromEntries(Object.keys(draft.weapons ?? {}).map((name) => [name, nameOf({ name })]));
  /** @type {import("./form.js").Binding} */
  const weapon = {
    path: [...man, "weapon"],
    read(draft) {
      const borne = valueAt(draft, weapon.path);
      return Object.keys(draft.weapons ?? {}).find((name) => idOf(name) === idOf(borne)) ?? borne;
    },
  };
  /** @type {import("./form.js").Binding} */
  const start = {
    path: [...man, "hides"],
    label: "Starts",
    read: (draft) => {
      const item = valueAt(draft, man);
      return item.at || item.hides ? startOf(item) : "";
    },
    write: (draft, choice) => choice && setStart(draft, man, choice),
  };
  return [
    form.text([...man, "name"]),
    form.number([...man, "cards"]),
    form.choice(weapon, weapons),
    form.choice(start, () => starts),
  ];
}
