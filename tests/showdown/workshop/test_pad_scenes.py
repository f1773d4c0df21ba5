"""The pad in scenes of format 2."""

import random
from collections import Counter

import pytest

from gunslick.core.errors import IllegalMove
from gunslick.core.game import pick
from gunslick.core.rule import clone
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario import reading
from gunslick.showdown.view import view
from gunslick.showdown.workshop.pad.gunplay import Aim
from gunslick.showdown.workshop.pad.tally import Tally
from tests.showdown.generated import any_scene
from tests.showdown.workshop.payday import payday
from tests.showdown.workshop.umpire import Watcher, idle

OF_THE_GAME = ("points", "bound", "decks", "ending", "winners")
OF_A_MAN = ("rounds", "wounds", "down", "out", "captive", "awaited", "weapon", "stowed", "aim")
TELLER_AIMS = ("card teller", "aim 2")


def pad(*entries, **changes):
    return Tally(reading.from_mapping(payday(**changes)).document, ["deck drifters", *entries])


def percents(tally, *aim, **keys):
    return [odds["allowed"] and odds["percent"] for odds in tally.odds(Aim(*aim, **keys))]


def to_the_end_of_the_bound(tally):
    rng = random.Random(0)
    while not tally.choices()["holding"]:
        tally.enter(idle(tally), rng)
    return tally


def facts(seen):
    men = {key: [man[fact] for fact in OF_A_MAN] for key, man in seen["men"].items()}
    loot = {key: (piece["gone_with"], piece["brought"]) for key, piece in seen["loot"].items()}
    return [seen[key] for key in OF_THE_GAME], men, loot


def umpired(scene, seed):
    """The verbs that it took to follow a random game, which the pad agrees with at every move."""
    game, rng = Showdown({"scenario": scene}), random.Random(seed)
    state, watcher = game.start([]), Watcher(game.scenario)
    while seat := game.to_act(state):
        if seat == "chance":
            move = pick(game.chances(state), rng)
        else:  # each verb is as likely as another
            legal = game.legal(state)
            verb = rng.choice(sorted({move.split()[0] for move in legal}))
            move = rng.choice([move for move in legal if move.split()[0] == verb])
        before, log = clone(state), []
        watcher.follow(before, game.apply(state, move.split(), log), state, log)
        if state.phase.name not in ("SETUP", "RIDE"):  # where the pad may be a step ahead
            assert facts(watcher.tally.view()) == facts(view(game.scenario, state, 0)), move
    tally = watcher.tally
    assert Tally(tally.scenario.document, tally.entries).view() == tally.view()
    return Counter(entry.split()[0] for entry in tally.entries)


@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 90), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_it_keeps_step_with_a_game_on_a_real_map(seeds):
    scenes = {seed: scene for seed in seeds if "goals" in (scene := any_scene(seed))}
    verbs = sum((umpired(scene, seed) for seed, scene in scenes.items()), Counter())
    rare = {"snap", "bring", "leave", "held", "witnesses", "nerve", "arrest", "free", "switch"}
    assert verbs.keys() >= (rare if len(seeds) > 6 else {"fire", "aim"})


def test_a_weapon_has_its_range_and_its_volley_and_a_man_his_skill():
    tally = pad("card slim")
    assert percents(tally, "teller", "15") == [70 - 60 + 3 + 5]
    (odds,) = tally.odds(Aim("teller", "15.1"))
    assert odds["refusal"] == "Teller is beyond the shotgun's range of 15 inches"
    tally = pad("card slim", "switch revolver", "card slim")
    assert percents(tally, "teller", "15") == [32, 35, 38, 41, 44, 47]


def test_a_knife_strikes_once_and_is_offered_whoever_was_last_shot_at_from_afar():
    tally = pad("card slim", "fire teller 1 at 12", "roll 100", "card kid")
    assert tally.choices()["targets"] == ["teller", "whip", "dep"]
    assert (percents(tally, "teller", "1"), percents(tally, "teller", "1.1")) == ([49], [False])
    assert (tally.choices()["aims"], "reload" in tally.choices()["deeds"]) == ([], False)


