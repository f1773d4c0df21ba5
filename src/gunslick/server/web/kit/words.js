// Small turns of phrase.

const LIST = new Intl.ListFormat("en-GB");

/** @param {string[]} names */
export function listed(names) {
  return LIST.format(names);
}

/** @param {number} count @param {string} thing */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name as it stands in the middle of a sentence. @param {string} name */
export function within(name) {
  return name.replace(/^The /, "the ");
}
