// The tab for weapons, ordinances and the other numbers.

import { h } from "../lib/dom.js";
import { Form } from "./form.js";
import { areaNames, reference } from "./inspector.js";
import { addWeapon, renameWeapon } from "./muster.js";
import { freshName, textOf } from "./names.js";
import { addAt, removeAt, setAt } from "./paths.js";
import { remover } from "./sides.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Editor } from "./editor.js"
 * @import { Binding } from "./form.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Draft } from "./paths.js"
 */

const FORBIDDEN = { "drawn-gun": "A drawn gun", prone: "Lying prone" };

/** @param {Editor} editor @param {Offer} offer */
export function numbersForm(editor, { fields, usual }) {
  const shape = () => [
    Object.keys(editor.draft.weapons ?? {}).length,
    editor.draft.ordinances?.length,
  ];
  return new Form(editor, fields, shape, (form) => {
    /** @param {keyof Offer["usual"]} table */
    const numbers = (table) => {
      const keys = Object.keys(fields[table]).filter((key) => fields[table][key].step);
      const inputs = keys.map((key) =>
        form.number([table, key], { placeholder: Reflect.get(usual[table], key) }),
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
  const names = Object.keys(form.editor.draft.weapons ?? {});
  return names.map((_, number) => {
    /** By number, since its name may change. @param {Draft} draft */
    const name = (draft) => Object.keys(draft.weapons)[number];
    /** @param {string} key @returns {Binding} */
    const figure = (key) => ({
      get path() {
        return ["weapons", name(form.editor.draft), key];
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
        read: (draft) => name(draft).trim(),
        write: (draft, text) => renameWeapon(draft, number, text),
      }),
      form.number(figure("accuracy")),
      form.number(figure("rounds")),
      names.length > 1 && form.remover(name, (draft) => removeAt(draft, ["weapons", name(draft)])),
      refusal,
    );
  });
}

/** @param {Draft} draft */
function addOrdinance(draft) {
  const name = freshName(["Ordinance"], draft.ordinances ?? []);
  addAt(draft, ["ordinances"], { name, forbids: "drawn-gun" });
}

/** @param {Form} form */
function ordinanceFields(form) {
  return (form.editor.draft.ordinances ?? []).map((_, number) => {
    const path = ["ordinances", number];
    return h(
      "div",
      { class: "stack", role: "group", "aria-label": `Ordinance ${number + 1}` },
      h("div", "row link", form.text([...path, "name"]), remover(form, path)),
      h(
        "div",
        "pairs",
        form.choice([...path, "forbids"], () => FORBIDDEN),
        form.choice(reference([...path, "zone"]), (draft) => ({
          "": "Everywhere",
          ...areaNames(draft),
        })),
      ),
    );
  });
}

/** @param {Form} form @param {Offer["usual"]["wounds"]} usual */
function woundFields(form, usual) {
  const path = ["wounds", "cards_down"];
  /** @type {Binding} */
  const cardsDown = {
    path,
    read: (draft) => [draft.wounds?.cards_down ?? usual.cards_down].flat().map(textOf).join(", "),
    write(draft, /** @type {string} */ text) {
      const words = text.match(/[^\s,;]+/g) ?? [];
      const counts = words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : word));
      setAt(draft, path, counts);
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
