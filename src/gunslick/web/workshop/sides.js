// The page of the desk for the sides and their men.

import { h } from "../kit/dom.js";
import { badge } from "../kit/icons.js";
import { Form } from "./form.js";
import { addGang, addLaw, addMan, setStart, startOf } from "./muster.js";
import { idOf, nameOf } from "./names.js";
import { listAt, removeAt, valueAt } from "./paths.js";
import { coloursAt } from "./scenery.js";
import { sidesOf } from "./things.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Offer, Path, Plan } from "./messages.js"
 */

const STARTS = { foot: "On foot", mounted: "Mounted" };
const FEWEST_GANGS = 2;

/** @param {Draft} draft @param {Offer} offer */
export function sidesForm(draft, { fields, most_gangs }) {
  const shape = () => sidesOf(draft.plan).map((side) => [side, menOf(draft.plan, side).length]);
  return new Form(draft, fields, shape, (form) => {
    const { gangs = [], law } = draft.plan;
    return [
      ...sidesOf(draft.plan).map((side) => sideFields(form, side)),
      h(
        "div",
        "row",
        gangs.length < most_gangs && form.action("Add a gang", (plan) => void addGang(plan)),
        !law && form.action("Add the law", (plan) => void addLaw(plan)),
      ),
    ];
  });
}

/** @param {Plan} plan @param {Path} side */
function menOf(plan, side) {
  return listAt(plan, [...side, "men"]).map((_, number) => [...side, "men", number]);
}

/** @param {Form} form @param {Path} side */
function sideFields(form, side) {
  const { plan } = form.draft;
  const colours = coloursAt(plan, side);
  const title = side[0] === "law" ? "The law" : `Gang ${Number(side[1]) + 1}`;
  const spare = side[0] === "law" || listAt(plan, ["gangs"]).length > FEWEST_GANGS;
  const men = menOf(plan, side);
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
      form.action("Add a man", (plan) => void addMan(plan, side)),
    ),
  );
}

/** For a thing with a name. @param {Form} form @param {Path} path */
export function remover(form, path) {
  return form.remover(
    (plan) => nameOf(valueAt(plan, path)),
    (plan) => {
      removeAt(plan, path);
      return null;
    },
  );
}

/** @param {Form} form @param {Path} man */
export function manFields(form, man) {
  const starts = man[0] === "law" ? STARTS : { ...STARTS, hidden: "Hidden" };
  /** @param {Plan} plan */
  const weapons = (plan) =>
    Object.fromEntries(Object.keys(plan.weapons ?? {}).map((name) => [name, nameOf({ name })]));
  /** @type {import("./form.js").Binding} */
  const weapon = {
    path: [...man, "weapon"],
    read(plan) {
      const borne = valueAt(plan, weapon.path);
      return Object.keys(plan.weapons ?? {}).find((name) => idOf(name) === idOf(borne)) ?? borne;
    },
  };
  /** @type {import("./form.js").Binding} */
  const start = {
    path: [...man, "hides"],
    label: "Starts",
    read: (plan) => {
      const item = valueAt(plan, man);
      return item.at || item.hides ? startOf(item) : "";
    },
    write: (plan, choice) => choice && setStart(plan, man, choice),
  };
  return [
    form.text([...man, "name"]),
    form.number([...man, "cards"]),
    form.choice(weapon, weapons),
    form.choice(start, () => starts),
  ];
}
