import pytest

from gunslick.catalog import coach_adapter
from gunslick.coach import hints
from gunslick.core.dice import seeded
from gunslick.core.judge import RatedMove, Rating
from tests.coach.positions import AT_THE_GATE, EDS_CARD, LAST_CHANCE, timeline
from tests.showdown.bots.marshal.positions import last_card, parts
from tests.showdown.scene import CAMP, Scene, at, goal, piece


def hint_for(*position):
    played = timeline(*position)
    return played, hints.hint(coach_adapter(played.game), played.game.judge(), played.state)


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize(
    ("rules", "source"), [("slade", "network"), ({"jump_own": True}, "playouts")]
)
def test_a_marble_that_would_win_must_be_sent_back(rules, source):
    _, hint = hint_for("slade", LAST_CHANCE | {"rules": rules}, ["spin 2"])
    best, other = hint["moves"]
    assert (best["move"], other["move"], hint["source"]) == ("move 20", "move 50", source)
    assert best["text"] == "Red moves a marble from 20 to 22. Tough Luck! Red sends Green back."
    assert best["chance"] > other["chance"] + 0.3
    assert not other["as_good"]


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_the_sack_is_dragged_out_when_that_wins():
    played, hint = hint_for("showdown", AT_THE_GATE, EDS_CARD)
    chances = [advice["chance"] for advice in hint["moves"]]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] == 1
    assert hint["moves"][0]["exact"]
    assert not hint["moves"][-1]["exact"]
    assert hint["trust"].startswith("An estimate")
    played.play(hint["moves"][0]["move"])
    assert played.game.winners(played.state) == ("drovers",)


@pytest.mark.parametrize(
    ("source", "gap_error", "picked"),
    [("playouts", 0.03, -1), ("playouts", 0.01, 0), ("network", 0.03, 0)],
)
def test_the_deputys_move_is_picked_unless_another_is_clearly_better(source, gap_error, picked):
    played = timeline("showdown", AT_THE_GATE, EDS_CARD)
    usual = played.game.suggest(played.state, "deputy", seeded(hints.SEED))

    class RatesHimFifth:
        def rank(self, *_):
            moves = ["wait", "prone", "move 4,8", "move 5,8", usual]
            ratings = (Rating({"drovers": 0.5 - n / 100}, 0.02, source) for n in range(5))
            return [RatedMove(*pair, gap_error) for pair in zip(moves, ratings, strict=True)]

    moves = hints.hint(coach_adapter(played.game), RatesHimFifth(), played.state)["moves"]
    assert [advice for advice in moves if advice["pick"]] == [moves[picked]]
    assert moves[picked]["move"] == (usual if picked else "wait")
    assert len(moves) == hints.MOVES_SHOWN


def test_a_caption_does_not_find_a_hidden_man():
    def at_the_door_of_house_b(hideout):
        moves = [f"hide kid-grey {hideout}", "done", "done", "deck butters", "card sheff"]
        moves += ["move 21.2,22.8", "card horse", "done", "done", "card sheff", "move 22.1,19"]
        played = timeline("showdown", {}, [*moves, "card horse", "done", "done", "card sheff"])
        return played, coach_adapter(played.game).caption(played.state, "move 22.1,17 23.5,17")

    played, told = at_the_door_of_house_b("25.5,14.2")
    assert told == at_the_door_of_house_b("8,5")[1]
    assert told["text"] == "The She'ff moves 3.4 inches, into House B."
    played.play(told["move"])
    assert played.game.view(played.state, None)["men"]["kid-grey"]["at"] == [25.5, 14.2]


MAEDN = {
    "rules": "maedn",
    "players": 2,
    "first": "red",
    "position": {"red": [5, 19, 21, 23], "green": [20, 21, 23, 24]},
}


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize(
    "position",
    [
        ("slade", MAEDN, ["spin 3"]),
        ("slade", LAST_CHANCE, ["spin 2"]),
        ("showdown", AT_THE_GATE, EDS_CARD),
        ("showdown", {"scenario": "dry-wells"}, []),
    ],
)
def test_the_bar_shows_the_chance_of_the_hints_best_move(position):
    played, hint = hint_for(*position)
    for asker in (*played.game.seats, None):
        bar = hints.chances(played.game.judge(), played.state, asker)
        assert bar["chances"][played.to_act] == hint["moves"][0]["chance"]


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_a_rivals_bar_does_not_depend_on_where_the_mover_hides():
    def bars(hideout):
        moves = [f"hide kid-grey {hideout}", "done", "done", "deck butters", "card kid-grey"]
        played = timeline("showdown", {}, moves)
        assert played.to_act == "butters"
        return [hints.chances(played.game.judge(), played.state, seat) for seat in ("law", None)]

    assert bars("25.5,14.2") == bars("8,5")


def caption(scene, move):
    game, state = parts(scene.match)
    return coach_adapter(game).caption(state, move)


@pytest.mark.parametrize(
    ("before", "move", "kind", "text"),
    [
        ((), "take bag", "take", "Ned takes Bag."),
        ((), "aim sam 2", "aim", "Ned takes aim at Sam, with 2 rounds."),
        ((), "free nat", "free", "Ned sets Nat free."),
        (
            ("switch knife",),
            "fire sam 1",
            "strike",
            "Ned goes for Sam with his knife (49% to hit).",
        ),
        ((), "move 12,6", "move", "near the Camp. Sam has Ned in his sights."),
        (
            ("take bag",),
            "move 9,5",
            "move",
            "Ned gets Bag to Camp. Sam has Ned in his sights. That",
        ),
        (("take bag",), "move 9,5", "move", "That scores 3 points."),
    ],
)
def test_a_caption_tells_the_deed_and_what_is_known_to_follow(before, move, kind, text):
    scene = Scene(
        ned=at(12, 5, weapons=["revolver", "knife"]),
        nat=at(12.5, 5, captive=True),
        sam=(12, 4),
        drawn="ned sam",
        loot=[piece("Bag", 12, 5.5, value=3)],
        zones=[CAMP],
        goals=[goal("north", "bring", "camp"), goal("south", "defeat")],
        rules={"aim": 10},
    )
    told = caption(scene.act("sam", "aim 1").act("ned", *before).deal("ned"), move)
    assert (told["event"]["kind"], told["event"]["man"]) == (kind, "ned")
    assert text in told["text"]


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_a_draw_is_advised_over_a_loss_and_is_told():
    game, state = parts(last_card(ned=(13, 5), sam=at(5, 5, cards=1)).match)
    hint = hints.hint(coach_adapter(game), game.judge(), state)
    best, *_, worst = hint["moves"]
    assert (best["chance"], worst["chance"], worst["as_good"]) == (0, 0, False)
    assert best["text"].endswith("in the Camp. The chance of a draw is 99%.")
    assert "draw is 99%" in hints.chances(game.judge(), state, None)["trust"]
