"""Many stories are told with the first phrasing of each case, then the second, and so on."""

import re

import pytest

import gunslick
from gunslick.showdown.text.gazette import figures
from gunslick.showdown.text.gazette.article import article, outcome_of
from gunslick.showdown.text.gazette.pen import Pen, phrase_book
from tests.showdown.text.gazette import scenes
from tests.showdown.text.gazette.reader import (
    befallen,
    many_games,
    many_scenes,
    notes_of,
    reported_game,
)

# A hole where a word should be, a doubled word or stop, or a number at odds with its noun.
BAD_GRAMMAR = re.compile(
    r"[{}_]|None|\s[,.;]|[,;][,.;]|\.\.|\. [a-z]|(?i:\b([a-z]+) \1\b)|\b(in|of|by|from)[,.]"
    r"|(?<![-\w])[Oo]ne (round|pace|hit|way|chance|horse|other|time|failure)s\b"
    r"|\b(no|two|three) (round|pace|way)\b|\bno (rounds|dead|wounded)\b|\b(he|his|him|she|her)\b"
)


def stories():
    staged = [
        scenes.law_kills_all(),
        scenes.drag_out(),
        scenes.ride_out(),
        scenes.dithering(1),
        scenes.dithering(5),
        scenes.bad_shooting("sam", "sid", "sam"),
        scenes.bad_shooting("ned", "sam", "ned"),
        scenes.massacre(*[("nat", 6), ("ned", 6)] * 15),
        scenes.massacre(*[("nat", 1), ("ned", 1)] * 15),
        scenes.massacre(*[("nat", 1), ("ned", 6)] * 15),
        scenes.massacre(*[("ned", 1), ("ned", 6)] * 8),
    ]
    whole = [reported_game(), *many_games()]
    cut = [game | {"moves": game["moves"][: 9 * n]} for n, game in enumerate(whole)]
    given_up = [
        befallen(cut[3], "resigned", "butters", "law"),
        befallen(cut[3], "abandoned"),
        befallen(whole[0], "resigned", "butters", ply=10),
    ]
    for record in [*whole, *cut, *given_up, *(scene.match.record() for scene in staged)]:
        notes = notes_of(record)
        yield notes, outcome_of(notes)


def stories_of_scenes():
    whole = many_scenes()
    cut = [game | {"moves": game["moves"][: 7 * n]} for n, game in enumerate(whole[:16])]
    given_up = [befallen(cut[1], "resigned", "cowboys"), befallen(cut[3], "abandoned")]
    given_up.append(befallen(whole[3], "resigned", *gunslick.load(whole[3]).winners, ply=3))
    for record in [*whole, *cut, *given_up]:
        notes = notes_of(record)
        yield notes, outcome_of(notes)


def all_words(notes, outcome):
    pen = Pen(notes)
    story = article(pen, notes, outcome)
    yield from (story.headline, *story.subheads, *map(str, [story.lead, *story.paragraphs]))
    yield from (moment.caption for moment in story.moments)
    yield from (it.fate for them in figures.casualties(pen, notes).values() for it in them)
    yield from figures.notices(pen, notes).values()


@pytest.mark.parametrize("games", [stories, stories_of_scenes])
def test_each_phrasing_reads_well_whenever_a_game_stops(monkeypatch, games):
    told, book = list(games()), dict(phrase_book())
    for turn in range(max(map(len, book.values()))):
        for key, phrases in book.items():
            monkeypatch.setitem(phrase_book(), key, [phrases[turn % len(phrases)]] * len(phrases))
        for notes, outcome in told:
            for text in all_words(notes, outcome):
                assert not BAD_GRAMMAR.search(text), text
                assert notes.for_gold or not re.search("sack|gold(?! dust)", text, re.I), text
