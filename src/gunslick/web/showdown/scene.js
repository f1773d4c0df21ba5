// The showdown on the screen: the map, the cards and the roster.

import { arrow } from "../coach/arrow.js";
import { fill, h, svg } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { victory, within } from "../lib/words.js";
import { openBriefing } from "./briefing.js";
import { Cards } from "./cards.js";
import { Cast } from "./cast.js";
import { Effects } from "./effects.js";
import { TownMap } from "./map.js";
import { Roster } from "./roster.js";
import { Score } from "./score.js";

/**
 * @import { Arrow } from "../coach/arrow.js"
 * @import { Pace } from "../lib/pace.js"
 * @import { ShowdownBoard as Board, ShowdownView as View } from "api"
 * @import { Sitters } from "../table/people.js"
 * @import { Frame } from "../table/playback.js"
 * @import { Event } from "./effects.js"
 */

/** @type {Record<string, string>} */
const CHANCE = {
  deck: "Chance picks the first deck",
  card: "The next card is drawn",
  roll: "The volley is rolled for",
  wound: "The wound is rolled for",
  nerve: "A man's nerve is tested",
  over: "The showdown is over",
};

const RECENT_PLIES = 12;

export class ShowdownScene {
  /** Called whenever another view is shown. @type {(view: View) => void} */
  shown = () => {};
  rescaled = () => {};
  /** Those played at this screen. @type {() => string[]} */
  ours = () => [];
  #inTurn = "";
  #arrows = svg("g");
  /** @type {View["men"]} */
  #men = {};
  /** @type {Arrow[]} */
  #moves = [];
  /** @type {View | undefined} The last that events were played towards. */
  #played;

  /** @param {Board} board @param {Pace} pace */
  constructor(board, pace) {
    this.board = board;
    this.title = board.name;
    this.pace = pace;
    this.cast = new Cast(board);
    this.seats = Object.keys(this.cast.sides);
    this.teams = this.seats.map((seat) => [seat]);
    this.map = new TownMap(board, this.cast);
    this.map.effects.before(this.#arrows);
    this.map.rescaled = () => {
      this.showArrows(this.#moves);
      this.rescaled();
    };
    this.effects = new Effects(this.map, pace, board.walls);
    this.cards = new Cards(board, this.cast);
    this.roster = new Roster(this.cast);
    this.stage = this.map.element;
    this.strip = this.cards.strip;
    this.score = new Score(board, this.cast, () => this.brief());
    this.strip.append(this.score.element);
    const attributes = { class: "panel", "aria-label": "Men and decks", tabindex: 0 };
    this.panel = h("section", attributes, this.roster.elements, this.cards.decks);
  }

  /** @param {string} seat */
  colours(seat) {
    return this.cast.sides[seat];
  }

  /** A spectator may read any side's. @param {string} [side] Without it, that of whoever has the screen. */
  brief(side) {
    const mine = this.ours().length ? this.ours() : this.seats;
    const whose = side ?? (mine.includes(this.#inTurn) ? this.#inTurn : mine[0]);
    const advised = this.ours().length ? [whose] : this.seats;
    return openBriefing(this.board, this.cast, this.score, whose, advised);
  }

  outcome() {
    return this.score.outcome();
  }

  /** @param {Event} event */
  seatOf(event) {
    return this.cast.men[event.man]?.side ?? event.side ?? event.winner ?? undefined;
  }

  /** @param {View} view */
  headline({ phase, turn, active, firer, shaken }) {
    const thrower = phase === "nerve" ? shaken : (firer ?? active);
    if (!turn) return { seat: thrower && this.cast.men[thrower].side, text: CHANCE[phase] };
    const side = this.cast.nameOf(turn);
    const man = active && `${this.cast.nameOf(active)}'s card`;
    const text =
      phase === "setup" ? `Setting up: ${within(side)}` : man || `Horse Card: ${within(side)}`;
    return { seat: turn, text };
  }

  /** @param {string[]} winners */
  verdict([winner]) {
    return `${victory(winner && this.cast.nameOf(winner))}!`;
  }

  /** @param {Sitters} company */
  introduce(company) {
    this.roster.introduce(company);
  }

  /** @param {Frame[]} frames */
  show(frames) {
    const { view } = frames[frames.length - 1];
    /** @param {Frame} frame */
    const cardOf = (frame) =>
      /** @type {Event[]} */ (frame.events).find(({ kind }) => kind === "card");
    const lastDraw = frames.findLast(cardOf);
    this.cards.show(view, lastDraw && cardOf(lastDraw));
    this.score.show(frames);
    this.#inTurn = view.turn ?? this.#inTurn;
    this.showMen(view);
    if (view !== this.#played) this.#cutToTheAction(frames);
    this.#played = undefined;
    this.shown(view);
  }

  /** After a jump: to the man in turn, or else to whoever did something last. @param {Frame[]} frames */
  #cutToTheAction(frames) {
    const { active, firer, volley } = /** @type {View} */ (frames[frames.length - 1].view);
    const recent = /** @type {Event[]} */ (
      frames.slice(-RECENT_PLIES).flatMap(({ events }) => events)
    );
    const last = recent.findLast(({ man }) => this.map.pieces.find(man));
    const subject =
      this.map.subject(firer ?? active, [volley?.target]) ??
      this.map.subject(last?.man, [last?.target]);
    if (subject) this.map.director.frame(subject);
  }

  /** Also for a view that holds a secret, while its owner has the screen. @param {View} view */
  showMen(view) {
    this.map.show(view);
    this.roster.show(view);
    this.#men = view.men;
  }

  /** @param {Arrow[]} moves */
  showArrows(moves) {
    this.#moves = moves;
    const arrows = moves.map(({ event, good }) => {
      if (!event) return null;
      const named = [event.man, event.target ?? event.named].map((man) => this.#men[man]?.at);
      const points = event.path ?? (event.at ? [event.at] : named.filter(Boolean));
      return points.length > 0 && arrow(points, good, 14 * this.map.pixel);
    });
    fill(this.#arrows, arrows);
  }

  /** @param {Event} event @param {View} after */
  async act(event, after) {
    this.#played = after;
    switch (event.kind) {
      case "card":
        sound("card");
        await this.cards.turnOver(event, this.pace);
        return this.pace.pause(110);
      case "bound":
        return this.effects.announce(`Bound ${event.bound} of ${after.bounds}`, 900);
      case "posse":
        return this.effects.announce("A posse is coming!", 1400);
      case "revealed":
      case "arrive":
        // He is not on the map until the view after this.
        this.showMen(after);
        return this.effects.play(event, after);
      case "score":
        this.score.add(event.side, event.points);
        sound("score");
        return this.effects.announce(`+${event.points} ${this.cast.nameOf(event.side)}`, 900, 22);
      case "end":
        this.showMen(after);
        sound("win");
        return this.effects.announce(event.winner ? "We have a winner!" : "Nobody wins", 1500);
      default:
        return this.effects.play(event, after);
    }
  }
}
