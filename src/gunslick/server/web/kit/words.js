// Small turns of phrase.

const LIST = new Intl.ListFormat("en-GB");
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const PLURAL_NAME = /^The .*[^isu]s$/;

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

/** The Doud Gang wins, but the Daltons win. @param {string[]} names @param {string} verb As it goes with several. */
export function doing(names, verb) {
  const several = names.length > 1 || PLURAL_NAME.test(names[0] ?? "");
  return `${listed(names) || "Nobody"} ${verb}${several ? "" : "s"}`;
}

/** @param {number} ms Since 1970. */
export function dateAndTime(ms) {
  return WHEN.format(ms);
}
