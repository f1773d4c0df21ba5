/** @type {import("../main.js").Page} */
export async function workshopPage(root) {
  root.replaceChildren();
}
