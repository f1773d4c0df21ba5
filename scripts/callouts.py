"""Writes the effects of Showdown's events to the file from which the client reads them."""

import json
from pathlib import Path

import gunslick
from gunslick.showdown.text.sentences import ROWS

FILE = Path(gunslick.__file__).parent / "web/showdown/callouts.js"
HEAD = """\
// Generated from the rows of showdown/text/sentences.py by `python -m scripts.callouts`.

/** @import { sound } from "../lib/sound.js" */

/** @type {Record<string, [words: string, ms: number, cue: Parameters<typeof sound>[0] | null]>} */
export const CALLOUTS = {
"""


def callouts() -> str:
    effects = {kind.name.lower(): row.effect for kind, row in ROWS.items() if row.effect}
    lines = (f"  {kind}: {json.dumps(effect)},\n" for kind, effect in effects.items())
    return HEAD + "".join(lines) + "};\n"


if __name__ == "__main__":
    FILE.write_text(callouts(), encoding="utf-8", newline="\n")
