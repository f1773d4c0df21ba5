// What an event looks and sounds like on the map.

import { callOut } from "../lib/callout.js";
import { set, svg } from "../lib/dom.js";
import { along, between, disc, lengthOf, placed, shape, through } from "../lib/drawing.js";
import { emblem } from "../lib/icons.js";
import { sound } from "../lib/sound.js";
import { CALLOUTS } from "./callouts.js";
import { lastGlimpse } from "./glimpse.js";
import { lootPiece } from "./piece.js";

/**
 * @import { Point } from "../lib/drawing.js"
 * @import { Pace } from "../lib/pace.js"
 * @import { Segment, ShowdownView as View } from "api"
 * @import { TownMap } from "./map.js"
 * @import { Piece } from "./piece.js"
 * @typedef {Required<import("api").ShowdownEvent>} Event Each kind has only some of the facts.
 */

const MS_AN_INCH = { move: 110, drag: 260, ride: 75 };

export class Effects {
  /** @type {Point[]} That of the last move that could draw fire. */
  #path = [];

  /** @param {TownMap} map @param {Pace} pace @param {Segment[]} walls */
  constructor(map, pace, walls) {
    this.walls = walls;
    this.map = map;
    this.pace = pace;
  }

  /** @param {Event} event @param {View} after */
  async play(event, after) {
    const { pieces } = this.map;
    const { kind } = event;
    if (event.path || kind === "draw") this.#path = event.path ?? [];
    const idle = kind === "wait" || kind === "stays_down";
    if (!idle) await this.#turnTo(event);
    // Found only now, since the pieces are drawn anew if the camera closes in.
    const [man, target] = [pieces.find(event.man), pieces.find(event.target)];
    if (!man || idle) return this.pace.pause(event.text ? 140 : 0);
    if (kind === "move" || kind === "drag" || kind === "ride")
      return this.#travel(man, event.path, kind, lootPiece(event.loot, after));
    if (kind === "fire" && target) return this.#fire(man, target, event);
    if (kind === "snap" && target) this.#catchOnTheMove(man, target, after);
    if (kind === "strike" && target) return this.#strike(man, target, event);
    if (kind === "revealed") return this.remark(man, "Out of hiding!", 900, "loud");
    if (kind === "hit" && target) return this.remark(target, `${event.roll}: a hit!`, 800, "loud");
    if (kind === "miss" && target) {
      if (this.map.pieces.cast.isGun(after.men[event.man].weapon)) sound("ricochet");
      return this.remark(target, `${event.roll}: a miss`, 750);
    }
    if (!(kind in CALLOUTS)) return;
    const [usual, ms, noise] = CALLOUTS[kind];
    const words = this.#inOtherWords(event, after) ?? usual;
    if (noise) sound(noise);
    return this.remark(man, words, ms, ms > 700 ? "loud" : "");
  }

