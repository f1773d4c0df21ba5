// Takes a side's turn: by its standing orders if they say enough, or else by asking the player.

import { button, fill, h, repaint, svg } from "../lib/dom.js";
import { placed, shape } from "../lib/drawing.js";
import { recall, remember } from "../lib/memory.js";
import { sleep } from "../lib/pace.js";
import { within } from "../lib/words.js";
import { Choice } from "./choice.js";
import { Curtain } from "./curtain.js";
import { Orders } from "./orders.js";
import { askForDrawnGuns, askForHidingPlace, askForPlace } from "./setup.js";

/**
 * @import { Sitting } from "../games.js"
 * @import { Turn } from "../table/turns.js"
 * @import { ShowdownPrompt as Prompt, ShowdownView as View } from "api"
 * @import { ShowdownScene } from "./scene.js"
 */

const DOING = {
  go: "On his way",
  hold: "Holding",
  aim: "Keeping his aim",
  stay: "Staying put",
  arrived: "Arrived",
};

export class ShowdownControls {
  /** @type {View | undefined} */
  #view;
  /** The player who has just given an order needs no second curtain to have it begun. */
  #stillAlone = false;
  /** @type {Record<string, Promise<unknown>>} By seat, until each is put away. */
  #briefings = {};

  /** @param {ShowdownScene} scene @param {Sitting} sitting */
  constructor(scene, sitting) {
    this.scene = scene;
    this.sitting = sitting;
    this.curtain = new Curtain(scene.map);
    this.orders = new Orders(sitting.id, () => this.#showOrders());
    scene.ours = sitting.seats;
    scene.shown = (view) => {
      this.#view = view;
      this.#showOrders();
      // At a screen of his own, a player need not wait for his first move to learn what it is for.
      const [seat, ...others] = sitting.seats();
      if (seat && !others.length && view.phase !== "over") this.#briefOnce(seat);
    };
  }

  /** @param {string} seat */
  #briefOnce(seat) {
    const key = `briefed:${this.sitting.id}`;
    if (this.scene.cast.plain || recall(key)?.includes(seat)) return;
    this.#briefings[seat] ??= this.scene
      .brief(seat)
      .then(() => remember(key, [...(recall(key) ?? []), seat]));
    return this.#briefings[seat];
  }

  /** @param {string} outcome */
  nameOf(outcome) {
    return this.scene.cast.nameOf(outcome);
  }

  /** @param {Turn} turn */
  question(turn) {
    const { phase, deck, volley, shaken } = /** @type {View} */ (turn.view);
    const target = volley && within(this.nameOf(volley.target));
    if (phase === "card")
      return `Turn the top card of the deck of ${within(this.nameOf(deck ?? ""))}.`;
    if (phase === "roll") return `Percentage dice: ${volley?.percent} or less hits ${target}.`;
    if (phase === "nerve" && shaken) {
      const { nerve } = this.scene.cast.men[shaken];
      return `One die, for ${within(this.nameOf(shaken))}: with more than ${nerve} he breaks.`;
    }
    return phase === "wound" ? `One die, for the hit on ${target}.` : "Toss for it.";
  }

