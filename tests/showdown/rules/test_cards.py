"""Rules 1 to 4: the men, the decks and Horse Cards."""

import random
from collections import Counter

import pytest

import gunslick
from gunslick.showdown.rules.cards import nth_card
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.town import Deck
from tests.showdown.scene import Scene, horse, rider

ARTICLE_DECKS = {
    "butters": {"texas-red": 4, "jim-blue": 5, "kid-grey": 4, "sheff": 3, "horse": 10},
    "doud": {"jim-pierce": 4, "two-gun-brown": 6, "bad-bob": 5, "sheff": 3, "horse": 8},
}


def man(cards, x):
    return {"cards": cards, "at": [x, 10]}


def idle(match, rng):
    """Chance moves, and the players do as little as they can."""
    phase = match.view()["phase"]
    if match.to_act == "chance":
        return match.roll(rng)
    move = {"act": "wait", "ride": "done"}.get(phase) or match.suggest("random", seed=1)
    match.play(move)
    return move


def test_rule_1_the_articles_roster():
    match = gunslick.new("showdown")
    assert match.seats == ("butters", "doud", "law")
    view = match.view()
    cards = sum(map(Counter, view["decks"].values()), Counter())
    assert {key: (man["side"], cards[key], man["rounds"]) for key, man in view["men"].items()} == {
        "texas-red": ("butters", 4, 6),
        "jim-blue": ("butters", 5, 6),
        "kid-grey": ("butters", 4, 6),
        "jim-pierce": ("doud", 4, 6),
        "two-gun-brown": ("doud", 6, 6),
        "bad-bob": ("doud", 5, 6),
        "sheff": ("law", 6, 10),
    }


def test_rule_1_a_mans_cards_are_his_chance_of_acting():
    scene = Scene(ned=man(1, 10), nat=man(3, 12), sam=man(4, 14), rules={"horse_cards": 0})
    assert scene.match.chances() == {"card ned": 0.25, "card nat": 0.75}


def test_rule_2_the_articles_decks():
    assert gunslick.new("showdown").view()["decks"] == ARTICLE_DECKS


def test_rule_2_horse_cards_level_the_decks_and_then_blanks():
    scene = Scene(ned=man(9, 10), sam=man(2, 12), lee=man(4, 14), rules={"horse_cards": 5})
    assert scene.view["decks"] == {
        "north": {"ned": 9, "lee": 2},
        "south": {"sam": 2, "lee": 2, "horse": 5, "blank": 2},
    }


def test_rule_2_an_odd_card_of_the_law_goes_to_the_thinner_deck():
    scene = Scene(ned=man(5, 10), sam=man(4, 12), lee=man(3, 14), rules={"horse_cards": 0})
    assert scene.view["decks"] == {"north": {"ned": 5, "lee": 1}, "south": {"sam": 4, "lee": 2}}


@pytest.mark.parametrize("seed", range(12))
def test_rule_2_decks_are_derived_for_any_roster(seed):
    rng = random.Random(seed)
    names = ["ned", "sam", *rng.sample(["nat", "sid", "eli", "wes", "lee", "lou"], seed % 7)]
    cards, horses = {name: rng.randint(1, 9) for name in names}, rng.randint(0, 30)
    men = {name: man(count, 10) for name, count in cards.items()}
    decks = [
        Counter(deck) for deck in Scene(**men, rules={"horse_cards": horses}).view["decks"].values()
    ]
    law = [deck["lee"] + deck["lou"] for deck in decks]
    dealt = sum(decks, Counter())
    del dealt["blank"]
    assert dealt == Counter(cards, horse=horses)
    assert len({deck.total() for deck in decks}) == 1
    assert max(law) - min(law) <= 1
    assert min(deck["blank"] for deck in decks) == 0


def test_rule_3_chance_picks_the_deck_that_starts():
    scene = Scene(set_up=False).play("done", "done")
    assert scene.match.chances() == {"deck north": 0.5, "deck south": 0.5}
    assert set(scene.play("deck south").match.chances()) == {"card sam", "card horse"}


def test_rule_3_the_decks_are_drawn_in_turn():
    scene, order = Scene(eli=(30, 30)), []
    for _ in range(4):
        order.append(scene.view["deck"])
        scene.horse_card()
    assert order == ["north", "south", "east", "north"]


def test_rule_3_on_his_card_a_man_does_one_thing():
    scene = Scene().play("card ned")
    assert (scene.match.to_act, scene.view["active"]) == ("north", "ned")
    scene.play("draw")
    assert (scene.match.to_act, scene.view["active"]) == ("chance", None)


