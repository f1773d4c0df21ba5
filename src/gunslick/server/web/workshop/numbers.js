// The page of the desk for weapons, ordinances and the other numbers.

import { h } from "../kit/dom.js";
import { Form } from "./form.js";
import { areaNames } from "./inspector.js";
import { addWeapon, renameWeapon } from "./muster.js";
import { freshName, textOf } from "./names.js";
import { addAt, removeAt, setAt } from "./paths.js";
import { remover } from "./sides.js";

/**
 * @import { Children } from "../kit/dom.js"
 * @import { Draft } from "./draft.js"
 * @import { Binding } from "./form.js"
 * @import { Offer, Plan } from "./messages.js"
 */

const LABELS = {
  rules: {
    bounds: "Bounds until sundown",
    horse_cards: "Horse Cards",
    walk: "Walk, in inches",
    ride: "Ride, in inches",
    drag: "Drag, in inches",
    reach: "Reach, in inches",
    posse: "Bounds until a posse",
  },
  gunfire: {
    per_round: "Added for a round",
    per_wound: "Off for a wound",
    prone: "Off if prone",
    cover: "Off for cover",
    cover_within: "Cover within, inches",
    deafens_within: "Deafens within, inches",
  },
};
const FORBIDDEN = { "drawn-gun": "A drawn gun", prone: "Lying prone" };

/** @param {Draft} draft @param {Offer["usual"]} usual */
export function numbersForm(draft, usual) {
  const shape = () => [Object.keys(draft.plan.weapons ?? {}).length, draft.plan.ordinances?.length];
  return new Form(draft, shape, (form) => {
    /** @param {keyof typeof LABELS} table */
    const numbers = (table) => {
      const fields = Object.entries(LABELS[table]).map(([key, label]) =>
        label.endsWith("inches")
          ? form.inches(label, [table, key], usual[table][key])
          : form.number(label, [table, key], { placeholder: usual[table][key] }),
      );
      return h("div", "pairs", fields);
    };
    const seize = form.tick("The law can seize the sack", ["rules", "seize"], usual.rules.seize);
    return [
      part("Weapons", weaponFields(form), form.action("Add a weapon", addWeapon)),
      part("Ordinances", ordinanceFields(form), form.action("Add an ordinance", addOrdinance)),
      part("The day", [numbers("rules"), seize]),
      part("Gunfire, in per cent", numbers("gunfire")),
      part("Wounds", woundFields(form, usual.wounds)),
    ];
  });
}

/** @param {string} title @param {Children} fields @param {Children} [more] */
function part(title, fields, more) {
  return h("fieldset", "stack", h("legend", {}, title), fields, h("div", "row", more));
}

/** @param {Form} form */
function weaponFields(form) {
  const names = Object.keys(form.draft.plan.weapons ?? {});
  return names.map((first, number) => {
    /** By number, since its name may change. @param {Plan} plan */
    const name = (plan) => Object.keys(plan.weapons)[number];
    /** @param {string} key @returns {Binding} */
    const figure = (key) => ({
      path: ["weapons", first, key],
      read: (plan) => plan.weapons[name(plan)][key],
      write: (plan, value) => setAt(plan, ["weapons", name(plan), key], value),
    });
    return h(
      "div",
      { class: "weapon-fields", role: "group", "aria-label": `Weapon ${number + 1}` },
      form.text("Name", {
        path: ["weapons", first, "name"],
        read: name,
        write: (plan, text) => renameWeapon(plan, number, text),
      }),
      form.number("Accuracy", figure("accuracy")),
      form.number("Rounds", figure("rounds"), { min: 1 }),
      names.length > 1 && form.remover(name, (plan) => removeAt(plan, ["weapons", name(plan)])),
    );
  });
}

/** @param {Plan} plan */
function addOrdinance(plan) {
  const name = freshName(["Ordinance"], plan.ordinances ?? []);
  addAt(plan, ["ordinances"], { name, forbids: "drawn-gun" });
}

/** @param {Form} form */
function ordinanceFields(form) {
  return (form.draft.plan.ordinances ?? []).map((_, number) => {
    const path = ["ordinances", number];
    return h(
      "div",
      { class: "stack", role: "group", "aria-label": `Ordinance ${number + 1}` },
      h("div", "row link", form.text("Name", [...path, "name"]), remover(form, path)),
      h(
        "div",
        "pairs",
        form.choice("Forbids", [...path, "forbids"], () => FORBIDDEN),
        form.choice("Where", [...path, "zone"], (plan) => ({
          "": "Everywhere",
          ...areaNames(plan),
        })),
      ),
    );
  });
}

/** @param {Form} form @param {Offer["usual"][string]} usual */
function woundFields(form, usual) {
  const path = ["wounds", "cards_down"];
  /** @type {Binding} */
  const cardsDown = {
    path,
    read: (plan) => [plan.wounds?.cards_down ?? usual.cards_down].flat().map(textOf).join(", "),
    write(plan, /** @type {string} */ text) {
      const words = text.match(/[^\s,;]+/g) ?? [];
      const counts = words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : word));
      setAt(plan, path, counts);
    },
  };
  return [
    form.text("Cards down for a total of 1, 2, …", cardsDown),
    h("p", "hint", "A total past the end of the list kills."),
    form.number("Added to the die for each earlier wound", ["wounds", "per_earlier_wound"], {
      placeholder: usual.per_earlier_wound,
    }),
  ];
}
