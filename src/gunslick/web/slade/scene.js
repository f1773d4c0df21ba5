// The race on the screen: marbles on the board, and what happens to them.

import { arrow } from "../coach/arrow.js";
import { callOut } from "../lib/callout.js";
import { fill, h, repaint, set, svg } from "../lib/dom.js";
import { between, placed, shape, through } from "../lib/drawing.js";
import { sound } from "../lib/sound.js";
import { doing } from "../lib/words.js";
import { EDGE, printedBoard } from "./board.js";
import { COLOURS, Cross, SPINNER } from "./cross.js";
import { glass, marble } from "./marble.js";
import { penSigns } from "./pens.js";
import { dollars, Players } from "./players.js";
import { Spinner } from "./spinner.js";

/**
 * @import { Arrow } from "../coach/arrow.js"
 * @import { Point } from "../lib/drawing.js"
 * @import { Pace } from "../lib/pace.js"
 * @import { SladeBoard as Board, SladeView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Frame } from "../table/playback.js"
 * @import { Hole } from "./cross.js"
 * @typedef {Required<import("api").SladeEvent>} Event Each kind has only some of the facts.
 */

export class SladeScene {
  spinner = new Spinner([0, 0], SPINNER);
  /** For the controls: what lies under the marbles, and what lies over them. */
  under = svg("g");
  over = svg("g");
  #signs = svg("g");
  #lastMove = svg("g");
  #marbles = svg("g");
  #arrows = svg("g");
  #callouts = svg("g");
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Sitters | undefined} */
  #company;

  /** @param {Board} board @param {Pace} pace */
  constructor(board, pace) {
    this.board = board;
    this.pace = pace;
    this.seats = board.colours;
    this.teams = board.partners
      ? this.seats.slice(0, 2).map((seat) => [seat, board.opposite[seat]])
      : this.seats.map((seat) => [seat]);
    this.cross = new Cross(board);
    this.players = new Players(board);
    this.panel = this.players.element;
    this.drawing = svg(
      "svg",
      { class: "cross", viewBox: [-EDGE, -EDGE, 2 * EDGE, 2 * EDGE].join(" "), role: "img" },
      glass(),
      printedBoard(this.cross, board.colours),
      [this.#signs, this.spinner.element, this.#lastMove, this.under, this.#marbles],
      [this.#arrows, this.over, this.#callouts],
    );
    this.stage = h("div", "stage", this.drawing);
  }

  /** @param {string} seat */
  colours(seat) {
    return COLOURS[seat];
  }

  /** @param {Event} event */
  seatOf(event) {
    return event.seat ?? event.seats[0];
  }

  /** @param {View} view */
  headline({ turn, phase, spin }) {
    if (!turn) return { seat: null, text: "The race is over" };
    const deed = phase === "move" ? `to play a ${spin}` : "to spin";
    return { seat: turn, text: `${COLOURS[turn].name} ${deed}` };
  }

  /** @param {string[]} winners */
  verdict(winners) {
    const names = winners.map((seat) => COLOURS[seat].name);
    return `${doing(names, "win")}!`;
  }

  /** @param {Sitters} company */
  introduce(company) {
    this.#company = company;
    if (this.#frames.length) this.#showPeople();
  }

  /** @param {Frame[]} frames */
  show(frames) {
    this.#frames = frames;
    /** @type {View} */
    const view = frames[frames.length - 1].view;
    const marbles = this.seats.flatMap((colour) => [
      ...view.marbles[colour].map((hole) =>
        this.#marble(colour, hole, this.cross.at(colour, hole)),
      ),
      ...this.waitingSpots(colour, view).map((at) => this.#marble(colour, null, at)),
    ]);
    fill(this.#marbles, marbles);
    const places = this.seats.map(
      (seat) => `${seat} on ${view.marbles[seat].join(", ") || "none"}`,
    );
    set(this.drawing, { "aria-label": `The board: ${places.join("; ")}` });
    this.spinner.show(latest(frames, (event) => "spin" in event)?.spin);
    const move = latest(frames, (event) => event.kind === "move");
    fill(this.#lastMove, move && this.trace("last-move", move));
    this.#showPeople();
  }

  /** @param {string} colour @param {View} view */
  waitingSpots(colour, view) {
    return Array.from({ length: view.waiting[colour] }, (_, n) => this.cross.waitingAt(colour, n));
  }

  /** A line along the holes of a move. @param {string} kind @param {Event} move */
  trace(kind, move) {
    const line = shape(`${kind} ${COLOURS[move.owner].hue}`, through(this.#holesOf(move)));
    return set(line, { "stroke-width": this.cross.radius * 2.2 });
  }

  /** @param {Arrow[]} moves */
  showArrows(moves) {
    const size = this.cross.radius * 1.2;
    const made = moves.filter(({ event }) => event.path);
    fill(
      this.#arrows,
      made.map(({ event, good }) => arrow(this.#holesOf(event), good, size)),
    );
  }

  /** @param {Event} move */
  #holesOf({ owner, from, path }) {
    return [from ?? path[0], ...path].map((hole) => this.cross.at(owner, hole));
  }

  /** @param {Event} event @param {View} after */
  async act(event, after) {
    switch (event.kind) {
      case "opening_spin":
      case "spin":
        await this.spinner.spin(event.spin, this.pace);
        return this.pace.pause(160);
      case "move":
        return this.#move(event);
      case "shot":
      case "tough_luck":
        return this.#sendBack(event, after);
      case "pass":
        return this.#callOut("No move", event.seat, 280);
      case "first":
        return this.#callOut("Plays first", event.seat, 800);
      case "lost_turn":
        return this.#callOut("Sits out", event.seat, 800);
      case "jail_full":
        return this.#callOut("Jail full!", event.seat, 900);
      case "fine":
      case "prize":
        sound("coins");
        return this.#callOut(
          `${event.kind === "fine" ? "−" : "+"}${dollars(event.dollars)}`,
          event.seat,
          600,
        );
      case "void_six":
        sound("tough");
        return this.#shout("One 6 too many!", 1200);
      case "tie":
        return this.#shout("A tie!", 700);
      case "win":
        sound("win");
        return this.#shout(event.seats.length > 1 ? "Partners win!" : "We have a winner!", 1500);
    }
  }

  #showPeople() {
    const { view } = this.#frames[this.#frames.length - 1];
    const facts = [view, this.#company];
    repaint(this.#signs, facts, () => penSigns(this.cross, this.board, view, this.#company));
    for (const home of this.drawing.querySelectorAll(".home")) {
      home.classList.toggle("in-turn", home.getAttribute("data-colour") === view.turn);
    }
    this.players.show(this.#frames, this.#company);
  }

  /** @param {string} colour @param {Hole | null} hole @param {Point} at */
  #marble(colour, hole, at) {
    return set(marble(colour, at, this.cross.radius), {
      "data-marble": `${colour} ${hole ?? "waiting"}`,
    });
  }

  /** The marble, lifted over the others. @param {string} colour @param {Hole | null} hole */
  #pickUp(colour, hole) {
    const found = this.#marbles.querySelectorAll(`[data-marble="${colour} ${hole ?? "waiting"}"]`);
    const piece = this.#marbles.appendChild(found[found.length - 1]);
    const from =
      hole === null ? this.cross.waitingAt(colour, found.length - 1) : this.cross.at(colour, hole);
    return { piece, from };
  }

  /** @param {Event} move */
  async #move(move) {
    const { piece, from } = this.#pickUp(move.owner, move.from);
    const stops = [from, ...move.path.map((hole) => this.cross.at(move.owner, hole))];
    fill(this.#lastMove);
    for (let hop = 1; hop < stops.length && piece.isConnected; hop++) {
      await this.#hop(piece, stops[hop - 1], stops[hop], move.from === null ? 320 : 95);
      if (!this.pace.skipping) sound("clack");
    }
    await this.pace.pause(100);
  }

  /** @param {Event} event @param {View} after */
  async #sendBack({ kind, victim, hole }, after) {
    const { piece, from } = this.#pickUp(victim, hole);
    sound(kind === "shot" ? "shot" : "tough");
    const pen = this.cross.waitingAt(victim, after.waiting[victim] - 1);
    await Promise.all([
      this.#shout(kind === "shot" ? "Bang!" : "Tough Luck!", 1000),
      this.#hop(piece, from, pen, 700),
    ]);
  }

  /** @param {Element} piece @param {Point} from @param {Point} to @param {number} ms */
  #hop(piece, from, to, ms) {
    return this.pace.animate(ms, (share) => {
      const lift = 1 + Math.sin(share * Math.PI) * Math.min(0.8, ms / 450);
      set(piece, { transform: placed(between(from, to, share), this.cross.radius * lift) });
    });
  }

  /** @param {string} text @param {string} colour @param {number} ms */
  #callOut(text, colour, ms) {
    const { at, side } = this.cross.pen(colour);
    return callOut(this.#callouts, this.pace, {
      text,
      at: [at[0], at[1] + side * 0.32],
      size: 0.6,
      ms,
    });
  }

  /** @param {string} text @param {number} ms */
  #shout(text, ms) {
    return callOut(this.#callouts, this.pace, { text, at: [0, 0], size: 1.35, ms, kind: "loud" });
  }
}

/** @param {Frame[]} frames @param {(event: Event) => boolean} wanted */
function latest(frames, wanted) {
  /** @param {Frame} frame */
  const found = (frame) => /** @type {Event[]} */ (frame.events).find(wanted);
  const frame = frames.findLast(found);
  return frame && found(frame);
}
