// Takes a side's turn: lets the server follow its standing orders, or else asks the player.

import { button, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { sleep } from "../lib/pace.js";
import { steadied, within } from "../lib/words.js";
import { Choice } from "./choice.js";
import { Curtain } from "./curtain.js";
import { showOrders } from "./flags.js";
import { handOverOldOrders, Orders, pathOf } from "./orders.js";
import { askForDrawnGuns, askForHidingPlace, askForPlace } from "./setup.js";

/**
 * @import { Sitting } from "../games.js"
 * @import { Turn } from "../table/turns.js"
 * @import { ShowdownPrompt as Prompt, ShowdownView as View, Standing } from "api"
 * @import { ShowdownScene } from "./scene.js"
 */

export class ShowdownControls {
  /** @type {View | undefined} */
  #view;
  /** @type {Record<string, Promise<unknown>>} By seat, until each is put away. */
  #briefings = {};
  /** The riders who have been let off a Horse Card, and which card that is. */
  #passing = { card: "", riders: new Set([""]) };

  /** @param {ShowdownScene} scene @param {Sitting} sitting */
  constructor(scene, sitting) {
    this.scene = scene;
    this.sitting = sitting;
    this.curtain = new Curtain(scene.map);
    scene.ours = sitting.seats;
    scene.rescaled = () => this.update();
    scene.shown = (view) => {
      this.#view = view;
      this.update();
      // At a screen of his own, a player need not wait for his first move to learn what it is for.
      const [seat, ...others] = sitting.seats();
      if (seat && !others.length && view.phase !== "over") this.#briefOnce(seat);
    };
  }

  update() {
    if (this.#view) showOrders(this.scene, this.sitting, this.#view);
  }

  /** @param {string} seat */
  #briefOnce(seat) {
    const key = `briefed:${this.sitting.id}`;
    if (this.scene.cast.plain || this.sitting.taught() || recall(key)?.includes(seat)) return;
    this.#briefings[seat] ??= this.sitting.welcomed().then(async (stillHere) => {
      if (!stillHere) return;
      await this.scene.brief(seat);
      remember(key, [...(recall(key) ?? []), seat]);
    });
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
    const { scene, sitting } = this;
    await this.#briefOnce(turn.seat);
    await handOverOldOrders(sitting, scene.board);
    const { prompt, view } = /** @type {{prompt: Prompt | null, view: View}} */ (
      await turn.ask("prompt")
    );
    if (!prompt) return;
    const curtained = prompt.secret && turn.crowded;
    turn.over.addEventListener("abort", () => this.#tidy(turn, curtained));
    // It falls for an order too: the others could tell much from when it does and when not.
    if (curtained) this.curtain.watch(turn);
    const secret = prompt.placing ? "Where a latecomer comes in" : "A hiding place";
    if (curtained) await this.curtain.fall(turn, within(this.nameOf(turn.seat)), secret);
    const standing = await this.#followOrders(turn, view, prompt);
    if (!standing) return;
    // Outside the curtain even the seat's own player sees only what all may see.
    const shown = curtained || !turn.crowded ? view : turn.view;
    if (curtained) scene.showMen(shown);
    if (prompt.hider) askForHidingPlace(scene, turn, prompt.hider, prompt.hideouts);
    else if (prompt.placing) askForPlace(scene, turn, prompt.placing);
    else if (view.phase === "setup") askForDrawnGuns(scene, turn, prompt);
    else await this.#askForMove(turn, shown, prompt, new Orders(turn, standing.orders));
    if (view.phase === "setup") scene.showMen(shown);
  }

  /** Null if they have made the move. @param {Turn} turn @param {View} view @param {Prompt} prompt @returns {Promise<Standing | null>} */
  async #followOrders(turn, { active }, { secret }) {
    if (turn.takenBack) return turn.ask("orders");
    const watched = secret && (turn.crowded || this.sitting.overlooked());
    const order = watched && active && (await turn.ask("orders")).orders[active];
    if (order && !order.stopped) {
      if (turn.crowded) await this.#confirmOrder(turn, active, order.doing);
      // An answer on the instant would tell the others that he is only waiting.
      else await sleep(1000 + Math.random() * 2500, turn.over);
    }
    const { moved, ...standing } = await turn.carryOn({ asIfChosen: watched });
    return moved ? null : standing;
  }

  /** @param {Turn} turn @param {View} view @param {Prompt} prompt @param {Orders} orders */
  async #askForMove(turn, view, prompt, orders) {
    const card = JSON.stringify([view.bound, view.decks, turn.seat]);
    if (card !== this.#passing.card || turn.takenBack) this.#passing = { card, riders: new Set() };
    const [passed, riders] = [this.#passing.riders, prompt.paths.map(({ man }) => man)];
    /** @param {string} rider */
    const stays = (rider) => (orders.standing(rider)?.kind ?? "go") !== "go";
    const unasked = () => riders.filter((rider) => !passed.has(rider) && !stays(rider));
    const anyway = (turn.takenBack || prompt.win || !passed.size) && riders[0];
    const man = view.active ?? unasked()[0] ?? anyway;
    const { scene } = this;
    if (man) return new Choice({ scene, orders, turn, view, prompt, passed, unasked }, man).begin();
    if (riders.length) return turn.playForHim("done");
    turn.offer(
      "Every horse has moved",
      button("Done", () => turn.play("done"), "primary"),
    );
  }

  /** Behind the curtain is the one place where a hidden man's order can be shown, and cancelled. @param {Turn} turn @param {string} man @param {string} doing */
  #confirmOrder(turn, man, doing) {
    return new Promise((resolve) => {
      const cancel = () => resolve(this.sitting.send(turn.seat, "DELETE", pathOf(man)));
      turn.handOver(
        `${this.nameOf(man)}: ${steadied(doing)}`,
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
}
