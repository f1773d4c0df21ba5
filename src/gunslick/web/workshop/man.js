// A man's fields: the few that every man needs, and the rest.

import { button, h } from "../lib/dom.js";
import { within } from "../lib/words.js";
import { nameField } from "./form.js";
import { setCaptive, setStart, setZone, startOf } from "./muster.js";
import { idOf, nameOf, textOf } from "./names.js";
import { listAt, setAt, valueAt } from "./paths.js";
import { areasOf, arm, armsOf, namesOf, steedOf } from "./people.js";
import { rename } from "./references.js";

/**
 * @import { Binding, Form } from "./form.js"
 * @import { Item, Path, Draft } from "./paths.js"
 */

const STARTS = { foot: "On foot", mounted: "Mounted" };

/** @param {Draft} draft */
function weapons(draft) {
  return Object.fromEntries(
    Object.keys(draft.weapons ?? {}).map((name) => [name, nameOf({ name })]),
  );
}

/** As the town spells them. @param {Draft} draft @param {Path} man @returns {string[]} */
function armsAt(draft, man) {
  return armsOf(valueAt(draft, man)).map(
    (borne) =>
      Object.keys(draft.weapons ?? {}).find((name) => idOf(name) === idOf(borne)) ?? textOf(borne),
  );
}

/** @param {Form} form @param {Path} man */
export function manFields(form, man) {
  /** @type {Binding} */
  const weapon = {
    path: [...man, "weapon"],
    read: (draft) => armsAt(draft, man)[0],
    write: (draft, first) =>
      arm(valueAt(draft, man), first ? [first, ...armsAt(draft, man).slice(1)] : []),
  };
  /** @type {Binding} */
  const start = {
    path: [...man, "hides"],
    also: [...man, "mounted"],
    label: "Starts",
    read: (draft) => startOf(valueAt(draft, man)),
    write: (draft, choice) => choice && setStart(draft, man, choice),
  };
  /** @param {Draft} draft */
  const starts = (draft) => {
    const horses = Object.entries(namesOf(listAt(draft, ["horses"])));
    return {
      ...STARTS,
      ...(man[0] !== "law" && { hidden: "Hidden" }),
      ...Object.fromEntries(horses.map(([id, name]) => [`on ${id}`, `On ${within(name)}`])),
    };
  };
  return [
    nameField(form, man),
    form.number([...man, "cards"]),
    form.choice(weapon, (draft) => ({ ...weapons(draft), "": "Unarmed" })),
    form.choice(start, starts),
  ];
}

/** What sets him apart, to be read while the rest is folded away. @param {Item} man */
export function traitsOf(man) {
  const figures = ["skill", "nerve", "wounds", "rounds"].filter((key) => key in man);
  return [
    ...["captive", "wanted", "prone", "drawn"].filter((key) => man[key]),
    ...(armsOf(man).length > 1 ? [`${armsOf(man).length} weapons`] : []),
    ...figures.map((key) => `${key} ${textOf(man[key])}`),
    ...(man.arrives > 1 ? [`comes in bound ${man.arrives}`] : []),
    ...(typeof man.at === "string" ? ["placed by his player"] : []),
  ].join(", ");
}

/** Which of the rest he has fields for. @param {Item} man */
export function shapeOf({ hides, captive, mounted, weapon, weapons }) {
  return [hides, captive, typeof mounted === "string" && mounted, weapon || weapons].map(Boolean);
}

/** @param {Form} form @param {Path} man */
export function moreFields(form, man) {
  const { editor } = form;
  const item = valueAt(editor.draft, man);
  const [armed, gunman] = [armsOf(item).length > 0, man[0] !== "law"];
  /** @type {Binding} */
  const others = {
    path: [...man, "weapons"],
    label: "Also carries",
    repeats: true,
    taken: 1,
    read: (draft) => armsAt(draft, man).slice(1),
    write: (draft, rest) => arm(valueAt(draft, man), [armsAt(draft, man)[0], ...rest]),
  };
  /** @type {Binding} */
  const zone = {
    path: [...man, "at"],
    read: (draft) =>
      typeof valueAt(draft, zone.path) === "string" ? idOf(valueAt(draft, zone.path)) : "",
    write: (draft, id) => setZone(draft, man, id),
  };
  /** @param {Draft} draft */
  const zones = (draft) => ({
    "": "Where he stands on the map",
    ...namesOf(areasOf(draft), (name) => `His player’s pick in ${within(name)}`),
  });
  /** @type {Binding} */
  const prone = {
    path: [...man, "prone"],
    write(draft, lying) {
      if (lying && valueAt(draft, man).mounted) setStart(draft, man, "foot");
      setAt(draft, prone.path, lying);
    },
  };
  /** @type {Binding} */
  const captive = {
    path: [...man, "captive"],
    write: (draft, held) => setCaptive(draft, man, held),
  };
  /** @type {Binding} */
  const id = { path: [...man, "id"], write: (draft, text) => rename(draft, man, text, "id") };
  /** A file may give a key that is no use to him, and it must be possible to take it out. @param {string} key @param {boolean} useful */
  const has = (key, useful) => useful || key in item;
  const toHorse = () => {
    const steed = steedOf(editor.draft, valueAt(editor.draft, man));
    if (steed) editor.select(["horses", listAt(editor.draft, ["horses"]).indexOf(steed)]);
  };
  return [
    h(
      "div",
      "row ticks",
      form.tick(captive),
      has("wanted", gunman) && form.tick([...man, "wanted"]),
      form.tick(prone),
      has("drawn", gunman && armed) && form.tick([...man, "drawn"]),
    ),
    armed && form.several(others, weapons, "nothing"),
    !item.hides && form.choice(zone, zones),
    h(
      "div",
      "triples",
      form.number([...man, "skill"]),
      form.number([...man, "nerve"], { placeholder: "no test" }),
      form.number([...man, "wounds"]),
      has("rounds", armed) && form.number([...man, "rounds"], { placeholder: "full" }),
      has("arrives", !item.captive) && form.number([...man, "arrives"]),
      form.text(id, "input", "his name"),
    ),
    typeof item.mounted === "string" && h("div", "row", button("Go to his horse", toHorse)),
  ];
}
