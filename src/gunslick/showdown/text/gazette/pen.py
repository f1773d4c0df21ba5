"""Turns the phrase book into sentences and paragraphs, without repeating itself."""

import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from importlib.resources import files
from string import Formatter
from typing import TypeAlias

from gunslick.core.wording import listed
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.text.gazette.english import (
    MOST_NAMED,
    capital,
    in_a_sentence,
    some,
    surnames,
)
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.landmarks import Landmarks, Place, Spot

# Some words depend on what stands before them, and so are made only when their turn comes.
Words: TypeAlias = str | Callable[[], str]

SHORTEST_PARAGRAPH, FULL_PARAGRAPH = 18, 36  # words


@cache
def phrase_book() -> dict[str, list[str]]:
    return {
        f"{topic}.{case}": phrases
        for file in (files(__package__) / "phrases").iterdir()
        if file.name.endswith(".toml")
        for topic, cases in tomllib.loads(file.read_text(encoding="utf-8")).items()
        for case, phrases in cases.items()
    }


@dataclass
class Paragraph:
    crosshead: str = ""
    parts: list[str | int] = field(default_factory=list)  # sentences, and the map's numbers

    def __str__(self) -> str:
        return " ".join(f"[{part}]" if isinstance(part, int) else part for part in self.parts)


class Pen:
    def __init__(self, notes: Notebook) -> None:
        cast = notes.scenario.cast
        self.landmarks = Landmarks(notes.board)
        self.paragraphs = [Paragraph()]
        self._edition = "" if notes.for_gold else "goals-"
        self._names = dict(enumerate(cast.men.names))
        self._surnames = surnames(self._names)
        self._lawmen = [key for key in self._names if notes.is_lawman(key)]
        self._sides = dict(zip(cast.sides.ids, cast.sides.names, strict=True))
        # Not the moves: the choice of words would then depend on a hiding place.
        self._seed = repr([(cast.men.ids[deed.man], deed.at) for deed in notes.deeds])
        self._used: Counter[str] = Counter()
        self._mentions: list[int] = []  # in this paragraph
        self._scene: Place | None = None

    def say(self, key: str, opener: Words = "", **facts: Words) -> None:
        start = _made(opener)
        text = self.fill(key, facts, f"{capital(start)} " if start else "")
        self.paragraphs[-1].parts.append(capital(text))

    def line(self, key: str, **facts: Words) -> str:
        """Words that stand apart from the story, with every name in full."""
        mentions, self._mentions = self._mentions, []
        text = capital(self.fill(key, facts))
        self._mentions = mentions
        return text

    def phrase(self, key: str, **facts: Words) -> Words:
        return lambda: self.fill(key, facts)

    def key_for(self, *keys: str) -> str:
        """The first that the phrase book has, with this edition's own before all others."""
        ours = [*(self._edition + key for key in keys), *keys]
        return next((key for key in ours if key in phrase_book()), keys[-1])

    def fresh(self, key: str, *, once: bool = False) -> bool:
        """Whether there is a way to put this that has not been used."""
        return self._used[key] < (1 if once else len(phrase_book().get(key, ())))

    def new_paragraph(self, *, if_full: bool = False) -> None:
        """A stray short sentence is tucked into the paragraph before it."""
        last = self.paragraphs[-1]
        words = len(str(last).split())
        if words <= (FULL_PARAGRAPH if if_full else 0):
            return
        if words < SHORTEST_PARAGRAPH and not last.crosshead and len(self.paragraphs) > 2:
            self.paragraphs.pop()
            self.paragraphs[-1].parts += last.parts
        self.paragraphs.append(Paragraph())
        self._mentions.clear()

    def forget(self, keys: list[int]) -> None:
        """So that they are named in full once more."""
        self._mentions = [key for key in self._mentions if key not in keys]

    def man(self, key: int) -> Words:
        return lambda: self.name(key)

    def men(self, keys: Iterable[int]) -> Words:
        men = list(dict.fromkeys(keys))
        if len(men) <= MOST_NAMED:
            return lambda: listed(map(self.name, men))
        named, rest = men[: MOST_NAMED - 1], men[MOST_NAMED - 1 :]
        return lambda: listed([*map(self.name, named), some(len(rest), "other")])

    def side(self, key: str) -> str:
        return in_a_sentence(self._sides[key])

    def where(self, at: Spot) -> Words:
        """Nothing, if the story is there already or there is nothing to tell it by."""

        def words() -> str:
            before, self._scene = self._scene, self.landmarks.locate(at)
            return "" if self._scene in (before, None) else str(self._scene)

        return words

    def name(self, key: int) -> str:
        """In full at first. A lone lawman with no surname is by turns "the officer"."""
        known, lately = key in self._mentions, key in self._mentions[-2:]
        short = self._surnames[key]
        if lately and [key] == self._lawmen and short == self._names[key]:
            self._mentions += [NONE, NONE]  # so that the name comes next
            return self.fill("epithet.lawman", {})
        self._mentions.append(key)
        return in_a_sentence(short) if known else self.full_name(key)

    def full_name(self, key: int) -> str:
        return in_a_sentence(self._names[key])

    def fill(self, key: str, facts: Mapping[str, Words], text: str = "") -> str:
        """Go on from `text` with the next of the key's phrases."""
        phrases = phrase_book()[key := self.key_for(key)]
        first = int.from_bytes(sha256(f"{key}{self._seed}".encode()).digest()[:4])
        phrase = phrases[(first + self._used[key]) % len(phrases)]
        self._used[key] += 1
        for literal, name, _, _ in Formatter().parse(phrase):
            text = _joined(text, literal)
            if words := _made(facts[name]) if name else "":
                text += capital(words) if literal.endswith(". ") else words
            elif name:
                text = text.rstrip()
        return text


def _made(words: Words) -> str:
    return words if isinstance(words, str) else words()


def _joined(text: str, more: str) -> str:
    """An aside's last comma gives way to other punctuation, and "Jr." needs no second stop."""
    if more.startswith((".", ",", ";")):
        text = text.removesuffix(",")
    return text + (more.removeprefix(".") if text.endswith(".") else more)
