"""Carries an author's comments from the file that he opened to the one that the editor writes.

Editing the opened tomlkit document would lose comments. It files the one above a table under the
table before it, so deleting a gang deletes the next gang's comment; and it drops the comments of
whatever is deleted, which are kept here at the end of the file.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from gunslick.core.checking import as_key
from gunslick.showdown.scenario.ids import id_of

OPENING = """\
# A scenario for Showdown at Gunslick. Distances are in inches, to a tenth. A spot is [x, y]:
# x runs to the right and y downward from the top left corner."""
STRAYS = "# The lines that these comments stood by are gone."
# A string that is not closed runs on, so that no text is scanned twice.
PIECE = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?"
    r"""|#[^\n]*+|[^"'#\n\[\]{}]++|.""",
    re.DOTALL,
)
NAME = re.compile(r"""\bname\s*+=\s*+("[^"]*+"|'[^']*+')""", re.IGNORECASE)
UNFIT = re.compile("[\0-\b\n-\x1f\x7f\ud800-\udfff]")
DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


@dataclass
class SourceLine:
    """A line, or the several of one long string."""

    code: str
    in_a_list: bool
    beside: str = ""
    above: list[str] = field(default_factory=list)  # comments, and "" for a blank line

    @property
    def is_heading(self) -> bool:
        return not self.in_a_list and self.code.lstrip().startswith("[")

    @property
    def subject(self) -> str:
        """A key, a man's name, or a row of spots."""
        if not self.in_a_list:
            return as_key(self.code.partition("=")[0].strip())
        return _name_in(self.code) or id_of(self.code)

    @property
    def comments(self) -> list[str]:
        return [text for text in (*self.above, self.beside) if text]


Section = list[SourceLine]


def worth_keeping(text: str) -> str | None:
    """The text, unless it has no comment of its author's."""
    return text if any(row.comments for row in _rows(text.removeprefix(OPENING))) else None


def carried_over(old: str, new: str) -> str:
    """Each comment stays above or beside its line. If that is gone, it goes to the end."""
    if not worth_keeping(old):
        return new
    *before, end = _rows(old)
    *after, _ = _rows(new.removeprefix(OPENING).lstrip())
    headings = {row.subject.strip("[]"): row for row in reversed(after) if row.is_heading}
    for was, now in _paired(_sections(before), _sections(after)):
        # A table that was written on one line at the top gets a heading of its own.
        rows = {} if was and was[0].is_heading else headings
        rows |= {row.subject: row for row in reversed(now)}
        for row in was:
            if (heir := rows.pop(row.subject, None)) and row.comments:
                heir.above = _spaced(heir.above[:1] + row.above) if any(row.above) else heir.above
                heir.beside, row.above, row.beside = row.beside, [], ""
    lines = []
    for row in after:
        indent = row.code[: len(row.code) - len(row.code.lstrip())]
        lines += [text and indent + text for text in row.above]
        lines.append(f"{row.code} {row.beside}" if row.beside else row.code)
    if strays := [text for row in before for text in row.comments]:
        end.above += strays if STRAYS in end.above else ["", STRAYS, *strays]
    return "\n".join(lines + _spaced(["", *end.above])).strip() + "\n"


def _rows(text: str) -> Iterator[SourceLine]:
    """The last has no code, and holds the comments at the end of the file."""
    row, code, depth = SourceLine("", in_a_list=False), [], 0
    for piece in PIECE.findall(text.removesuffix("\n") + "\n"):
        if piece.startswith("#"):
            row.beside = UNFIT.sub(" ", piece).rstrip()
        elif piece != "\n":
            code.append(piece)
            depth += DEPTH.get(piece, 0)
        elif line := "".join(code).rstrip():
            row.code = line
            yield row
            row, code = SourceLine("", in_a_list=depth > 0), []
        else:
            row.above.append(row.beside)
            row.beside, code = "", []
    yield row


def _sections(rows: list[SourceLine]) -> dict[str, list[Section]]:
    """By heading. The keys above the first heading are under ""."""
    section: Section = []
    sections = defaultdict(list, {"": [section]})
    for row in rows:
        if row.is_heading:
            sections[row.subject].append(section := [])
        section.append(row)
    return sections


def _paired(
    old: dict[str, list[Section]], new: dict[str, list[Section]]
) -> Iterator[tuple[Section, Section]]:
    """By name or shape. One that was renamed or moved is known by its place in the list."""
    for heading, sections in old.items():
        before, after = _identified(sections), _identified(new.get(heading, []))
        yield from ((section, after[key]) for key, section in before.items() if key in after)
        for was, now in zip(before, after, strict=False):
            if was not in after and now not in before:
                yield before[was], after[now]


def _identified(sections: list[Section]) -> dict[tuple[str, int], Section]:
    seen, identified = Counter[str](), {}
    for section in sections:
        names = (_name_in(row.code) for row in section if row.subject == "name")
        key = next(names, "") or id_of(" ".join(row.code for row in section))
        seen[key] += 1
        identified[key, seen[key]] = section
    return identified


def _name_in(code: str) -> str:
    return id_of(found[1]) if (found := NAME.search(code)) else ""


def _spaced(lines: list[str]) -> list[str]:
    """With no two blank lines together."""
    return [line for n, line in enumerate(lines) if line or not n or lines[n - 1]]
