// What the server finds in the draft as it changes: its problems and its decks.

import { isOutage, messageOf, post } from "../lib/api.js";
import { button, fill, h, repaint, set } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { untilBack } from "../lib/outage.js";
import { counted } from "../lib/words.js";
import { PLAIN_CARDS } from "../showdown/cast.js";
import { keyOf, nameOf } from "./names.js";
import { listAt, scenarioOf } from "./paths.js";
import { sidesOf } from "./people.js";
import { coloursAt, seatsOf } from "./scenery.js";

/**
 * @import { Decks, Inspection, Finding as Problem } from "api"
 * @import { Draft } from "./paths.js"
 * @import { Canvas } from "./canvas.js"
 */

const PAUSE_MS = 200;
const PATIENCE_MS = 30_000;

export class Checks {
  #status = h("h2", { "aria-live": "polite" }, "Checking…");
  #list = h("ul");
  problems = h(
    "section",
    { class: "findings paper", "aria-label": "Problems" },
    this.#status,
    this.#list,
  );
  decks = h("section", { class: "decks paper", "aria-label": "Decks" });
  /** @type {{draft: Draft, found: Promise<Inspection>} | undefined} */
  #last;
  #watching = false;
  #waiting = false;

  /** @param {Canvas} canvas @param {(problem: Problem) => void} goTo @param {AbortSignal} left */
  constructor(canvas, goTo, left) {
    this.canvas = canvas;
    this.goTo = goTo;
    this.left = left;
    canvas.editor.addEventListener("change", () => this.#watch());
    this.#watch();
  }

  /** Throws unless the draft can be played as it is now. */
  async insist() {
    const { problems } = await this.#ask();
    this.left.throwIfAborted();
    if (problems.length) throw new Error(`Mend the town first. ${problems[0].text}`);
  }

  #ask() {
    const { draft } = this.canvas.editor;
    if (this.#last?.draft === draft) return this.#last.found;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    /** @type {Promise<Inspection>} */
    const found = post("workshop/checks", { body: { scenario: scenarioOf(draft) }, signal });
    this.#last = { draft, found };
    found.then(
      (inspection) => this.#last?.found === found && this.#show(draft, inspection),
      (error) => this.#last?.found === found && this.#fail(error),
    );
    return found;
  }

  /** One question at a time, however fast the draft changes. */
  async #watch() {
    if (this.#watching) return;
    this.#watching = true;
    set(this.problems, { "aria-busy": "true" });
    for (let draft; draft !== this.canvas.editor.draft && !this.left.aborted; ) {
      if (this.#last) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      draft = this.canvas.editor.draft;
      await this.#ask().catch(() => {});
    }
    set(this.problems, { "aria-busy": "false" });
    this.#watching = false;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#last = undefined;
    this.#head("Not checked", "unsound");
    const again = button("Try again", () => this.#watch());
    repaint(this.#list, messageOf(error), () =>
      h("li", {}, h("p", "hint", messageOf(error)), again),
    );
    this.canvas.showTrouble([]);
    fill(this.decks, h("h2", {}, "The decks"), h("p", "hint", "They come with the next check."));
    if (isOutage(error)) this.#tryAgainOnceBack();
  }

  async #tryAgainOnceBack() {
    if (this.#waiting) return;
    this.#waiting = true;
    const back = await untilBack(() => !this.#last && !this.left.aborted);
    this.#waiting = false;
    if (back) this.#watch();
  }

  /** @param {string} words @param {string} look */
  #head(words, look) {
    repaint(set(this.#status, look), words, () => words);
  }

  /** @param {Draft} draft @param {Inspection} inspection */
  #show(draft, { problems, warnings, unlisted, decks }) {
    const count = problems.length + unlisted;
    const words = count ? counted(count, "problem") : "Ready to play";
    this.#head(words, count ? "unsound" : "sound");
    /** @param {string} kind @returns {(problem: Problem) => HTMLElement} */
    const row = (kind) => (problem) =>
      h(
        "li",
        {},
        button(problem.text, () => this.goTo(problem), kind),
      );
    repaint(this.#list, [problems, warnings], () => [
      ...problems.map(row("fault")),
      ...warnings.map(row("doubt")),
    ]);
    this.canvas.showTrouble(problems.flatMap(({ at }) => (at ? [at] : [])));
    const shown = decks
      ? deckLists(draft, decks)
      : h("p", "hint", "Each man needs a name and cards.");
    fill(this.decks, h("h2", {}, "The decks"), shown);
  }
}

/** @param {Draft} draft @param {Decks} decks */
function deckLists(draft, decks) {
  const seats = seatsOf(draft);

  const men = new Map(
    sidesOf(draft).flatMap((side) =>
      listAt(draft, [...side, "men"]).map((man) => [keyOf(man), { side, name: nameOf(man) }]),
    ),
  );
  /** @param {[string, number]} card */
  const row = ([card, count]) => {
    const man = men.get(card);
    const name = h("span", {}, man?.name ?? PLAIN_CARDS.get(card));
    return h("li", {}, h("b", {}, count), man && badge(coloursAt(draft, man.side)), name);
  };
  return Object.entries(decks).map(([gang, deck]) => {
    const total = Object.values(deck).reduce((sum, count) => sum + count, 0);
    const title = h("li", "deck-of", h("b", {}, total), h("span", {}, seats[gang]?.name));
    return h("ul", seats[gang]?.hue ?? "", title, Object.entries(deck).map(row));
  });
}
