"""Why a file is not TOML, for an author who has never read its grammar."""

import re
from tomllib import TOMLDecodeError

from gunslick.core.wording import quoted

# Before Python 3.14 the error has its place only in its words.
PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
RICH_TEXT = "line 1: This is not TOML, but rich text; save it as plain text"
JSON = (
    "line 1: This is not TOML, and looks like JSON: `gunslick scenario import` reads a map, "
    "and `gunslick replay` a record"
)
# How tomllib's message starts, how the rest of the line starts, and the cure. The first fit holds.
CURES = (
    ("", "[“”„‘’«»]", 'Use straight quotes, as in "Big Ed"'),  # noqa: RUF001
    ("", "```", "Take out the lines of backticks"),
    ("Invalid value", r"(?i:true|false)\b", "Write true and false in small letters"),
    ("Invalid value", r"-?\.\d", "Put a 0 before the point"),
    ("Invalid value", r"[^\W\d]", 'Put text in quotes, as in "Big Ed"'),
    ("Expected newline", r",\d", "Write a fraction with a point, as in 2.5"),
    ("Illegal character '\\n'", "", "The text lacks a straight quote at its end"),
    ("Invalid initial character", "}|$", "Keep { ... } on one line, with no comma before the }"),
    ("Unclosed inline table", "$", "Keep { ... } on one line, and close it"),
    ("Unclosed", "", "A comma or a closing bracket is missing before that"),
)


def explained(text: str, error: TOMLDecodeError) -> str:
    if text.lstrip().startswith("{"):
        return RICH_TEXT if text.startswith(r"{\rtf") else JSON
    message = f"This is not TOML: {error}"
    if not (place := PLACE.search(message)):
        return message
    line, column = map(int, place.groups())
    rest = text.split("\n", line)[line - 1][column - 1 :].strip()
    if rest:
        message += f", where it reads {quoted(rest)}"
    for complaint, start, cure in CURES:
        if str(error).startswith(complaint) and re.match(start, rest):
            return f"{message}. {cure}"
    return message
