// "Is it fair?": a study of the draft, shown as it grows.

import { request, wasCalledOff } from "../lib/api.js";
import { button, field, fill, h, select, set, svg } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { showProblem } from "../lib/outage.js";
import { same, scenarioOf } from "./paths.js";
import { seatsOf } from "./scenery.js";

/**
 * @import { Colours } from "../lib/icons.js"
 * @import { Checks } from "./checks.js"
 * @import { Balance, StudyNews as News, Share } from "api"
 * @import { Draft } from "./paths.js"
 * @import { Canvas } from "./canvas.js"
 */

const SIZES = [1000, 10_000, 100_000];
const USUAL_SIZE = 10_000;
const LONGEST_SILENCE_MS = 45_000; // the server repeats its last line far more often
const ABOUT = "Deputies play every side. People may find plans that deputies miss.";
const COMPILING = "The first study compiles the rules. That takes about a minute, once.";
/** @type {Record<string, string>} */
const LOOKS = { fair: "sound", clear: "unsound", lopsided: "unsound" };

export class Fairness {
  #size = select(Object.fromEntries(SIZES.map((n) => [n, written(n)])), String(USUAL_SIZE));
  #status = h("p", { class: "hint", role: "status" }, ABOUT);
  #bar = h("progress", { hidden: true, "aria-label": "Games played" });
  #stale = h("p", { class: "caution", hidden: true }, "This is of an older draft.");
  #result = h("div", "stack");
  #switch = button("Run a study", () => (this.#running ? this.#running.abort() : this.run()));
  /** @type {AbortController | undefined} */
  #running;
  /** @type {{draft: Draft, balance: Balance} | undefined} */
  #found;
  #inSight = false;
  /** The id of the draft that all this is about. */
  #town;

  /** @param {Canvas} canvas @param {Checks} checks @param {AbortSignal} left */
  constructor(canvas, checks, left) {
    this.canvas = canvas;
    this.checks = checks;
    this.#town = canvas.editor.version.origin.id;
    const controls = h("div", "row link", field("Games", this.#size), this.#switch);
    this.element = h("div", "stack", controls, this.#bar, this.#status, this.#stale, this.#result);
    canvas.editor.addEventListener("change", () => this.#compare());
    left.addEventListener("abort", () => this.#running?.abort());
  }

  /** The heat map lies over the town only while this page is open. @param {boolean} inSight */
  showHeat(inSight) {
    this.#inSight = inSight;
    this.canvas.showHeat(inSight ? this.#found?.balance.heat : undefined);
  }

  async run() {
    if (this.#running) return;
    const town = this.#town;
    this.#running = new AbortController();
    const { signal } = this.#running;
    fill(this.#switch, "Stop");
    set(this.#bar, { hidden: false, value: null });
    this.#say("Starting…");
    try {
      await this.checks.insist();
      await this.#follow(Number(this.#size.value), signal);
    } catch (error) {
      if (this.#town !== town) this.#say(ABOUT);
      else if (wasCalledOff(error)) this.#say("Stopped.");
      else showProblem(set(this.#status, "problem"), error);
    }
    this.#running = undefined;
    fill(this.#switch, "Run a study");
    set(this.#bar, { hidden: true });
  }

  /** @param {number} games @param {AbortSignal} signal */
  async #follow(games, signal) {
    const { draft } = this.canvas.editor;
    const body = { scenario: scenarioOf(draft), games };
    const response = await request("POST", "workshop/studies", { body, signal });

    /** @type {HTMLElement[]} */
    let cautions = [];
    for await (const news of newsOf(response, signal)) {
      const { compiling, balance, finished, detail } = news;
      if (detail) throw new Error(detail);
      if (news.cautions) cautions = news.cautions.map((text) => h("p", "caution", text));
      if (compiling) this.#say(COMPILING);
      if (!balance) continue;
      signal.throwIfAborted();
      this.#say(finished ? ABOUT : "Playing…");
      set(this.#bar, { value: balance.games, max: games });
      this.#found = { draft, balance };
      fill(this.#result, cautions, report(balance, seatsOf(draft)));
      this.#compare();
      if (finished) return;
    }
    throw new Error("The study broke off. Run it again.");
  }

  #compare() {
    const { id } = this.canvas.editor.version.origin;
    if (id !== this.#town) this.#forget(id);
    set(this.#stale, { hidden: !this.#found || same(this.#found.draft, this.canvas.editor.draft) });
    this.showHeat(this.#inSight);
  }

  /** What was found says nothing of another town. @param {string} town */
  #forget(town) {
    this.#town = town;
    this.#running?.abort();
    this.#found = undefined;
    fill(this.#result);
    this.#say(ABOUT);
  }

  /** @param {string} words */
  #say(words) {
    if (this.#status.textContent !== words) fill(set(this.#status, "hint"), words);
  }
}

/** @param {Response} response @param {AbortSignal} signal @returns {AsyncGenerator<News>} */
async function* newsOf(response, signal) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const watchdog = setTimeout(() => reader.cancel(), LONGEST_SILENCE_MS);
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    clearTimeout(watchdog);
    signal.throwIfAborted();
    if (value === undefined) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @param {Balance} balance @param {Record<string, Colours>} seats */
function report({ games, verdict, wins, endings }, seats) {
  const key = [0, 1, 2, 3, 4].map((x) =>
    svg("rect", { class: `heat-${x}`, x, width: 1, height: 1 }),
  );
  return [
    h("p", `verdict ${LOOKS[verdict.grade] ?? ""}`, verdict.headline),
    ...verdict.remarks.map((remark) => h("p", "hint", remark)),
    shares(`Wins in ${written(games)} games, with 95% intervals`, wins, seats),
    shares("How they ended", endings, {}),
    h(
      "p",
      "hint heat-key",
      "On the map, where men fell: few",
      svg("svg", { viewBox: "0 0 5 1", "aria-hidden": "true" }, key),
      "many",
    ),
  ];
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
function written(count) {
  return count.toLocaleString("en");
}
