// The pages beside the map, one open at a time.

import { button, h, set } from "../lib/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs {
  /** @param {Record<string, HTMLElement>} pages By their titles. @param {(title: string) => void} opened */
  constructor(pages, opened) {
    this.opened = opened;
    this.titles = Object.keys(pages);
    this.current = this.titles[0];
    this.buttons = this.titles.map((title) =>
      button(title, () => this.open(title), { role: "tab", "aria-controls": `desk-${title}` }),
    );
    this.pages = this.titles.map((title) =>
      h("div", { id: `desk-${title}`, role: "tabpanel", "aria-label": title }, pages[title]),
    );
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      if (!(key in STEPS)) return;
      const { length } = this.titles;
      const next = (this.titles.indexOf(this.current) + STEPS[key] + length) % length;
      this.open(this.titles[next]);
      this.buttons[next].focus();
    };
    const list = h("div", { role: "tablist", onkeydown }, this.buttons);
    this.element = h("section", { class: "folder paper", "aria-label": "Desk" }, list, this.pages);
    this.open(this.current);
  }

  /** @param {string} title */
  open(title) {
    this.current = title;
    for (const [n, each] of this.titles.entries()) {
      const open = each === title;
      set(this.buttons[n], { "aria-selected": String(open), tabindex: open ? 0 : -1 });
      set(this.pages[n], { hidden: !open });
    }
    this.opened(title);
  }
}
