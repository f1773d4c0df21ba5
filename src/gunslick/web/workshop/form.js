// Fields that show a draft and change it as one types.

import { messageOf } from "../lib/api.js";
import { button, field, fill, h, repaint, set } from "../lib/dom.js";
import { picturedButton } from "./icons.js";
import { idOf, textOf } from "./names.js";
import { listAt, setAt, valueAt } from "./paths.js";
import { rename } from "./references.js";
import { pickers } from "./several.js";

/**
 * @import { Attributes, Children } from "../lib/dom.js"
 * @import { Edit, Editor } from "./editor.js"
 * @import { ScenarioField as Field } from "api"
 * @import { Path, Draft } from "./paths.js"
 * @typedef {import("api").WorkshopOffer["fields"]} Fields
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 */

/**
 * @typedef {object} Binding
 * @property {Path} path Where a problem with it would lie. The value lies there too, unless told.
 * @property {Path} [also] Another key that it stands for.
 * @property {boolean} [repeats] Whether a list may have a name twice.
 * @property {number} [taken] How many of a list's places another field shows.
 * @property {string} [label] In place of the server's.
 * @property {HTMLElement} [refusal] Where to say why, if `write` throws.
 * @property {(draft: Draft) => any} [read]
 * @property {(draft: Draft, value: any) => void} [write]
 */

/** It is built anew only when its shape changes, so that no field is replaced under a finger. */
export class Form {
  element = h("div", "stack");
  /** @type {(() => void)[]} */
  #updates = [];
  /** @type {Set<string>} The parts that are unfolded. */
  #unfolded = new Set();
  #show;

  /**
   * @param {Editor} editor @param {Fields} fields
   * @param {() => unknown} shape @param {(form: Form) => Children} build
   */
  constructor(editor, fields, shape, build) {
    this.editor = editor;
    this.fields = fields;
    this.#show = () => {
      const focused = this.element.contains(document.activeElement) && document.activeElement;
      repaint(this.element, [shape(), [...this.#unfolded]], () => {
        this.#updates = [];
        return build(this);
      });
      for (const update of this.#updates) update();
      if (focused && !focused.isConnected) this.#refocus(focused);
    };
    editor.addEventListener("show", this.#show);
    this.#show();
  }

  /** What the server says of the key at this path. @param {Path | Binding} binding @returns {Field} */
  about(binding) {
    const { path, label } = bindingOf(binding);
    const keys = path.filter((step) => typeof step === "string");
    const holder = keys[0] === "weapons" ? keys[0] : (keys.at(-2) ?? "");
    return { ...this.fields[holder]?.[keys.at(-1) ?? ""], ...(label && { label }) };
  }

  /** @param {Path | Binding} binding @param {"input" | "textarea"} tag @param {string} [placeholder] */
  text(binding, tag = "input", placeholder) {
    const input = h(tag, { autocomplete: "off", spellcheck: "false", placeholder });
    const { longest, range } = this.about(binding);
    const limit = tag === "textarea" ? `Up to ${longest?.toLocaleString("en")} characters` : range;
    return this.#labelled(
      binding,
      this.#bind(input, binding, () => input.value),
      limit,
    );
  }

  /** Left empty, it takes its key away. @param {Path | Binding} binding @param {Attributes} attributes */
  number(binding, attributes = {}) {
    const { min, max, step, range, usual: placeholder } = this.about(binding);
    const input = set(h("input", { type: "number", min, max, step, placeholder }), attributes);
    const typed = () => (input.value === "" ? undefined : input.valueAsNumber);
    return this.#labelled(binding, this.#bind(input, binding, typed), range);
  }

  /** @param {Path | Binding} binding */
  tick(binding) {
    const usual = this.about(binding).usual ?? false;
    const input = h("input", { type: "checkbox" });
    /** @param {any} value */
    const show = (value) => {
      input.checked = Boolean(value ?? usual);
    };
    const ticked = () => (input.checked === usual ? undefined : input.checked);
    return this.#labelled(binding, this.#bind(input, binding, ticked, show));
  }

  /**
   * The choice "" takes its key away. A value that is none of the choices is shown as it is.
   * @param {Path | Binding} binding @param {(draft: Draft) => Record<string, string>} choices
   */
  choice(binding, choices, usual = "") {
    const list = h("select");
    /** @param {any} given */
    const show = (given) => {
      const value = textOf(given ?? usual);
      const offered = Object.entries(choices(this.editor.draft));
      if (!offered.some(([key]) => key === value)) offered.unshift([value, `${value}?`]);
      repaint(list, offered, () =>
        offered.map(([key, words]) => h("option", { value: key }, words)),
      );
      list.value = value;
    };
    return this.#labelled(
      binding,
      this.#bind(list, binding, () => list.value || undefined, show),
    );
  }

