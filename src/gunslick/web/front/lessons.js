// The lessons, on the front page.

import { get, post } from "../lib/api.js";
import { reporting } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { keepKeys } from "../lib/memory.js";
import { fillWhenUp } from "../lib/outage.js";
import { becomeAPerson } from "../people/me.js";

/** @param {string} name */
export async function beginLesson(name) {
  await becomeAPerson();
  const { id, tokens, host_token } = await post(`lessons/${name}`);
  keepKeys(id, { tokens, host: host_token, adopted: true });
  location.hash = `#/table/${id}`;
}

/** @param {AbortSignal} left */
export function lessons(left) {
  const list = h("div", "course");
  fillWhenUp(list, left, async () => {
    const course = await get("lessons", { signal: left });
    return course.lessons.map(({ name, title, about }) =>
      button(
        [h("strong", {}, title), h("span", {}, about)],
        reporting(() => beginLesson(name)),
      ),
    );
  });
  const title = "Learn by playing";
  const heading = h("h2", {}, title, h("small", {}, " two or three minutes each"));
  return h("section", { class: "lessons", "aria-label": title }, heading, list);
}
