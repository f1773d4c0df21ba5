// From a TOML file to a draft and back. The server does the reading and the writing.

import { post, request } from "../lib/api.js";

/**
 * @import { Version } from "./editor.js"
 * @import { Draft } from "./paths.js"
 */

/** @param {Blob} body */
export function read(body) {
  return post("workshop/drafts", { body });
}

/** With the comments of the version's file. @param {Draft} scenario @param {Version} version */
export function written(scenario, { origin: { commented } }) {
  return request("POST", "workshop/files", { body: { scenario, commented } });
}