  /** A list of names. @param {Binding} binding @param {(draft: Draft) => Record<string, string>} choices @param {string} [none] What an empty one means. */
  several(binding, choices, none) {
    const { label = "", description, most = Infinity } = this.about(binding);
    const { read, write, repeats = false, taken = 0 } = binding;
    const row = h("span", { class: "several", title: description });
    /** @param {string[]} chosen */
    const change = (chosen) => this.editor.change((draft) => void write?.(draft, chosen));
    this.#updates.push(() => {
      const { draft } = this.editor;
      const listing = {
        label,
        chosen: read?.(draft),
        choices: choices(draft),
        none,
        repeats,
        most: most - taken,
      };
      repaint(row, listing, () => pickers(listing, change));
      for (const [n, picker] of row.querySelectorAll("select").entries()) {
        set(picker, { "data-place": placeOf([...binding.path, n]) });
      }
    });
    return h("div", "field", h("span", { "aria-hidden": "true" }, label), row);
  }

  /** @param {string} label @param {Edit} edit @param {Path} [path] Of the problem that it mends. */
  action(label, edit, path) {
    const place = path ? placeOf(path) : label;
    return button(label, () => this.editor.change(edit), { "data-place": place });
  }

  /** None if the list is full. @param {Path} list @param {string} label @param {(draft: Draft) => unknown} add */
  adder(list, label, add) {
    const full = listAt(this.editor.draft, list).length >= (this.about(list).most ?? Infinity);
    return !full && this.action(label, (draft) => void add(draft), list);
  }

  /** @param {string} title @param {Children} fields @param {Children} [more] */
  part(title, fields, more) {
    return h("fieldset", "stack", h("legend", {}, title), fields, h("div", "row", more));
  }

  /**
   * Fields that are made only once they are asked for, as there may be hundreds.
   * @param {Path} path @param {string} label @param {(draft: Draft) => string} gist @param {() => Children} build
   */
  folded(path, label, gist, build) {
    const place = placeOf(path);
    const open = this.#unfolded.has(place);
    const toggle = () => {
      if (!this.#unfolded.delete(place)) this.#unfolded.add(place);
      this.#show();
    };
    const words = h("span", "hint");
    this.#updates.push(() => void fill(words, !open && gist(this.editor.draft)));
    const attributes = {
      class: "unfold",
      "aria-expanded": String(open),
      "data-place": place,
      "data-repeats": place,
    };
    return h(
      "div",
      "folded stack",
      button([h("b", {}, label), words], toggle, attributes),
      open && build(),
    );
  }

  /** @param {(draft: Draft) => string} name @param {Edit} edit */
  remover(name, edit) {
    const remove = picturedButton("Remove", () => this.editor.change(edit));
    this.#updates.push(() => {
      const label = `Remove ${name(this.editor.draft)}`;
      set(remove, { "aria-label": label, title: label });
    });
    return remove;
  }

  /** The field for this path, or for something in it. @param {Path} path @returns {HTMLElement | undefined} */
  fieldFor(path) {
    const fields = [...this.element.querySelectorAll("[data-place]")];
    const wanted = placeOf(path);
    /** @param {Element} each */
    const places = (each) => ["data-place", "data-also"].map((key) => each.getAttribute(key));
    const found =
      fields.findLast((each) => places(each).includes(wanted)) ??
      fields.find((each) => places(each)[0]?.startsWith(wanted));
    return found instanceof HTMLElement ? found : undefined;
  }

  /** @param {Path | Binding} binding @param {Control} control @param {string} [range] */
  #labelled(binding, control, range) {
    const { label = "", description } = this.about(binding);
    const made = field(label, set(control, { title: description }));
    if (range) made.append(h("span", "range", range));
    return made;
  }

  /** @param {Control} control @param {Path | Binding} binding @param {() => unknown} value @param {(value: any) => void} [show] */
  #bind(control, binding, value, show) {
    const bound = bindingOf(binding);
    const {
      refusal,
      read = (draft) => valueAt(draft, bound.path),
      write = (draft, typed) => setAt(draft, bound.path, typed),
    } = bound;
    const { editor } = this;
    /** @type {object | undefined} All that is typed at one visit is one step. */
    let typing;
    let writing = false;
    const update = () => {
      set(control, {
        "data-place": placeOf(bound.path),
        "data-also": bound.also && placeOf(bound.also),
      });
      if (show) show(read(editor.draft));
      else if (!writing) control.value = textOf(read(editor.draft));
    };
    const oninput = () => {
      typing ??= show ? undefined : {};
      writing = true;
      try {
        editor.change((draft) => void write(draft, value()), typing);
        if (refusal) fill(refusal);
      } catch (error) {
        if (!refusal) throw error;
        if (typing) editor.callOff(typing); // what was typed on the way here was not meant either
        fill(refusal, messageOf(error));
      } finally {
        writing = false;
      }
    };
    const onblur = () => {
      typing = undefined;
      if (control.isConnected && !show) update();
    };
    this.#updates.push(update);
    return set(control, { oninput, onblur });
  }

  /** @param {Element} old */
  #refocus(old) {
    const place = old.getAttribute("data-place");
    const fields = [...this.element.querySelectorAll("[data-place]")];
    const heir = fields.find((each) => each.getAttribute("data-place") === place);
    const target = heir instanceof HTMLElement ? heir : set(this.element, { tabindex: -1 });
    target.focus({ preventScroll: true });
  }
}

/** To a thing, however its name is spelt there. @param {Path} path @returns {Binding} */
export function reference(path) {
  return { path, read: (draft) => idOf(valueAt(draft, path)) };
}

/** What refers to the thing follows its name. @param {Form} form @param {Path} path @param {string} [label] */
export function nameField(form, path, label) {
  return form.text({
    path: [...path, "name"],
    label,
    write: (draft, text) => rename(draft, path, text),
  });
}

/** @param {Path | Binding} binding @returns {Binding} */
function bindingOf(binding) {
  return Array.isArray(binding) ? { path: binding } : binding;
}

/** @param {Path} path */
function placeOf(path) {
  return path.map((key) => `${key}/`).join("");
}
