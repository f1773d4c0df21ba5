// Every sound is made on the spot, from tones and filtered noise.

import { settings } from "./memory.js";

/** @typedef {[wave: OscillatorType | "noise", hertz: number, seconds: number, loudness: number, delay?: number]} Note */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tick: [["noise", 3200, 0.02, 0.25]],
  clack: [
    ["noise", 1900, 0.03, 0.3],
    ["sine", 720, 0.05, 0.12],
  ],
  card: [["noise", 4200, 0.07, 0.1]],
  step: [["noise", 320, 0.07, 0.5]],
  hooves: [
    ["triangle", 340, 0.05, 0.2],
    ["triangle", 260, 0.06, 0.2, 0.09],
  ],
  click: [
    ["noise", 2600, 0.02, 0.4],
    ["noise", 1700, 0.03, 0.4, 0.08],
  ],
  shot: [
    ["noise", 900, 0.32, 1],
    ["sine", 70, 0.2, 0.6],
  ],
  ricochet: [
    ["sine", 2400, 0.12, 0.06],
    ["sine", 1700, 0.25, 0.05, 0.07],
  ],
  thud: [
    ["sine", 85, 0.25, 0.6],
    ["noise", 200, 0.15, 0.5],
  ],
  coins: [
    ["sine", 2100, 0.15, 0.07],
    ["sine", 2800, 0.25, 0.07, 0.07],
  ],
  tough: [
    ["triangle", 294, 0.2, 0.25],
    ["triangle", 277, 0.2, 0.25, 0.18],
    ["triangle", 233, 0.5, 0.25, 0.36],
  ],
  bell: [
    ["sine", 880, 0.6, 0.12],
    ["sine", 1320, 0.4, 0.05],
  ],
  swish: [["noise", 1500, 0.18, 0.35]],
  score: [
    ["triangle", 523, 0.12, 0.18],
    ["triangle", 784, 0.35, 0.18, 0.1],
  ],
  win: [
    ["triangle", 392, 0.2, 0.22],
    ["triangle", 523, 0.2, 0.22, 0.15],
    ["triangle", 659, 0.2, 0.22, 0.3],
    ["triangle", 784, 0.9, 0.22, 0.45],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the page has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    if (!settings().sound) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio || !settings().sound) return;
  for (const note of SOUNDS[name]) play(audio, note);
}

/** @param {AudioContext} context @param {Note} note */
function play(context, [wave, frequency, seconds, loudness, delay = 0]) {
  const start = context.currentTime + delay;
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const noisy = wave === "noise";
  const source = noisy
    ? noise(context, seconds)
    : new OscillatorNode(context, { type: wave, frequency });
  const filter = new BiquadFilterNode(context, { type: noisy ? "bandpass" : "allpass", frequency });
  source.connect(filter).connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const { sampleRate } = context;
  const samples = new Float32Array(Math.ceil(sampleRate * seconds)).map(
    () => Math.random() * 2 - 1,
  );
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}
