// What a study has found so far, as the Balance page shows it.

import { button, h, svg } from "../lib/dom.js";
import { badge } from "../lib/icons.js";

/**
 * @import { Colours } from "../lib/icons.js"
 * @import { Balance, CardOffer, StudyNews as News, Share, Way } from "api"
 * @typedef {Record<string, Colours>} Seats
 */

/** @type {Record<string, string>} */
const LOOKS = { fair: "sound", clear: "unsound", lopsided: "unsound" };
/** @type {Record<string, string>} */
const WAYS = {
  hothead: "Hothead",
  camper: "Camper",
  sheff: "She'ff",
  waiting: "Lies in wait",
  nothing: "Sits still",
};
const NOTHING_DULL = "No dull plan pays, and every side has something to do.";

/** @param {News} found @param {Seats} seats @param {(offer: CardOffer) => void} accept */
export function findings({ cautions, balance, marshals, ways, remarks, offers }, seats, accept) {
  if (!balance) return [];
  const key = [0, 1, 2, 3, 4].map((x) =>
    svg("rect", { class: `heat-${x}`, x, width: 1, height: 1 }),
  );
  /** @param {CardOffer} offer */
  const offered = (offer) => [
    h("p", {}, offer.text),
    button(`Deal the cards for ${offer.between}`, () => accept(offer), "deal"),
  ];
  return [
    cautions?.map((text) => h("p", "caution", text)),
    h("p", `verdict ${LOOKS[balance.verdict.grade] ?? ""}`, balance.verdict.headline),
    balance.verdict.remarks.map((remark) => h("p", "hint", remark)),
    remarks?.map((text) => h("p", "caution", text)),
    marshals && !remarks?.length && h("p", {}, NOTHING_DULL),
    offers?.flatMap(offered),
    shares(`Wins in ${written(balance.games)} games, with 95% intervals`, balance.wins, seats),
    marshals && [
      shares("Wins by the marshal's plans", marshals.wins, seats),
      h("p", "hint", marshals.verdict.headline),
    ],
    liveliness(balance, marshals),
    ways && otherWays(ways, balance.wins),
    shares("How they ended", balance.endings, {}),
    h(
      "p",
      "hint heat-key",
      "On the map, where men fell: few",
      svg("svg", { viewBox: "0 0 5 1", "aria-hidden": "true" }, key),
      "many",
    ),
  ];
}

/** @param {Balance} deputies @param {Balance} [marshals] */
function liveliness(deputies, marshals) {
  const studies = marshals ? [deputies, marshals] : [deputies];
  const rows = deputies.liveliness.map(({ name }, n) => [
    name,
    ...studies.map((study) => study.liveliness[n].text),
  ]);
  return figures("Liveliness", ["Deputies", "Marshals"].slice(0, studies.length), rows);
}

/** @param {Way[]} ways @param {Share[]} sides */
function otherWays(ways, sides) {
  return sides.map(({ id, name }) => {
    const rows = ways
      .filter(({ side }) => side === id)
      .map(({ way, wins, gain, margin }) => [
        WAYS[way] ?? way,
        `${Math.round(100 * wins)}%`,
        `${gain < 0 ? "−" : "+"}${Math.round(100 * Math.abs(gain))} ± ${Math.ceil(100 * margin)}`,
      ]);
    return rows.length > 0 && figures(`${name}, played otherwise`, ["Wins", "Gain"], rows);
  });
}

/** @param {string} title @param {string[]} columns @param {string[][]} rows Each has a heading. */
function figures(title, columns, rows) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  const body = rows.map(([heading, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const head = h("thead", {}, h("tr", {}, h("td"), headings));
  return h("table", "outcomes tabled", h("caption", {}, title), head, h("tbody", {}, body));
}

/** @param {string} title @param {Share[]} rows @param {Record<string, Colours>} seats */
function shares(title, rows, seats) {
  /** @param {Share} share */
  const row = ({ id, name, value, low, high }) => {
    const colours = Object.hasOwn(seats, id) ? seats[id] : undefined;
    const bar = svg(
      "svg",
      {
        class: "share-bar",
        viewBox: "0 0 1 1",
        preserveAspectRatio: "none",
        "aria-hidden": "true",
      },
      svg("rect", { width: value, height: 1 }),
      svg("rect", { class: "interval", x: low, y: 0.3, width: high - low, height: 0.4 }),
    );
    return h(
      "tr",
      colours?.hue ?? "hue-none",
      h("th", { scope: "row" }, colours && badge(colours), name, bar),
      h(
        "td",
        {},
        h("b", {}, `${percent(value)}%`),
        h("small", {}, `${percent(low)} to ${percent(high)}`),
      ),
    );
  };
  return h("table", "outcomes", h("caption", {}, title), h("tbody", {}, rows.map(row)));
}

/** @param {number} share */
function percent(share) {
  return (share * 100).toFixed(1);
}

/** @param {number} count */
export function written(count) {
  return count.toLocaleString("en");
}