def test_a_coach_shelters_its_driver_until_he_is_hit_or_seen_off_it():
    tally = pad("card slim")
    assert tally.view()["men"]["whip"]["coach"] == "coach"
    assert percents(tally, "whip", "5", horse="coach") == [58 - 30]
    for shot, coach in (
        (["fire whip 1 at 5 on coach", "roll 100"], "coach"),
        (["fire whip 1 at 5 on coach", "roll 1", "wound 1"], None),
        (["fire whip 1 at 5", "roll 100"], None),
    ):
        assert pad("card slim", *shot).view()["men"]["whip"]["coach"] == coach


def test_those_who_aim_fire_in_roster_order_until_one_hits():
    aimed = [*TELLER_AIMS, "card dep", "aim slim 1", "card slim"]
    assert pad(*aimed).choices()["snaps"] == {"slim": ["teller", "dep"]}
    assert pad(*aimed, "wait", "card kid").choices()["snaps"] == {"kid": ["teller"]}
    shots = [*aimed, "snap dep slim at 2", "snap teller slim at 5"]
    assert pad(*shots).view()["volley"] == {"target": "slim", "percent": 39 - 5 + 6 + 10}
    assert pad(*shots, "roll 100").view()["volley"]["percent"] == 39 - 2 + 3 + 10 - 10
    seen = pad(*shots, "roll 1", "wound 1").view()
    assert (seen["phase"], seen["men"]["dep"]["aim"]) == ("card", {"rounds": 1, "target": "slim"})


def test_a_horse_card_waits_only_while_a_ride_could_matter():
    goals = [{"side": ["drifters", "law"], "kind": "defeat"}]
    assert pad("card horse", goals=goals).view()["phase"] == "card"
    tally = pad(*TELLER_AIMS, "card horse", goals=goals)
    assert tally.choices()["snaps"] == {"slim": ["teller"], "kid": ["teller"]}
    for entry in ("snap teller kid at 3", "roll 100"):
        tally.enter(entry)
    assert (tally.choices()["deeds"], tally.choices()["draws_on"]) == (["done"], True)


def test_only_the_witnesses_of_a_killing_are_tested_and_a_hit_man_without_asking():
    killing = ["card slim", "fire whip 1 at 1", "roll 1", "wound 5"]
    assert pad(*killing).choices()["witnesses"] == ["teller", "dep"]
    assert pad(*killing, "witnesses").view()["phase"] == "card"
    men = pad(*killing, "witnesses dep", "nerve 2").view()["men"]
    assert (men["teller"]["out"], men["dep"]["out"]) == (None, "broken")
    hit = pad("card slim", "fire teller 1 at 1", "roll 1", "wound 1")
    assert (hit.choices()["witnesses"], hit.view()["shaken"]) == ([], "teller")


def test_a_man_with_a_loaded_gun_is_arrested_only_if_it_is_holstered():
    deeds = pad("card teller").choices()["deeds"]
    assert [deed for deed in deeds if "arrest" in deed] == ["arrest slim holstered", "arrest kid"]
    assert pad("card teller", "arrest slim holstered").view()["points"]["law"] == 1


def test_loot_is_scored_when_it_is_brought_and_lost_when_it_leaves_with_a_man():
    tally = pad("card horse", "bring slim trail box payroll")
    assert (tally.view()["points"]["drifters"], tally.choices()["brings"]) == (4, {})
    seen = pad("card slim", "leave ford payroll").view()
    assert (seen["points"]["drifters"], seen["loot"]["payroll"]["gone_with"]) == (2, "drifters")


