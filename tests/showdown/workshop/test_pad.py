import random
from collections import Counter

import pytest

import gunslick
from gunslick.core.errors import IllegalMove
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.pad.gunplay import Aim
from gunslick.showdown.workshop.pad.tally import Tally
from tests.showdown.workshop.umpire import idle

GUNSLICK = reading.shipped("gunslick").document
BLUES_CARD = ["deck butters", "card jim-blue"]


def pad(*entries):
    return Tally(GUNSLICK, [*BLUES_CARD, *entries])


def percents(tally, *aim, **shelter):
    return [volley["percent"] for volley in tally.odds(Aim(*aim, **shelter))]


@pytest.mark.parametrize(
    ("inches", "shelter", "one_round"),
    [
        ("10", {}, 32),
        ("10.01", {}, 31),
        ("0", {}, 42),
        ("5", {"prone": True}, 17),
        ("5", {"cover": True}, 7),
        (".5", {"prone": True, "cover": True}, 11),
    ],
)
def test_the_odds_of_each_volley(inches, shelter, one_round):
    assert percents(pad(), "bad-bob", inches, **shelter) == [one_round + 3 * n for n in range(6)]


def test_a_hopeless_volley_is_not_allowed_and_changes_nothing():
    tally = pad()
    before = tally.view()
    odds = tally.odds(Aim("bad-bob", "25", prone=True))
    assert [volley["allowed"] for volley in odds] == [False, False, True, True, True, True]
    with pytest.raises(IllegalMove, match="the chance would be 0%"):
        tally.enter("fire bad-bob 2 at 25 prone")
    assert (tally.view(), tally.entries) == (before, BLUES_CARD)


def test_a_hit_spends_rounds_and_puts_a_man_down_for_his_cards():
    tally = pad("fire bad-bob 4 at 10", "roll 41", "wound 3")
    men = tally.view()["men"]
    assert (men["jim-blue"]["rounds"], men["bad-bob"]["wounds"], men["bad-bob"]["down"]) == (
        2,
        1,
        2,
    )
    for entry in ["card bad-bob", "card horse"] * 2 + ["card bad-bob"]:
        tally.enter(entry)
    assert tally.view()["active"] == "bad-bob"
    assert tally.choices()["deeds"] == ["wait", "stand"]
    assert percents(tally, "jim-blue", "10")[0] == 22


def test_a_second_wound_is_worse_and_the_dead_are_no_target():
    first = ["fire bad-bob 1 at 2", "roll 1", "wound 1", "card horse", "card jim-blue"]
    tally = pad(*first, "fire bad-bob 1 at 2", "roll 20", "wound 4", "card horse", "card kid-grey")
    assert tally.view()["men"]["bad-bob"]["dead"]
    assert tally.choices()["targets"] == ["jim-pierce", "two-gun-brown", "sheff"]


def test_an_empty_gun_must_be_reloaded():
    tally = pad("fire sheff 6 at 1", "roll 00", "card horse", "card jim-blue")
    assert tally.view()["men"]["sheff"]["deaf"]
    assert "roll 100" in tally.entries
    assert tally.choices()["targets"] == []
    tally.enter("reload")
    assert tally.view()["men"]["jim-blue"]["rounds"] == 6


@pytest.mark.parametrize(("before", "bounds"), [([], 3), (["gold moved"], 6)])
def test_a_posse_comes_only_while_the_gold_lies_where_it_did(before, bounds):
    assert pad(*before, "fire sheff 1 at 5", "roll 1", "wound 6").view()["bounds"] == bounds


def test_the_umpire_names_the_winner():
    tally = pad("winner Doud")
    assert (tally.view()["winners"], tally.view()["ending"]) == (["doud"], "gold")
    with pytest.raises(IllegalMove, match="The game is over"):
        tally.enter("wait")


SHEFF_DIES = ["fire sheff 1 at 5", "roll 1", "wound 6"]


