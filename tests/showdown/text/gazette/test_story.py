import re
from functools import cache

import pytest

import gunslick
from gunslick import catalog
from gunslick.showdown.rules.events import Event
from gunslick.showdown.text import gazette
from gunslick.showdown.text.gazette.english import hour
from gunslick.showdown.text.gazette.pen import phrase_book
from tests.showdown.scene import BARN, NO_GUNS, SHED, Scene, horse
from tests.showdown.text.gazette.reader import (
    Paper,
    befallen,
    many_games,
    notes_of,
    of,
    reported_game,
)
from tests.showdown.text.gazette.scenes import (
    ONE_BOUND,
    drag_out,
    duel,
    law_kills_all,
    ride_out,
    sundown,
)


@pytest.fixture(scope="module")
def reported():
    return Paper(reported_game())


@cache
def papers():
    return [(record, Paper(record)) for record in many_games()]


def fits(text, key):
    """Whether the text holds one of the phrase book's ways of putting this."""
    patterns = (".*".join(map(re.escape, re.split(r" ?{\w+}", it))) for it in phrase_book()[key])
    return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


def test_the_key_moments_of_the_reported_game(reported):
    assert reported.key == [
        "Kid Grey misses Jim Pierce.",
        "The She'ff wounds Kid Grey.",
        "Two Gun Brown kills Texas Red.",
        "Jim Blue drags the sack.",
        "Jim Pierce wounds Jim Blue.",
        "Kid Grey misses and deafens the She'ff.",
        "The She'ff kills Kid Grey.",
        "Jim Blue loads the sack on a horse.",
        "Jim Blue gets away with the gold.",
    ]


def test_the_reported_game_keeps_its_lesser_beats(reported):
    beats = (
        "aside.ambush warning.drawn-gun obeyed.prone yell.unheard getaway.overlooked shares.alone"
    )
    assert [beat for beat in beats.split() if not fits(reported.story, beat)] == []
    assert "Ordinance 32, Section 67" in reported.story


def test_the_casualties_and_box_score_of_the_reported_game(reported):
    red, grey, *living = reported.all(".casualties li")
    assert "Texas Red, of the Butters Bunch; shot by Two Gun Brown in the centre of town" in red
    assert "Kid Grey, of the Butters Bunch; shot by the She'ff outside House B" in grey
    assert len(living) == 5  # four wounded and one deaf
    rows = reported.all("tr")
    assert "The Butters Bunch Winner" in rows
    assert "Kid Grey † 6 2 0 0 2 6" in rows
    assert "The She'ff 10 6 5 1 0 13" in rows


def test_a_story_is_far_shorter_than_its_log():
    for record, paper in papers()[:4]:
        sentences = paper.story.count(". ")
        assert 10 < sentences < min(55, len(gunslick.load(record).log()) / 3)


def test_story_map_and_key_have_the_same_numbers():
    for _, paper in papers():
        numbers = [str(number) for number in range(1, len(paper.key) + 1)]
        assert 1 <= len(numbers) <= 9
        assert paper.all("article .pin") == paper.all("svg .number") == numbers


def test_every_death_and_every_round_is_accounted_for():
    for record, paper in papers():
        men = gunslick.load(record).view()["men"].values()
        fired = sum(int(move.split()[2]) for move in record["moves"] if move.startswith("fire"))
        assert sum(map(int, paper.all("td")[::6])) == fired
        assert paper.text(".casualties").count("shot by") == sum(man["dead"] for man in men)


def test_the_same_game_is_told_alike_and_other_games_otherwise(reported):
    assert Paper(reported_game()).html == reported.html
    openings = {paper.all("article p")[0] for _, paper in papers()[:4]}
    assert len(openings) > 1


def test_a_run_of_misses_is_one_sentence():
    scene = duel()
    for _ in range(3):
        scene.miss("ned", "sam", 2).miss("sam", "ned", 2)
    paper = of(scene)
    assert paper.key[:-1] == ["Ned misses Sam."]
    assert fits(paper.story, "misses.duel")
    assert paper.story.count("ten rounds") == 1


def test_a_long_haul_is_one_moment():
    paper = of(drag_out())
    assert paper.key == ["Ned gets away with the gold."]
    assert "dragged the sack the last eight paces to the Exit" in paper.story


