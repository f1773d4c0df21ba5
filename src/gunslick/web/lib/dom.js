// Building pages. Strings only ever become text nodes, so users' names cannot become markup.

import "./double-press.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Child | Child[]} Children
 * @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value
 * @typedef {string | Record<string, Value>} Attributes A string stands for the class.
 */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Children[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Children[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes */
export function set(element, attributes) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/** @template {Element} E @param {E} element @param {Children[]} children */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Fill anew only if the facts have changed, so that a button is not replaced under a finger.
 * @param {Element} element @param {unknown} facts @param {() => Children} build
 */
export function repaint(element, facts, build) {
  const key = JSON.stringify(facts);
  if (painted.get(element) !== key) fill(element, build());
  painted.set(element, key);
}

/** @param {Children} label @param {() => unknown} onclick @param {Attributes} attributes */
export function button(label, onclick, attributes = {}) {
  return set(h("button", { type: "button", onclick: () => onclick() }, label), attributes);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  const tick = control.matches("[type=checkbox]");
  const parts = [h("span", {}, label), control];
  return h("label", tick ? "tick" : "field", tick ? parts.reverse() : parts);
}

/** @param {Record<string, string>} choices @param {string} value @param {Attributes} attributes */
export function select(choices, value, attributes = {}) {
  const options = Object.entries(choices).map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label),
  );
  return h("select", attributes, options);
}

/** A form that stays on the page. @param {() => unknown} submit @param {Children[]} children */
export function form(submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, ...children);
}

/** @template T @param {number} count @param {(index: number) => T} make */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
