// The page of the desk for weapons, ordinances and the other numbers.

import { h } from "../kit/dom.js";
import { Form } from "./form.js";
import { areaNames, reference } from "./inspector.js";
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

const FORBIDDEN = { "drawn-gun": "A drawn gun", prone: "Lying prone" };

/** @param {Draft} draft @param {Offer} offer */
export function numbersForm(draft, { fields, usual }) {
  const shape = () => [Object.keys(draft.plan.weapons ?? {}).length, draft.plan.ordinances?.length];
  return new Form(draft, fields, shape, (form) => {
    /** @param {string} table */
    const numbers = (table) => {
      const keys = Object.keys(fields[table]).filter((key) => fields[table][key].step);
      const inputs = keys.map((key) =>
        form.number([table, key], { placeholder: usual[table][key] }),
      );
      return h("div", "pairs", inputs);
    };
    const seize = form.tick(["rules", "seize"], usual.rules.seize);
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
  return names.map((_, number) => {
    /** By number, since its name may change. @param {Plan} plan */
    const name = (plan) => Object.keys(plan.weapons)[number];
    /** @param {string} key @returns {Binding} */
    const figure = (key) => ({
      get path() {
        return ["weapons", name(form.draft.plan), key];
      },
    });
    const refusal = h("p", { class: "problem", role: "alert" });
    return h(
      "div",
      { class: "weapon-fields", role: "group", "aria-label": `Weapon ${number + 1}` },
      form.text({
        get path() {
          return figure("name").path;
        },
        label: "Name",
        refusal,
        read: (plan) => name(plan).trim(),
        write: (plan, text) => renameWeapon(plan, number, text),
      }),
      form.number(figure("accuracy")),
      form.number(figure("rounds")),
      names.length > 1 && form.remover(name, (plan) => removeAt(plan, ["weapons", name(plan)])),
      refusal,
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
      h("div", "row link", form.text([...path, "name"]), remover(form, path)),
      h(
        "div",
        "pairs",
        form.choice([...path, "forbids"], () => FORBIDDEN),
        form.choice(reference([...path, "zone"]), (plan) => ({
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
    form.text(cardsDown),
    h("p", "hint", "A total past the end of the list kills."),
    form.number(["wounds", "per_earlier_wound"], {
      placeholder: usual.per_earlier_wound,
    }),
  ];
}
