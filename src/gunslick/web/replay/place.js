// Where a review was left: its move, and whether the analysis was open.

import { recall, remember } from "../lib/memory.js";

/** @typedef {{ply: number, analysis: boolean}} Place */

const MOST_KEPT = 20;

export class Bookmark {
  /** @param {string[]} path */
  constructor([source = "file", id, wish]) {
    this.key = id ? `${source}/${id}` : source;
    /** @type {Place | undefined} */
    this.left = recall("places")?.[this.key];
    if (!wish) return;
    const analysis = wish === "analysis";
    this.left = {
      ply: analysis ? (this.left?.ply ?? 0) : Number.parseInt(wish, 10) || 0,
      analysis,
    };
    // Or a reload would go back to what the link asked for.
    history.replaceState(null, "", `#/replay/${this.key}`);
  }

  /** @param {Place | undefined} place */
  keep(place) {
    const others = Object.entries(recall("places") ?? {}).filter(([key]) => key !== this.key);
    remember("places", Object.fromEntries([...others.slice(1 - MOST_KEPT), [this.key, place]]));
  }
}
