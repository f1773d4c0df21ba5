"""From a request to its studies. Nothing here is compiled."""

import json
from collections import Counter

import numpy as np
import pytest

from gunslick import BadOptions
from gunslick.catalog import lab_adapter
from gunslick.cli.assignments import read_changes, read_sweep
from gunslick.lab.plan import draw_up
from gunslick.lab.runner import Run
from tests.lab.studies import eager


def options(game, given=None, **request):
    return [
        json.loads(study.options)
        for study in draw_up(lab_adapter(game), given or {}, **request).studies
    ]


def seatings(study):
    return ["".join(player.name[0] for player in seating) for seating in study.seatings]


def test_deputies_fill_the_seats_unless_the_bots_named_say_how_many_race():
    assert seatings(draw_up(lab_adapter("showdown"), {}).studies[0]) == ["ddd"]
    assert options("slade", seats=["Random", "deputy"])[0]["colours"] == ["red", "green"]


def test_rotation_gives_each_bot_each_seat():
    [study] = draw_up(
        lab_adapter("slade"), {}, seats=["deputy", "random", eager], rotate=True
    ).studies
    assert seatings(study) == ["dre", "edr", "red"]


@pytest.mark.parametrize(
    ("game", "given", "count"),
    [("slade", {"players": 2}, 2), ("slade", {}, 6), ("showdown", {}, 6)],
)
def test_a_tournament_gives_both_bots_of_each_pair_each_seat_as_often(game, given, count):
    plan = draw_up(lab_adapter(game), given, tournament=["random", "deputy", eager])
    assert [study.label for study in plan.studies] == [
        "random against deputy",
        "random against eager",
        "deputy against eager",
    ]
    rows = seatings(plan.studies[0])
    assert len(set(rows)) == count
    for seat in zip(*rows, strict=True):
        assert Counter(seat) == {"r": count / 2, "d": count / 2}


def test_partners_in_a_tournament_are_the_same_bot():
    [study] = draw_up(
        lab_adapter("slade"), {"partners": True}, tournament=["random", "deputy"]
    ).studies
    assert seatings(study) == ["rdrd", "drdr"]


def test_two_functions_of_one_name_are_told_apart():
    [study] = draw_up(
        lab_adapter("slade"), {}, seats=[lambda *_: "pass", lambda *_: "pass"]
    ).studies
    assert [player.name for player in study.players] == ["<lambda>", "<lambda>'"]


def test_a_swept_track_takes_its_entrance_along():
    swept = options("slade", {"rules": "maedn"}, sweep={"track": np.arange(24, 33, 8)})
    assert [(o["rules"]["track"], o["rules"]["entrance"]) for o in swept] == [(24, 23), (32, 31)]
    assert swept[0]["rules"]["jump_own"]
    [fixed] = options("slade", changes={"entrance": 20, "track": 24})
    assert fixed["rules"]["entrance"] == 20


def test_a_sweep_of_players_seats_as_many_bots_as_it_needs():
    plan = draw_up(
        lab_adapter("slade"), {}, seats=["deputy", "random", "random"], sweep={"players": [2, 3]}
    )
    assert [seatings(study) for study in plan.studies] == [["dr"], ["drr"]]


def test_one_purse_or_position_can_be_changed_alone():
    [changed] = options("slade", {"players": 2}, changes={"purses.red": 500, "position.green": 7})
    assert (changed["purses"], changed["position"]) == ({"red": 500, "green": 2500}, {"green": [7]})


@pytest.mark.parametrize(
    ("key", "path", "value"),
    [
        ("sheff.cards", ("law", "men", 0, "cards"), 2),
        ("law.men.sheff.cards", ("law", "men", 0, "cards"), 2),
        ("Jim Blue.cards", ("gangs", 0, "men", 1, "cards"), 9),
        ("rifle.accuracy", ("weapons", "rifle", "accuracy"), 70),
        ("horse-cards", ("rules", "horse_cards"), 10),
        ("walk", ("rules", "walk"), 4.5),
        ("cards_down.2", ("wounds", "cards_down", 1), 4),
        ("gold.at.x", ("gold", "at", 0), 27),
    ],
)
def test_a_key_finds_its_scenario_value_and_changes_no_other(key, path, value):
    [expected] = options("showdown")
    holder = expected["scenario"]
    for step in path[:-1]:
        holder = holder[step]
    assert holder[path[-1]] != value
    holder[path[-1]] = value
    assert options("showdown", sweep={key: [value]}) == [expected]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("k=2..5", [2, 3, 4, 5]),
        ("k = 2-4", [2, 3, 4]),
        ("k=24..44:8", [24, 32, 40]),
        ("k=0.8..1.1:0.1", [0.8, 0.9, 1, 1.1]),
        ("k=2, 3,none", [2, 3, None]),
        ("k=slade,quick", ["slade", "quick"]),
    ],
)
def test_a_sweep_is_typed_as_a_range_or_a_list(text, values):
    assert list(read_sweep([text])["k"]) == values