  /** @param {Turn} turn */
  async take(turn) {
    const alone = this.#stillAlone;
    const briefing = this.#briefOnce(turn.seat);
    if (briefing) await briefing;
    const { prompt, view } = /** @type {{prompt: Prompt | null, view: View}} */ (
      await turn.ask("prompt")
    );
    if (!prompt) return;
    const curtained = prompt.secret && turn.crowded;
    turn.over.addEventListener("abort", () => this.#tidy(turn, curtained));
    // It falls for an order too: the others could tell much from when it does and when not.
    if (curtained) this.curtain.watch(turn);
    const secret = prompt.placing ? "Where a latecomer comes in" : "A hiding place";
    if (curtained && !alone) await this.curtain.fall(turn, within(this.nameOf(turn.seat)), secret);
    this.orders.review(turn, view, prompt);
    if (curtained && !alone && !turn.takenBack) await this.#confirmOrder(turn, view.active ?? "");
    if (!turn.takenBack && (await this.#goesByItself(turn, view, prompt))) return;
    // Outside the curtain even the seat's own player sees only what all may see.
    const shown = curtained || !turn.crowded ? view : turn.view;
    if (curtained) this.scene.showMen(shown);
    if (prompt.hider) askForHidingPlace(this.scene, turn, prompt.hider, prompt.hideouts);
    else if (prompt.placing) askForPlace(this.scene, turn, prompt.placing);
    else if (view.phase === "setup") askForDrawnGuns(this.scene, turn, prompt);
    else this.#askForMove(turn, shown, prompt);
    if (view.phase === "setup") this.scene.showMen(shown);
  }

  /** @param {Turn} turn @param {View} view @param {Prompt} prompt */
  async #goesByItself(turn, view, prompt) {
    const nothingToChoose = turn.legal.length === 1 && !prompt.hider && !prompt.placing;
    const move = (await this.orders.move(turn, view, prompt)) ?? (nothingToChoose && turn.legal[0]);
    if (!move) return false;
    if (prompt.secret && this.sitting.overlooked()) {
      // An answer on the instant would tell the others that he is only waiting.
      await sleep(1000 + Math.random() * 2500, turn.over);
      turn.play(move);
    } else if (prompt.secret && turn.crowded)
      turn.play(move); // the table lingers, as on a choice
    else await turn.playForHim(move);
    return true;
  }

  /** @param {Turn} turn @param {View} view @param {Prompt} prompt */
  #askForMove(turn, view, prompt) {
    const riders = prompt.paths.map(({ man }) => man);
    const man = view.active ?? riders.find((rider) => !this.orders.standing(rider)) ?? riders[0];
    const { scene, orders } = this;
    const askAgain = () => {
      this.#stillAlone = true;
      this.sitting.askAgain();
      this.#stillAlone = false;
    };
    if (man) return new Choice({ scene, orders, askAgain, turn, view, prompt }, man).begin();
    turn.offer(
      "Every horse has moved",
      button("Done", () => turn.play("done"), "primary"),
    );
  }

  /** Behind the curtain is the one place where a hidden man's order can be shown, and cancelled. @param {Turn} turn @param {string} man */
  #confirmOrder(turn, man) {
    const order = this.orders.standing(man);
    if (!order) return;
    return new Promise((resolve) => {
      const cancel = () => resolve(this.orders.cancel(man));
      turn.handOver(
        `${this.nameOf(man)}: ${DOING[order.kind].toLowerCase()}`,
        h(
          "div",
          "row",
          button("Carry on", () => resolve(undefined), { class: "primary", "data-focus": true }),
          button("Cancel his order", cancel),
        ),
      );
    });
  }

  /** @param {Turn} turn @param {boolean} curtained */
  #tidy(turn, curtained) {
    const { map } = this.scene;
    map.clearAids();
    this.scene.showMen(this.#view ?? turn.view);
    if (!curtained) return;
    turn.refuse(""); // it may name the place
    this.curtain.coverTracks();
  }

  #showOrders() {
    const { roster, map, cast } = this.scene;
    const [view, seats, orders] = [this.#view, this.sitting.seats(), this.orders.all];
    if (!view) return;
    roster.claim(seats);
    const flags = [];
    for (const [id, man] of Object.entries(view.men)) {
      const ours = seats.includes(man.side) && !man.out && view.phase !== "over";
      // Where his place is not shown, a hidden man's card looks the same with an order or without.
      const veiled = ours && man.hidden && (seats.length > 1 || !man.at);
      const order = ours && !veiled ? orders[id] : undefined;
      const words = veiled
        ? seats.length > 1 && "Orders are secret"
        : order && (order.stopped === undefined ? DOING[order.kind] : "Order stopped");
      repaint(roster.orders[id], words ?? null, () =>
        words ? [h("span", {}, words), order && this.#cancelButton(id)] : [],
      );
      if (!order?.goal) continue;
      const flag = [shape("pole", "M0 0V-22"), shape("pennant", "M0-22l15 5-15 5Z")];
      const transform = placed(order.goal.to, map.pieces.unit);
      flags.push(svg("g", { class: `flag ${cast.coloursOf(id).hue}`, transform }, flag));
    }
    fill(map.orders, flags);
  }

  /** @param {string} man */
  #cancelButton(man) {
    const cancel = () => {
      this.orders.cancel(man);
      this.sitting.askAgain();
    };
    return button("Cancel", cancel, {
      "aria-label": `Cancel the order of ${within(this.nameOf(man))}`,
    });
  }
}
