// Points the camera at the action, until the player takes it in hand.

import { h, set } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { PADDING_PX, shotOf } from "./framing.js";
import { wholeTownButton } from "./gestures.js";

/**
 * @import { Pace } from "../lib/pace.js"
 * @import { Camera } from "./camera.js"
 * @import { Subject } from "./framing.js"
 */

// A picture that is this near the best one is left alone, since every move of it costs the eye.
const NEAR_ENOUGH = 1.25;

export class Director {
  /** @type {Subject | undefined} */
  #subject;

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    const follow = iconButton("follow", "Follow the action", () => {
      camera.release();
      this.#cut();
      camera.map.focus({ preventScroll: true });
    });
    const whole = wholeTownButton(camera);
    this.element = h("div", "viewpoints", set(follow, { hidden: true }), whole);
    camera.handedOver = () => set(follow, { hidden: !camera.steered });
    camera.resized = () => camera.steered || this.#cut();
  }

  /** For a player who is asked, or a shot. @param {Subject} subject @param {Pace} [pace] */
  async frame(subject, pace) {
    const { camera } = this;
    this.#subject = subject;
    // He keeps his own zoom, but cannot play a man whom he does not see.
    if (camera.steered) return subject.room ? camera.find(subject.man, pace) : undefined;
    const shot = shotOf(subject, camera.pixels, camera.wholeScale);
    const alike = Math.abs(Math.log(shot.scale / camera.scale)) < Math.log(NEAR_ENOUGH);
    if (alike && shot.spots.every((at) => camera.sees(at, PADDING_PX))) return;
    await camera.glide(shot.middle, shot.scale, pace);
  }

  /** For all else: it moves only if they are out of sight. @param {Subject} subject @param {Pace} pace */
  async keepUp(subject, pace) {
    const seen = [subject.man, ...subject.others].every((at) => this.camera.sees(at, PADDING_PX));
    if (!seen) await this.frame(subject, pace);
  }

  /** As if nobody had touched it, or looked at anything. */
  reset() {
    this.#subject = undefined;
    this.camera.reset();
  }

  #cut() {
    const { camera } = this;
    const shot = this.#subject && shotOf(this.#subject, camera.pixels, camera.wholeScale);
    if (shot) camera.glide(shot.middle, shot.scale);
  }
}
