/** @type {import("../main.js").Page} */
export async function padPage(root) {
  root.replaceChildren();
}
