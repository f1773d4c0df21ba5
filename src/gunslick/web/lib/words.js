// Small turns of phrase.

const LIST = new Intl.ListFormat("en-GB");
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const TURNING = /[\u202a-\u202e\u2066-\u2069]/g;
// The blocks that Unicode keeps for scripts written from the right, and the mark that acts like one.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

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

/** Red wins, but Red and Green win. Only for names that are known to be singular. @param {string[]} names @param {string} verb */
export function doing(names, verb) {
  return `${listed(names) || "Nobody"} ${verb}${names.length > 1 ? "" : "s"}`;
}

/** With no verb, as nothing tells whether a side's name is one or many. @param {string} [side] */
export function victory(side) {
  return side ? `Victory for ${within(side)}` : "Nobody wins";
}

/** A user's name, fenced in so that it cannot turn the words round it. @param {string} name */
export function isolated(name) {
  const plain = name.replace(TURNING, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** The same for a sentence of the server's, in which only names are written from the right. @param {string} sentence */
export function steadied(sentence) {
  const letter = RIGHT_TO_LEFT.source;
  const name = new RegExp(`${letter}(?:[ \\u200c\\u200d]*${letter})*`, "gu");
  return sentence.replace(TURNING, "").replace(name, isolated);
}

/** @param {number} ms Since 1970. */
export function dateAndTime(ms) {
  return WHEN.format(ms);
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  const [whole, minutes] = [Math.ceil(seconds), Math.floor(Math.ceil(seconds) / 60)];
  if (minutes < 60) return `${minutes}:${String(whole % 60).padStart(2, "0")} left`;
  const hours = Math.round(minutes / 60);
  return `${hours < 48 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day")} left`;
}
