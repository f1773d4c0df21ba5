"""What a side does not know is guessed, and every guess fits what it has seen."""

import gunslick
from gunslick.core.dice import seeded
from gunslick.showdown.bots.marshal.guessing import guess_hideouts
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.geometry import NOWHERE, point
from gunslick.showdown.rules.knowledge import known_to
from tests.showdown.bots.marshal.positions import hiding, parts

IN_THE_SHED = (43, 43)


def guesses(match, seat, man):
    game, state = parts(match)
    scout = new_scout(game.scenario.roads)
    for seed in range(60):
        known = known_to(game.town, state, game.side_of(seat))
        guess_hideouts(game.town, scout, known, seeded(seed))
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