  /** @param {Event} event */
  async #turnTo({ kind, man, target, path }) {
    const { map, pace } = this;
    const subject =
      kind === "hit" || kind === "miss" ? map.subject(target) : map.subject(man, [target]);
    if (!subject) return;
    if (path) subject.others.push(path[path.length - 1]);
    if (kind === "fire" || kind === "strike") await map.director.frame(subject, pace);
    else await map.director.keepUp(subject, pace);
  }

  /** Where the usual words would not fit the case. @param {Event} event @param {View} after */
  #inOtherWords({ kind, loot, die, man }, after) {
    const { cast } = this.map.pieces;
    const gun = cast.isGun(after.men[man].weapon);
    if (kind === "sling" && !after.sack) return `Slings ${cast.lootName(loot)}`;
    if (kind === "unsling" && !after.sack) return `Lifts off ${cast.lootName(loot)}`;
    if (kind === "steady" || kind === "broken") return `${die}: ${CALLOUTS[kind][0]}`;
    if (kind === "ready" && !gun) return "Ready";
    return kind === "holster" && !gun ? "Puts it away" : null;
  }

  /** @param {Pick<Piece, "drawnAt">} piece @param {string} text @param {number} ms @param {string} [kind] */
  remark({ drawnAt: [x, y] }, text, ms, kind) {
    const { pixel, pieces, camera } = this.map;
    // Kept within the picture.
    const [[left, top], [width, height]] = [camera.middle, camera.pixels];
    const room = Math.max(0, width / 2 - text.length * 6) * pixel;
    const above = Math.max(top - (height / 2 - 14) * pixel, y - 58 * pieces.unit);
    /** @type {Point} */
    const at = [Math.max(left - room, Math.min(left + room, x)), above];
    return callOut(this.map.effects, this.pace, { text, at, size: 18 * pixel, ms, kind });
  }

  /** @param {string} text @param {number} ms */
  announce(text, ms, pixels = 30) {
    const { camera, pixel, effects } = this.map;
    return callOut(effects, this.pace, {
      text,
      at: camera.middle,
      size: pixels * pixel,
      ms,
      kind: "loud",
    });
  }

  /** @param {Piece} man @param {Point[]} path @param {keyof typeof MS_AN_INCH} how @param {string} dragged */
  async #travel(man, path, how, dragged) {
    const { pieces, effects } = this.map;
    const sack = how === "drag" && pieces.find(dragged);
    const tracks = effects.appendChild(shape("tracks", through(path)));
    const length = lengthOf(path);
    let strides = 0;
    await this.pace.animate(120 + length * MS_AN_INCH[how], (share) => {
      pieces.carry(man, along(path, share));
      if (sack) pieces.carry(sack, along([sack.at, ...path], share * 0.8));
      if (share * length < strides || share === 1) return;
      strides += 1.6;
      sound(how === "ride" ? "hooves" : "step");
    });
    tracks.remove();
  }

  /** He is shown where the shot finds him, until the next view. @param {Piece} man @param {Piece} target @param {View} after */
  #catchOnTheMove(man, target, after) {
    if (`${this.#path.at(-1)}` !== `${after.men[target.id].at}`) return;
    target.place(lastGlimpse(man.at, this.#path, this.walls));
    this.map.pieces.carry(target, target.drawnAt);
  }

  /** A lunge, there and back. @param {Piece} man @param {Piece} target @param {Event} event */
  async #strike(man, target, { percent }) {
    const { pieces } = this.map;
    const [from, odds] = [man.drawnAt, this.remark(man, `${percent}% to hit`, 500)];
    pieces.turn(man, target.drawnAt);
    sound("swish");
    await this.pace.animate(320, (share) => {
      man.place(between(from, target.drawnAt, 0.5 * Math.sin(Math.PI * share)));
    });
    man.place(from);
    await odds;
  }

  /** @param {Piece} man @param {Piece} target @param {Event} event */
  async #fire(man, target, { rounds, percent }) {
    const { pieces, effects, pixel } = this.map;
    pieces.turn(man, target.drawnAt);
    const [from, to] = [pieces.middleOf(man), pieces.middleOf(target)];
    const flash = svg("g", "flash", emblem("star", [0, 0], 1));
    const bullet = disc("bullet", [0, 0], 3 * pixel);
    const volley = effects.appendChild(
      svg("g", {}, shape("line-of-fire", through([from, to])), flash, bullet),
    );
    const muzzle = along([from, to], Math.min(0.5, (22 * man.unit) / (lengthOf([from, to]) || 1)));
    const odds = this.remark(man, `${percent}% to hit`, 300 + Math.min(rounds, 10) * 130);
    for (let round = 0; round < Math.min(rounds, 10); round++) {
      if (!round || !this.pace.skipping) sound("shot");
      await this.pace.animate(130, (share) => {
        set(flash, { transform: placed(muzzle, 13 * pixel * (1.2 - share)) });
        set(bullet, { transform: placed(between(muzzle, to, share)) });
      });
    }
    await odds;
    volley.remove();
  }
}