POSSE = {"posse": 1, "horse_cards": 0}
ENDINGS = {
    "gold_quiet": (ride_out, "North"),
    "seized_quiet": (lambda: Scene(lee=(50, 5)).act("lee", "seize"), "Law"),
    "wiped-out": (law_kills_all, "Law"),
    "sundown_quiet": (lambda: sundown(Scene(lee=(9, 9), rules=ONE_BOUND)), "Law"),
    "posse": (lambda: sundown(duel(lee=(9, 9), rules=POSSE).hit("ned", "lee", 6)), "Law"),
    "stalemate_quiet": (lambda: sundown(Scene(rules=ONE_BOUND)), None),
    "unfinished_quiet": (lambda: Scene(set_up=False), None),
    "unfinished": (lambda: duel().hit("ned", "sam", 1), None),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_headline_and_the_lead_fit_the_ending(ending):
    play, winner = ENDINGS[ending]
    paper = of(play())
    assert paper.text("h1") in phrase_book()[f"headline.{ending}"]
    assert fits(paper.text(".lead"), f"lead.{ending.removesuffix('_quiet')}")
    assert [row for row in paper.all("tr") if "Winner" in row] == [f"{winner} Winner"] * bool(
        winner
    )
    assert ("Not a shot fired" in paper.all(".subhead")) == ending.endswith("quiet")


def test_a_saved_game_that_was_resigned_has_its_winner():
    paper = Paper(befallen(duel().match.record(), "resigned", "north"))
    assert "North remembered business elsewhere and left the field to South" in paper.story
    assert "South Winner" in paper.all("tr")


@pytest.mark.parametrize("why", ["abandoned", "too-long"])
def test_a_game_that_was_broken_off_has_none(why):
    paper = Paper(befallen(duel().match.record(), why))
    assert "adjourned" in paper.story
    assert "Winner" not in paper.text()


def test_a_side_that_resigned_does_not_win_though_its_bot_gets_the_gold_out():
    paper = Paper(befallen(reported_game(), "resigned", "butters", ply=10))
    assert "with no winner, the Butters Bunch having come out ahead only after" in paper.story
    assert "Jim Blue gets away with the gold." in paper.key
    assert "Winner" not in paper.text()
    assert "no law" not in paper.text()


def test_a_losers_resignation_changes_nothing():
    assert (
        Paper(befallen(reported_game(), "resigned", "law", ply=10)).html
        == Paper(reported_game()).html
    )


def test_a_volley_that_awaits_its_dice_is_not_yet_news():
    scene = duel().act("ned", "fire sam 3")
    assert "Ned misses" not in of(scene).text()
    assert "Ned wounds" not in of(scene.play("roll 1")).text()
    assert "Ned wounds Sam." in of(scene.play("wound 1")).key


def test_the_paper_does_not_know_where_a_man_hides():
    def paper(at, deed):
        scene = duel(buildings=[BARN, SHED], hide={"nat": at}).act("nat", deed)
        return of(scene.hit("ned", "sam", 1)).html

    assert paper((25, 25), "move 27,27") == paper((43, 43), "draw")


def test_a_man_found_is_told_from_one_who_comes_out():
    def scene():
        return Scene(sam=(18, 25), buildings=[BARN], hide={"nat": (22, 25)})

    assert fits(of(scene().act("sam", "move 21,25")).story, "hiding.found")
    assert fits(of(scene().act("nat", "move 19,25")).story, "hiding.left")


@pytest.mark.parametrize(("deed", "answer"), [("holster", "drawn-gun"), ("wait", "none")])
def test_a_warning_is_told_with_its_answer(deed, answer):
    scene = Scene(lee=(9, 9), drawn="ned", ordinances=[NO_GUNS]).act("ned", deed)
    assert fits(of(scene).story, f"obeyed.{answer}")


def test_there_is_no_gazette_of_a_marble_race():
    with pytest.raises(gunslick.GunslickError, match="only on showdown, and this is slade"):
        Paper(gunslick.new("slade").record())


def hauling():
    """The day has 48 cards, and so an hour eight."""
    ned, sam = {"at": [10, 10], "cards": 4}, {"at": [15, 10], "cards": 4}
    rules = {"bounds": 6, "horse_cards": 0}
    return Scene(ned=ned, sam=sam, gold=(10, 10), horses=[horse(10, 13)], drawn="sam", rules=rules)


def neds_cards(scene, *moves):
    for move in moves:
        while "card ned" not in scene.match.chances():
            scene.play("card sam", "wait")
        scene.play("card ned", move)
    return scene


def test_a_drag_is_told_before_a_shot_that_came_between_it_and_the_sling():
    scene = hauling().act("ned", "drag 10,12").miss("sam", "ned").act("ned", "sling dobbin")
    assert of(scene).key[:3] == [
        "Ned drags the sack.",
        "Sam misses Ned.",
        "Ned loads the sack on a horse.",
    ]


def test_a_drag_keeps_its_own_hour_when_the_sling_comes_long_after():
    scene = neds_cards(hauling(), "drag 10,12", *["wait"] * 8, "sling dobbin")
    drag, sling = notes_of(scene.match.record()).hauls
    assert (drag.how, sling.how) == ("drag", "sling")
    assert hour(drag.day) in ("noon", "a quarter past twelve")
    assert sling.day > 1 / 3


def test_a_long_haul_is_told_from_its_beginning_to_its_end():
    steps = [f"drag 10,{12 - n % 2}" for n in range(9)]
    scene = neds_cards(hauling(), *steps, "sling dobbin")
    [haul] = notes_of(scene.match.record()).hauls
    assert haul.how == "drag_and_sling"
    assert re.search(f"{hour(haul.began)} (and|to) {hour(haul.day)}, Ned", of(scene).story)


def test_a_fall_that_no_shot_caused_is_not_laid_to_the_last_volley():
    timeline = catalog.open_record(duel().miss("ned", "sam").act("sam", "wait").match.record())
    before = gazette.page(timeline)
    timeline.events[-1] += ((Event.DOWN, 0, 1, 1, 1),)
    assert gazette.page(timeline) == before
