// The map: the town and its pieces under a camera, with layers for aids and a few tools.

import { fill, h, set, svg } from "../lib/dom.js";
import { placed, shape, through } from "../lib/drawing.js";
import { iconButton } from "../lib/icons.js";
import { changeSettings, settings } from "../lib/memory.js";
import { Camera } from "./camera.js";
import { Director } from "./director.js";
import { crosshairShape, followKeys, followPointers, zoomButtons } from "./gestures.js";
import { MARGIN_PX, Pieces } from "./pieces.js";
import { Ruler } from "./ruler.js";
import { Town } from "./town.js";

/**
 * @import { Children } from "../lib/dom.js"
 * @import { Point } from "../lib/drawing.js"
 * @import { Icon } from "../lib/icons.js"
 * @import { Cast } from "./cast.js"
 * @import { Subject } from "./framing.js"
 * @import { Hand } from "./gestures.js"
 * @import { ShowdownBoard as Board, ShowdownView as View } from "api"
 */

const KEYS = "Arrow keys move the crosshair, Enter picks the spot, plus and minus zoom.";

export class TownMap {
  /** Layers, from the ground up. */
  reach = svg("g");
  route = svg("g");
  orders = svg("g");
  effects = svg("g");
  /** @type {Hand | undefined} Who takes the player's pointing and picking. */
  hand;
  /** @type {Point | undefined} The man in turn: where the crosshair and the ruler start. */
  origin;
  /** Lifts every roof, whatever the tool says. */
  searching = false;
  /** Called when all that is sized in pixels must be drawn again. */
  rescaled = () => {};
  #marks = svg("g");
  #underfoot = svg("g");
  /** @type {() => Children} */
  #drawMarks = () => null;
  /** @type {() => Children} */
  #drawUnderfoot = () => null;
  #shade = svg("g", "shade");
  #crosshair = crosshairShape();
  #readout = h("p", { class: "readout", role: "status" });
  #tools = { roofs: false, ruler: false, sight: settings().sight };
  /** @type {Point | undefined} */
  #keysAt;
  /** @type {Point | null} */
  #pointedAt = null;
  /** @type {View | undefined} */
  #view;
  /** The ruler was in use when the turn came, and is put away once it is laid. */
  #lastMeasure = false;
  #rulerButton = this.#toggle("ruler", "Ruler", (on) => {
    this.#lastMeasure = false;
    this.ruler.reset();
    fill(this.route);
    this.say(on ? "Pick two spots to measure between them." : "");
  });

  /** @param {Board} board @param {Cast} cast */
  constructor(board, cast) {
    this.town = new Town(board);
    this.pieces = new Pieces(cast, this.town);
    this.ruler = new Ruler(this);
    const drawing = svg(
      "svg",
      { class: "map", role: "application", tabindex: 0, "aria-label": `The town. ${KEYS}` },
      [this.reach, this.orders, this.route],
      [
        this.#underfoot,
        this.pieces.element,
        this.#marks,
        this.ruler.element,
        this.effects,
        this.#crosshair,
      ],
    );
    // On sheets of their own, the town's textures are not painted again whenever a man moves.
    const beneath = [this.town.ground, this.#shade, this.town.roofs].map((part) =>
      svg("svg", { "aria-hidden": "true" }, part),
    );
    const redraw = () => {
      if (this.#view) this.show(this.#view);
      this.rescaled();
    };
    this.camera = new Camera(drawing, beneath, board.table, redraw, MARGIN_PX);
    this.director = new Director(this.camera);
    this.viewport = h("div", "viewport", beneath, drawing, this.#readout, this.director.element);
    this.element = h("div", "stage", this.viewport, this.#toolbar());
    const hand = { point: this.#point.bind(this), pick: this.#pick.bind(this) };
    followPointers(this.camera, hand);
    followKeys(this.camera, hand, {
      at: () => this.#crosshairAt,
      move: (to) => this.#moveCrosshair(to),
    });
  }

  /** One pixel of the screen, in inches. */
  get pixel() {
    return 1 / this.camera.scale;
  }

  get #crosshairAt() {
    return this.#keysAt ?? this.origin ?? this.camera.middle;
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    // A tag at the picture's edge would be left behind by the player's own panning.
    const origin = this.camera.steered ? undefined : this.origin;
    this.pieces.show(view, this.pixel, this.camera.window, origin);
    this.mark(this.#drawMarks);
    this.markUnderfoot(this.#drawUnderfoot);
    this.#moveCrosshair(this.#keysAt);
    this.#openRoofs();
  }

  /** Marks over the pieces, drawn again whenever those are. @param {() => Children} draw */
  mark(draw) {
    this.#drawMarks = draw;
    fill(this.#marks, draw());
  }

  /** The same, but under the pieces and their tags. @param {() => Children} draw */
  markUnderfoot(draw) {
    this.#drawUnderfoot = draw;
    fill(this.#underfoot, draw());
  }

  /** @param {Pieces["stakes"]} stakes */
  showStakes(stakes) {
    this.pieces.stakes = stakes;
    if (this.#view) this.show(this.#view);
  }

  /**
   * What there is to see of a man and these others; nothing if he is not on the map.
   * @param {string | null | undefined} id @param {(string | null | undefined)[]} others @returns {Subject | undefined}
   */
  subject(id, others = []) {
    const { pieces } = this;
    const man = pieces.find(id)?.at;
    const laden = pieces.all.filter(({ things }) =>
      things.some((each) => each.startsWith("loot:")),
    );
    return (
      man && {
        man,
        others: others.flatMap((other) => pieces.find(other) ?? []).map(({ at }) => at),
        pieces: pieces.all.map(({ at }) => at),
        loot: laden.map(({ at }) => at),
        tense: Object.values(this.#view?.men ?? {}).some(({ wanted, wounds }) => wanted || wounds),
      }
    );
  }

  /** Darken all but these outlines. @param {Point[][]} seen */
  shadeAllBut(seen) {
    const d = this.town.outline + seen.map((outline) => `${through(outline)}Z`).join("");
    fill(this.#shade, seen.length > 0 && shape("", d));
  }

  /** Words about what is pointed at. @param {string} words @param {string | null} [caution] */
  say(words, caution) {
    fill(this.#readout, words, caution && h("strong", {}, ` ${caution}`));
  }

  /** Take away all that one player's turn put on the map. */
  clearAids() {
    for (const layer of [this.#shade, this.reach, this.route, this.#readout]) fill(layer);
    this.#drawMarks = this.#drawUnderfoot = () => null;
    // Or it would take the pick that is meant for the next man.
    if (this.ruler.measuring && !this.hand) this.#lastMeasure = true;
    else this.#putRulerAway();
    this.hand = this.origin = undefined;
    this.searching = false;
    this.#pointedAt = null;
    this.#keysAt = undefined;
    this.showStakes({ odds: {}, guns: [] });
  }

  #putRulerAway() {
    this.#tools.ruler = this.#lastMeasure = false;
    this.ruler.reset();
    set(this.#rulerButton, { "aria-pressed": "false" });
  }

  /** While nobody is asked, a piece still tells its name and its state. @param {Point | null} at */
  #describe(at) {
    this.say((at && this.pieces.under(at)?.words) ?? "");
  }

  /** @param {Point | null} at */
  #point(at) {
    this.#pointedAt = at;
    this.#openRoofs();
    const hand = this.#tools.ruler ? this.ruler : this.hand;
    if (hand) hand.point(at);
    else this.#describe(at);
  }

  /** @param {Point} at @param {boolean} pointedFirst */
  #pick(at, pointedFirst) {
    this.#pointedAt = at;
    this.#openRoofs();
    if (this.#tools.ruler) this.ruler.pick(at);
    else if (this.hand) this.hand.pick(at, pointedFirst);
    else this.#describe(at);
    if (this.#lastMeasure) this.#putRulerAway();
  }

  /** @param {Point | undefined} to */
  #moveCrosshair(to) {
    this.#keysAt = to;
    set(this.#crosshair, { transform: placed(this.#crosshairAt, this.pixel) });
  }

  #openRoofs() {
    if (!this.#view) return;
    const { men, loot } = this.#view;
    const things = [...Object.values(men), ...Object.values(loot)];
    const spots = [...things.map(({ at }) => at), this.#pointedAt];
    this.town.open(this.#tools.roofs || this.searching ? "all" : spots.filter((at) => at !== null));
  }

  #toolbar() {
    const { camera } = this;
    const hideShade = () => this.#shade.classList.toggle("off", !this.#tools.sight);
    hideShade();
    return h(
      "div",
      { class: "tools", role: "group", "aria-label": "Map tools" },
      zoomButtons(camera, () => this.origin),
      this.#toggle("roofs", "Roofs", () => this.#openRoofs()),
      this.#toggle("sight", "Sight", (sight) => {
        changeSettings({ sight });
        hideShade();
      }),
      this.#rulerButton,
    );
  }

  /** @param {Icon & ("roofs" | "ruler" | "sight")} tool @param {string} label @param {(on: boolean) => void} changed */
  #toggle(tool, label, changed) {
    const toggle = iconButton(tool, label, () => {
      this.#tools[tool] = !this.#tools[tool];
      set(toggle, { "aria-pressed": String(this.#tools[tool]) });
      changed(this.#tools[tool]);
    });
    return set(toggle, { "aria-pressed": String(this.#tools[tool]) });
  }
}
