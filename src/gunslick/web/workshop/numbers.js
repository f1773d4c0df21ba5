// The tab for weapons, ordinances and the other numbers.

import { h } from "../lib/dom.js";
import { Form, reference } from "./form.js";
import { addWeapon, renameWeapon } from "./muster.js";
import { freshName, textOf } from "./names.js";
import { addAt, setAt } from "./paths.js";
import { areasOf, namesOf } from "./people.js";
import { removeWeapon } from "./references.js";
import { remover } from "./sides.js";
import { usesGoals } from "./things.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Binding } from "./form.js"
 * @import { WorkshopOffer as Offer } from "api"
 * @import { Draft } from "./paths.js"
 */

const FORBIDDEN = { "drawn-gun": "A drawn gun", prone: "Lying prone" };
/** A weapon's other keys, with words for those whose default is no number. */
const UNSET = {
  per_inch: {},
  range: { placeholder: "any" },
  volley: { placeholder: "all" },
  wound: {},
};

/** The rules that only the gold has a use for. @param {Draft} draft */
function idle(draft) {
  return usesGoals(draft) ? ["seize", ...(draft.rules?.posse ? [] : ["posse"])] : [];
}

/** @param {Editor} editor @param {Offer} offer */
export function numbersForm(editor, { fields, usual }) {
  const shape = () => [
    Object.keys(editor.draft.weapons ?? {}).length,
    editor.draft.ordinances?.length,
    idle(editor.draft),
  ];
  return new Form(editor, fields, shape, (form) => {
    /** @param {string} table @param {boolean} ticks */
    const keys = (table, ticks) =>
      Object.entries(fields[table])
        .filter(([key, { step }]) => !step === ticks && !idle(editor.draft).includes(key))
        .map(([key]) => [table, key]);
    /** @param {string} table */
    const numbers = (table) => [
      h(
        "div",
        "pairs",
        keys(table, false).map((path) => form.number(path)),
      ),
      ...keys(table, true).map((path) => form.tick(path)),
    ];
    return [
      form.part("Weapons", weaponFields(form), form.action("Add a weapon", addWeapon)),
      form.part(
        "Ordinances",
        ordinanceFields(form),
        form.adder(["ordinances"], "Add an ordinance", addOrdinance),
      ),
      form.part("The day", numbers("rules")),
      form.part("Gunfire, in per cent", numbers("gunfire")),
      form.part("Wounds", woundFields(form, usual.wounds)),
    ];
  });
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
      form.number(figure("rounds"), { placeholder: "none" }),
      names.length > 1 && form.remover(name, (draft) => removeWeapon(draft, name(draft))),
      refusal,
      h(
        "div",
        "quads",
        Object.entries(UNSET).map(([key, unset]) => form.number(figure(key), unset)),
      ),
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
          ...namesOf(areasOf(draft)),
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
    form.number(["wounds", "per_earlier_wound"]),
  ];
}
