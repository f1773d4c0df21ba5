"""What a side does not know is guessed, and every guess fits what it has seen."""

import pytest

import gunslick
from gunslick.core.dice import seeded
from gunslick.showdown.bots.marshal.guessing import foci_of, guess_secrets
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.geometry import NOWHERE, point, xy
from gunslick.showdown.rules.knowledge import known_to
from tests.showdown.bots.marshal.positions import hiding, parts
from tests.showdown.scene import BARN, BRUSH, CAMP, Scene, goal, rider

IN_THE_SHED = (43, 43)


def guesses(match, seat, man):
    game, state = parts(match)
    scout = new_scout(game.scenario.roads)
    foci = foci_of(game.town, scout, game.start(None))
    for seed in range(60):
        known = known_to(game.town, state, game.side_of(seat))
        guess_secrets(game.town, scout, known, foci, seeded(seed))
        yield known.men[game.scenario.cast.men.find(man)]


def houses(match, seat, man="nat"):
    zones = parts(match)[0].scenario.cast.zones
    return {zones.ids[guess.house] for guess in guesses(match, seat, man)}


def test_a_rival_may_be_in_any_house():
    assert houses(hiding(IN_THE_SHED).match, "south") == {"barn", "shed"}


def test_a_side_knows_where_its_own_man_is():
    assert {man.at for man in guesses(hiding(IN_THE_SHED).match, "north", "nat")} == {
        point(430, 430)
    }


def test_a_house_that_was_searched_stays_ruled_out():
    scene = hiding(IN_THE_SHED).act("sam", "move 20.5,25 19.5,25")
    assert houses(scene.match, "south") == houses(scene.match, None) == {"shed"}


def test_a_house_that_a_rival_starts_in_is_ruled_out():
    assert houses(hiding(IN_THE_SHED, sam=(25, 25)).match, "south") == {"shed"}


def test_a_house_that_only_his_friends_entered_is_not():
    scene = hiding(IN_THE_SHED, ned=(18, 24.5)).act("ned", "move 21,25")
    assert houses(scene.match, "south") == {"barn", "shed"}


def test_he_is_taken_to_have_drawn_once_he_has_had_a_card():
    scene = hiding(IN_THE_SHED)
    assert not next(guesses(scene.match, "south", "nat")).drawn
    assert next(guesses(scene.act("nat", "wait").match, "south", "nat")).drawn


def test_a_gang_that_is_setting_up_is_left_to_hide():
    match = gunslick.new("showdown")
    match.play("hide kid-grey 25.5,14.2")
    assert next(guesses(match, "doud", "kid-grey")).at == NOWHERE
    match.play("done")
    assert len(houses(match, "doud", "kid-grey")) > 2
    assert "house-a" not in houses(match, "doud", "kid-grey")


def in_the_brush(nat=None, **keys):
    keys |= {"nat": nat or {}, "goals": [goal("gangs", "defeat")], "rules": {"aim": 10}}
    return Scene(zones=[BRUSH, CAMP], buildings=[BARN], hide={"nat": (36, 12)}, **keys)


def test_brush_is_a_hiding_place_until_a_rider_has_been_through_it():
    scene = in_the_brush(sam=rider(33, 15)).act("ned", "wait")
    assert houses(scene.match, "south") == {"barn", "brush"}
    scene = Scene(
        zones=[BRUSH],
        buildings=[BARN],
        hide={"nat": (25, 25)},
        sam=rider(33, 15),
        goals=[goal("gangs", "defeat")],
    )
    assert houses(scene.horse_card(sam="34.5,15 33,15").match, "south") == {"barn"}


def test_a_search_says_nothing_of_a_man_who_had_yet_to_arrive():
    hide, late = {"nat": (25, 25), "sid": (26, 26), "ned": (25, 26)}, {"arrives": 2}
    scene = Scene(zones=[BRUSH], buildings=[BARN], hide=hide, nat=late, eli=(33, 15), format=2).act(
        "eli", "move 34.5,15 33,15"
    )
    assert houses(scene.match, "east", "ned") == {"barn"}
    assert houses(scene.match, "east", "nat") == {"barn", "brush"}


def test_he_is_given_what_he_has_had_the_cards_for():
    def arms():
        return {(man.drawn, man.hand, man.aim) for man in guesses(scene.match, "south", "nat")}

    scene = in_the_brush({"weapons": ["revolver", "shotgun"], "drawn": True})
    assert arms() == {(True, 0, 0)}
    scene.act("nat", "wait")
    assert arms() == {(True, 0, 0), (True, 0, 6), (True, 1, 0)}
    scene.act("nat", "wait")
    assert arms() == {(True, 0, 0), (True, 0, 6), (True, 1, 0), (True, 1, 1)}


@pytest.mark.parametrize("weapons", [[], ["knife"]])
def test_a_man_without_a_gun_is_never_taken_to_aim(weapons):
    scene = in_the_brush({"weapons": weapons} if weapons else {"weapon": None})
    found = guesses(scene.act("nat", "wait", "wait").match, "south", "nat")
    assert {(man.drawn, man.aim) for man in found} == {(bool(weapons), 0)}


def test_a_latecomer_may_enter_anywhere_in_his_zone():
    scene = in_the_brush(ned={"at": "camp", "arrives": 2}, place={"ned": (1, 1)})
    spots = {xy(man.at) for man in guesses(scene.match, "south", "ned")}
    assert len(spots) > 3
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in spots)
    assert {man.at for man in guesses(scene.match, "north", "ned")} == {point(10, 10)}


def test_a_latecomer_whose_spot_the_scenario_gives_enters_there():
    scene = in_the_brush(ned={"at": [2, 3], "arrives": 2})
    assert {man.at for man in guesses(scene.match, "south", "ned")} == {point(20, 30)}


def test_a_man_who_has_left_is_not_brought_back():
    goals = [goal("north", "escape", "exit"), goal("south", "defeat")]
    scene = Scene(ned=(2, 57), nat=(9, 9), goals=goals).act("ned", "leave")
    assert {man.at for man in guesses(scene.match, "south", "ned")} == {NOWHERE}