@pytest.mark.parametrize(
    ("entries", "notes"),
    [
        ([], ["gold moved", "winner butters", "winner doud", "winner law"]),
        (["gold moved"], ["winner butters", "winner doud", "winner law"]),
        (SHEFF_DIES, ["winner butters", "winner doud"]),
        (["winner doud"], []),
    ],
)
def test_only_notes_that_would_change_something_are_offered(entries, notes):
    assert pad(*entries).choices()["notes"] == notes


@pytest.mark.parametrize("rules", [{"posse": 0}, {"posse": 2, "bounds": 2}])
def test_no_posse_is_called_off_that_could_never_come(rules):
    town = GUNSLICK.model_copy(update={"rules": GUNSLICK.rules.model_copy(update=rules)})
    assert "gold moved" not in Tally(town).choices()["notes"]


def test_a_side_that_cannot_win_is_refused_but_a_stored_win_stands():
    tally = pad(*SHEFF_DIES)
    with pytest.raises(IllegalMove, match="cannot win: none of its men is alive"):
        tally.enter("winner law")
    assert tally.view()["winners"] == []
    assert pad(*SHEFF_DIES, "winner law").view()["winners"] == ["law"]
    rules = GUNSLICK.rules.model_copy(update={"seize": False})
    with pytest.raises(IllegalMove, match="the law cannot seize the sack"):
        Tally(GUNSLICK.model_copy(update={"rules": rules})).enter("winner law")


@pytest.mark.parametrize(
    ("entries", "untapped"),
    [
        ([], ["move", "drag", "draw", "mount"]),
        (["prone", "card horse", "card jim-blue"], ["draw"]),
        (["wait", "card sheff"], ["move", "mount"]),
        (["wait"], []),
    ],
)
def test_a_man_is_told_only_what_the_rules_let_him_do(entries, untapped):
    assert pad(*entries).choices()["untapped"] == untapped


@pytest.mark.parametrize("name", reading.shipped_names())
def test_each_bound_brings_the_decks_of_the_game_until_sundown(name):
    document, rng = reading.shipped(name).document, random.Random(1)
    tally = Tally(document)
    while tally.view()["phase"] != "over":
        tally.enter(idle(tally), rng)
    decks = gunslick.new("showdown", scenario=name).view()["decks"].values()
    a_bound = sum(map(Counter, decks), Counter())
    drawn = Counter(entry[5:] for entry in tally.entries if entry.startswith("card "))
    assert drawn == {card: count * document.rules.bounds for card, count in a_bound.items()}
    assert tally.view()["ending"] == "sundown"
    assert Tally(tally.scenario.document, tally.entries).view() == tally.view()


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["relaod"], "entry 3 .*did you mean 'reload'"),
        (["reload"], "has a full gun"),
        (["card horse"], "Jim Blue has yet to act"),
        (["fire kid-grey 1 at 5"], "his own side"),
        (["fire bad-bob 7 at 5"], "cannot fire 7"),
        (["fire bad-bob 1 at nan"], "A range is 0 to 360 inches"),
        (["fire bad-bob 1 at 360.1"], "A range is 0 to 360 inches"),
        (["fire bad-bob"], "should read like"),
        (["fire bad-bob 1 at 5", "roll 101"], "from 1 to 100"),
        (["wait", "card jim-blue"], "no jim-blue card left"),
        (["wait", "card"], "A card must be drawn"),
        ([""], "There is no entry"),
    ],
)
def test_a_wrong_entry_is_refused(entries, cause):
    with pytest.raises(IllegalMove, match=cause):
        pad(*entries)


def test_any_words_are_entered_or_refused_and_the_entries_replay():
    rng, tally = random.Random(3), pad()
    verbs = ["fire", "fire", "card", "roll", "wound", "wait", "reload", "prone", "stand", "gold"]
    tails = ["", "", "sheff 2 at 3", "jim-blue 1 at 0 cover", "Bad Bob 0 at 1", "-1", "٣", "moved"]
    for _ in range(2000):
        before = list(tally.entries)
        try:
            tally.enter(f"{rng.choice(verbs)} {rng.choice(tails)}", rng)
        except IllegalMove:
            assert tally.entries == before
    assert any(entry.startswith("wound") for entry in tally.entries)
    assert Tally(GUNSLICK, tally.entries).view() == tally.view()