def test_a_change_is_typed_as_a_number_a_word_or_a_list():
    typed = ["a=1.5", "b=True", "c=red", "d=1,6", "e=[12, j4]", "f=[]"]
    assert list(read_changes(typed).values()) == [1.5, True, "red", [1, 6], [12, "j4"], []]


@pytest.mark.parametrize(
    ("game", "request_", "message"),
    [
        ("slade", {"games": 0}, "games: Should be a whole number from 1 to 4,000,000,000, not 0"),
        ("slade", {"games": -5}, "games: .* not -5"),
        ("slade", {"games": 2**32 + 1}, "games: Should be a whole number from 1 to 4,000,000,000"),
        ("slade", {"seed": 2**63}, "seed: "),
        ("slade", {"cut_off": 10**6}, "cut_off: "),
        ("slad", {}, "no game 'slad'; did you mean 'slade'"),
        ("slade", {"seats": ["deputy", "dupety"]}, "seats: There is no bot 'dupety'; did you mean"),
        ("slade", {"seats": ["deputy", 3]}, "seats: There is no bot 3"),
        ("slade", {"seats": ["deputy"]}, "has 2 to 4 seats, not 1"),
        ("showdown", {"seats": ["deputy"] * 2}, r"3 seats \(butters, doud and law\), not 2"),
        ("slade", {"sweep": {"trak": [24]}}, "no key 'trak'; did you mean 'track'"),
        ("slade", {"sweep": {"track": [24, 25]}}, "sweep track=25: rules.track: .*multiple of 4"),
        ("slade", {"sweep": {"track": []}}, "from 1 to 100 values"),
        ("slade", {"sweep": {"track": range(10**18)}}, "from 1 to 100 values"),
        ("slade", {"sweep": {"track": [24], "marbles": [2]}}, "Give one key"),
        ("showdown", {"sweep": {"sherif.cards": [2]}}, "did you mean 'sheff.cards'"),
        ("showdown", {"sweep": {"cards": [2]}}, "could mean gangs.butters.men.texas-red.cards"),
        ("showdown", {"sweep": {"sheff.cards": [0]}}, "sweep sheff.cards=0: .*cards: Should be"),
        ("showdown", {"changes": {"gold.at": 3}}, r"gold.at: Should be \[x, y\]"),
        ("slade", {"changes": {"enter_on": 6, "six_limit": 1}}, "No marble could enter"),
        ("slade", {"tournament": ["deputy"]}, "tournament: It takes from 2 to 12 bots, not 1"),
        ("slade", {"tournament": ["deputy", "Deputy"]}, "entered twice"),
        ("slade", {"tournament": ["deputy", "random"], "rotate": True}, "seats its own bots"),
        ("slade", {"seats": ["deputy", "nowhere:bot"], "trusted": True}, "cannot be loaded"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(game, request_, message):
    with pytest.raises(BadOptions, match=message):
        draw_up(lab_adapter(game), {}, **request_)


@pytest.mark.parametrize(
    ("hands", "message"), [((0,), "workers: "), ((2, "127.0.0.1:1"), "one or the other")]
)
def test_bad_workers_are_refused(hands, message):
    with pytest.raises(BadOptions, match=message):
        Run(draw_up(lab_adapter("slade"), {}), *hands)


def test_an_untrusted_request_names_no_module_and_no_file(tmp_path):
    with pytest.raises(BadOptions, match="There is no bot"):
        draw_up(lab_adapter("slade"), {}, seats=["deputy", "tests.lab.studies:eager"])
    (file := tmp_path / "town.toml").touch()
    for changes in ({}, {"walk": 3}):
        with pytest.raises(BadOptions, match="There is no scenario"):
            draw_up(lab_adapter("showdown"), {"scenario": str(file)}, changes=changes)
