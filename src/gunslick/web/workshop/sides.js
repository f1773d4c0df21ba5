// The tab for the sides and their men.

import { h } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { Form, nameField } from "./form.js";
import { manFields, moreFields, shapeOf, traitsOf } from "./man.js";
import { addGang, addLaw, addMan } from "./muster.js";
import { nameOf, textOf } from "./names.js";
import { listAt, setAt, valueAt } from "./paths.js";
import { sidesOf } from "./people.js";
import { coloursAt } from "./scenery.js";
import { discard } from "./things.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Path, Draft } from "./paths.js"
 */

/** @param {Editor} editor @param {Offer} offer */
export function sidesForm(editor, { fields, most_gangs }) {
  const shape = () =>
    sidesOf(editor.draft).map((side) => [
      side,
      listAt(editor.draft, [...side, "men"]).map(shapeOf),
    ]);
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
  const spare = side[0] === "law" || listAt(draft, ["gangs"]).length > 1;
  const [men, briefing] = [menOf(draft, side), [...side, "briefing"]];
  const rows = men.map((man, number) =>
    h(
      "div",
      { class: "man-fields", role: "group", "aria-label": `Man ${number + 1}` },
      manFields(form, man),
      men.length > 1 && remover(form, man),
      form.folded(
        [...man, "more"],
        "More",
        (draft) => traitsOf(valueAt(draft, man)),
        () => moreFields(form, man),
      ),
    ),
  );
  return h(
    "fieldset",
    { class: `side stack ${colours.hue}`, "aria-label": title },
    h(
      "div",
      "row link",
      badge(colours),
      nameField(form, side, title),
      spare && remover(form, side),
    ),
    form.folded(
      briefing,
      "Briefing",
      (draft) => textOf(valueAt(draft, briefing)),
      () =>
        form.text(
          { path: briefing, write: (draft, text) => setAt(draft, briefing, text || undefined) },
          "textarea",
        ),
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
      discard(draft, path);
      return null;
    },
  );
}