def test_a_zone_counts_with_those_that_lie_round_it_but_is_held_on_its_own():
    zones = [*payday()["zones"], {"name": "Far side", "rect": [12, 0, 24, 18]}]
    goals = [
        {"side": "drifters", "kind": kind, "zone": zone, "points": points}
        for kind in ("escape", "hold")
        for zone, points in (("ford", 2), ("far-side", 5))
    ]
    for zone, points in (("ford", 7), ("far-side", 5)):
        seen = pad("card slim", f"leave {zone}", zones=zones, goals=goals).view()
        assert seen["points"]["drifters"] == points
    tally = to_the_end_of_the_bound(pad(zones=zones, goals=goals))
    for entry in ("held ford drifters", "held far-side"):
        tally.enter(entry)
    assert tally.view()["points"]["drifters"] == 2


def test_the_bound_ends_once_its_zones_are_told_and_then_the_latecomer_arrives():
    tally = to_the_end_of_the_bound(pad())
    assert tally.choices()["holding"] == {"zone": "brush", "sides": ["law"]}
    assert (tally.view()["bound"], tally.view()["men"]["late"]["awaited"]) == (1, True)
    tally.enter("held brush law")
    assert (tally.view()["bound"], tally.view()["men"]["late"]["awaited"]) == (2, False)
    to_the_end_of_the_bound(tally).enter("held brush")
    seen = tally.view()
    assert (seen["ending"], seen["points"]["law"], seen["winners"]) == ("sundown", 2, ["law"])


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["winner law"], "no gold"),
        (["gold moved"], "no gold"),
        (["held brush law"], "only at the end of a bound"),
        (["witnesses"], "only after a killing"),
        (["card slim", "fire teller 2 at 1"], "1 round at a time"),
        (["card slim", "fire whip 1 at 1 prone on coach"], "both prone and mounted"),
        (["card teller", "arrest slim"], "has a loaded gun in his hand"),
        (["card teller", "arrest whip holstered"], "Whip is not wanted"),
        (["card teller", "fire cap 1 at 1"], "Cap is a captive"),
        (["card teller", "fire late 1 at 1"], "has not arrived"),
        (["card teller", "leave ford"], "only from inside a zone"),
        (["card teller", "bring teller trail box"], "Teller cannot bring the box to Trail"),
        (["card slim", "bring kid trail box"], "Kid cannot be on the move"),
        (["card slim", "bring slim trail"], "should read"),
        (["card slim", "bring slim trail box", "reload"], "has made his move"),
        (["card slim", "snap teller slim at 3"], "Teller has no aimed shot"),
        ([*TELLER_AIMS, "card slim", "snap teller slim at 99"], "Teller cannot hit Slim"),
        (["card horse", "card slim"], "This is a Horse Card"),
        (["card slim", "fire whip 1 at 1", "roll 1", "wound 5", "nerve 1"], "who saw"),
    ],
)
def test_a_wrong_entry_is_refused_and_changes_nothing(entries, cause):
    tally = pad(*entries[:-1])
    before = tally.view(), tally.choices(), tally.events(99)
    with pytest.raises(IllegalMove, match=cause):
        tally.enter(entries[-1])
    assert (tally.view(), tally.choices(), tally.events(99)) == before


@pytest.mark.parametrize("seed", range(4))
def test_any_words_are_entered_or_refused_in_any_scene(seed):
    scenario, rng = reading.from_mapping(any_scene(seed)), random.Random(seed)
    tally, cast = Tally(scenario.document), scenario.cast
    verbs = "fire snap bring leave held witnesses aim arrest free switch wait done winner"
    words = [*cast.men.ids, *cast.loot.ids, *cast.sides.ids, "trail", "1", "at 1", "holstered"]
    for _ in range(600):
        entry = " ".join([rng.choice(verbs.split()), *rng.choices(words, k=rng.randrange(4))])
        try:
            tally.enter(entry if rng.random() < 0.9 else idle(tally), rng)
        except IllegalMove:
            continue
    assert len(tally.entries) > 5
    assert Tally(tally.scenario.document, tally.entries).view() == tally.view()
