// Where the record of a replay comes from.

import { get, post, request } from "../lib/api.js";
import { saveFile } from "../lib/files.js";
import { fetchRecord } from "../table/menu.js";
import { Bookmark } from "./place.js";

const KEPT = "gunslick:record";
const NOTES = "gunslick:record-notes";

/** @type {Blob | undefined} */
let opened;
/** @type {string[] | undefined} */
let notesOnIt;

/** Check a file, and show it. @param {File} file */
export async function openRecord(file) {
  const { record, notes = [] } = await post("replays", { body: file });
  const text = JSON.stringify(record, null, 1);
  opened = new Blob([text]);
  notesOnIt = notes;
  new Bookmark([]).keep(undefined);
  try {
    sessionStorage.removeItem(KEPT);
    sessionStorage.setItem(NOTES, JSON.stringify(notes));
    sessionStorage.setItem(KEPT, text);
  } catch {
    // Then it will not outlast a reload, which is all that this copy is for.
  }
  location.hash = "#/replay";
}

/** @param {string[]} path @returns {Promise<Blob>} */
export async function findRecord([source, id]) {
  if (source === "1981") return (await request("GET", "records/1981")).blob();
  if (source === "table") return fetchRecord(encodeURIComponent(id));
  const kept = opened ?? sessionStorage.getItem(KEPT);
  if (!kept) throw new Error("No record is open. Open one from the front page.");
  return new Blob([kept]);
}

/** What the server said of how the opened file was read. @param {string[]} path @returns {string[]} */
export function notesOn([source]) {
  return source ? [] : (notesOnIt ?? JSON.parse(sessionStorage.getItem(NOTES) ?? "[]"));
}

/** The table whose game this is, if any. @param {string[]} path @param {AbortSignal} signal */
export async function findTable([source, id], signal) {
  return source === "table" ? get(`tables/${encodeURIComponent(id)}`, { signal }) : null;
}

/** @param {Blob} record */
export async function saveGazette(record) {
  const page = await request("POST", "gazette", { body: record });
  saveFile(await page.blob(), "gunslick-gazette.html");
}

/** The server sends the frames a page at a time. @param {Blob} body @param {AbortSignal} signal */
export async function readRecord(body, signal) {
  const replay = await post("replays", { body, signal });
  while (replay.frames.length <= replay.record.moves.length) {
    const page = await post(`replays?since=${replay.frames.length}`, { body, signal });
    replay.frames.push(...page.frames);
  }
  return replay;
}
