// "Is it fair?": a study of the draft, shown as it grows.

import { request, wasCalledOff } from "../lib/api.js";
import { button, field, fill, h, select, set } from "../lib/dom.js";
import { showProblem } from "../lib/outage.js";
import { findings, written } from "./findings.js";
import { same, scenarioOf, setAt } from "./paths.js";
import { seatsOf } from "./scenery.js";

/**
 * @import { Checks } from "./checks.js"
 * @import { CardOffer, StudyNews as News } from "api"
 * @import { Draft } from "./paths.js"
 * @import { Canvas } from "./canvas.js"
 */

const SIZES = [1000, 10_000, 100_000];
const USUAL_SIZE = 10_000;
const LONGEST_SILENCE_MS = 45_000; // the server repeats its last line far more often
const ABOUT = "Deputies play it, then the styles and the marshal's plans. People may find others.";
const COMPILING = "The first study compiles the rules. That takes a few minutes, once.";

export class Fairness {
  #size = select(Object.fromEntries(SIZES.map((n) => [n, written(n)])), String(USUAL_SIZE));
  #status = h("p", { class: "hint", role: "status" }, ABOUT);
  #bar = h("progress", { hidden: true, "aria-label": "Games played" });
  #stale = h("p", { class: "caution", hidden: true }, "This is of an older draft.");
  #result = h("div", "stack");
  #switch = button("Run a study", () => (this.#running ? this.#running.abort() : this.run()));
  /** @type {AbortController | undefined} */
  #running;
  /** @type {(News & {draft: Draft}) | undefined} */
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
    this.canvas.showHeat(inSight ? this.#found?.balance?.heat : undefined);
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
    const body = { scenario: scenarioOf(draft), games, thorough: true };
    const response = await request("POST", "workshop/studies", { body, signal });

    /** @type {News} */
    let found = {};
    for await (const news of newsOf(response, signal)) {
      if (news.detail) throw new Error(news.detail);
      found = { ...found, ...news };
      signal.throwIfAborted();
      if (news.compiling) this.#say(COMPILING);
      if (!found.balance || news.compiling) continue;
      this.#say(news.finished ? ABOUT : (found.stage ?? "Playing…"));
      set(this.#bar, { value: found.stage ? null : found.balance.games, max: games });
      this.#found = { ...found, draft };
      fill(this.#result, ...findings(found, seatsOf(draft), (offer) => this.#accept(offer)));
      this.#compare();
      if (news.finished) return;
    }
    throw new Error("The study broke off. Run it again.");
  }

  /** It is one step, which Undo takes back. @param {CardOffer} offer */
  #accept({ changes }) {
    this.canvas.editor.change((draft) => {
      for (const { path, after } of changes) setAt(draft, path, after);
    });
    this.#say("The cards are dealt. Run the study again to see what they do.");
  }

  #compare() {
    const { id } = this.canvas.editor.version.origin;
    if (id !== this.#town) this.#forget(id);
    const fresh = !this.#found || same(this.#found.draft, this.canvas.editor.draft);
    set(this.#stale, { hidden: fresh });
    for (const deal of this.#result.querySelectorAll(".deal")) set(deal, { disabled: !fresh });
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