def test_rule_3_the_last_card_is_a_move_and_the_same_deck_starts_the_next_bound():
    scene = Scene(ned=man(1, 10), sam=man(1, 20), rules={"horse_cards": 0}, set_up=False)
    scene.play("done", "done", "deck south", "card sam", "wait")
    assert (scene.view["bound"], scene.match.chances()) == (1, {"card ned": 1})
    scene.play("card ned", "wait")
    assert (scene.view["bound"], scene.match.chances()) == (2, {"card sam": 1})


def test_rule_3_a_blank_passes_by_itself():
    scene = Scene(ned=man(1, 10), sam=man(2, 20), rules={"horse_cards": 0}).play("card blank")
    assert scene.match.chances() == {"card sam": 1}


def test_rule_3_a_dead_mans_cards_stay_in_and_pass_by_themselves():
    scene = Scene(ned=man(1, 10), sam=man(1, 20), drawn="ned", rules={"horse_cards": 0})
    scene.hit("ned", "sam", wound=6).play("card sam")
    assert scene.match.to_act == "chance"
    assert scene.view["decks"]["south"] == {"sam": 1}


def test_rule_3_the_53rd_card_and_a_third_game_find_full_decks():
    for seed in range(3):
        match, rng, cards = gunslick.new("showdown"), random.Random(seed), 0
        assert match.view()["decks"] == ARTICLE_DECKS
        while match.view()["bound"] == 1:
            cards += idle(match, rng).startswith("card")
        assert (cards, match.view()["decks"]) == (52, ARTICLE_DECKS)
        idle(match, rng)


def test_rule_4_a_horse_moves_4_inches_and_its_rider_with_it():
    scene = Scene(ned=rider(10, 10)).play("card horse")
    assert not scene.allows("ride ned-horse 14.1,10")
    scene.play("ride ned-horse 14,10")
    assert scene["ned"]["at"] == scene.view["horses"]["ned-horse"]["at"] == [14, 10]


def test_rule_4_every_horse_moves_once_on_each_card():
    scene = Scene(ned=rider(10, 10), nat=rider(10, 20))
    scene.play("card horse", "ride ned-horse 11,10")
    assert [horse["moved"] for horse in scene.view["horses"].values()] == [True, False]
    assert not scene.allows("ride ned-horse 12,10")
    scene.play("ride nat-horse 11,20")
    assert scene.match.legal() == ["done"]
    assert scene.play("done", "card horse").allows("ride ned-horse 12,10")


def test_rule_4_only_a_sides_own_ridden_horses_move():
    scene = Scene(ned=rider(10, 10), sam=rider(20, 20), horses=[horse(11, 10)]).play("card horse")
    assert not scene.allows("ride dobbin 12,10")
    assert not scene.allows("ride sam-horse 21,20")


@pytest.mark.parametrize(
    ("deck", "order"),
    [
        ("north", ["north", "south", "law"]),
        ("south", ["south", "north", "law"]),
        ("east", ["north", "south", "law"]),
    ],
)
def test_rule_4_the_decks_side_rides_first_and_a_side_without_a_rider_is_not_asked(deck, order):
    scene = Scene(ned=rider(1, 1), sam=rider(2, 2), eli=(3, 3), lee=rider(4, 4), set_up=False)
    scene.play("done", "done", "done", f"deck {deck}", "card horse")
    asked = []
    while scene.match.to_act != "chance":
        asked.append(scene.match.to_act)
        scene.play("done")
    assert asked == order


def test_rule_4_without_riders_a_horse_card_passes_by_itself():
    scene = Scene(horses=[horse(5, 5)]).play("card horse")
    assert (scene.match.to_act, scene.view["deck"]) == ("chance", "south")


def test_rule_4_a_horse_does_not_move_on_its_riders_card():
    scene = Scene(ned=rider(10, 10))
    assert not scene.allows("ride ned-horse 11,10", "ned")
    assert not scene.allows("move 11,10", "ned")


def test_rule_4_nobody_moves_a_riderless_horse():
    scene = Scene(ned=rider(5, 5), sam=rider(9, 9), horses=[horse(20, 20)]).play("card horse")
    for _ in "north", "south":
        assert "is not ridden by" in scene.refusal("ride dobbin 21,20")
        scene.play("done")


def test_a_playout_draws_each_card_as_often_as_the_deck_holds_it():
    deck = Deck([2, 0, 1, 3], 6)
    assert [nth_card(deck, place) for place in range(deck.size)] == [0, 0, 2, 3, 3, 3]


def test_a_state_that_has_served_a_game_begins_like_a_new_one():
    men = {"ned": (10, 10), "sam": (14, 10), "sid": (50, 50), "lee": (12, 12)}
    scene = Scene(**men, horses=[horse(50, 50)], drawn="ned sam").act("sid", "mount dobbin")
    scene.miss("ned", "lee").hit("ned", "sam", 6).act("ned", "prone").deal("ned")
    game, used = scene.match._timeline.game, scene.match._timeline.state
    begin(game.town, used)
    assert used == game.start(None)
