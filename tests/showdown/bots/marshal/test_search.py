import subprocess
import sys
from itertools import chain, islice
from statistics import mean

import pytest

import gunslick
from gunslick.core.dice import seeded
from gunslick.showdown.bots.marshal import finding
from gunslick.showdown.bots.marshal.outlook import find
from gunslick.showdown.bots.marshal.playouts import Candidate, Playouts, playouts_of
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.state import Phase, sack
from gunslick.showdown.text.notation import read_move
from gunslick.showdown.workshop.fairness.bench import deputies, with_side, won
from tests.showdown.bots.marshal.positions import hiding, last_chance, parts, steps
from tests.showdown.scene import Scene

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def suggest(match, seed=1, playouts=200):
    game, state = parts(match)
    return game.suggest(state, f"marshal@{playouts}", seeded(seed))


@pytest.fixture(autouse=True)
def _in_haste(monkeypatch):
    monkeypatch.setattr(finding, "PLAYOUTS", 3_000)


@pytest.fixture
def spent(monkeypatch):
    """The playouts of each call of the compiled code."""
    counts, play = [], Playouts._play

    def counted(self, trial, line, numbers, *watchers):
        counts.append(len(numbers))
        return play(self, trial, line, numbers, *watchers)

    monkeypatch.setattr(Playouts, "_play", counted)
    return counts


def test_his_choice_does_not_depend_on_the_true_hiding_place():
    barn, shed = (hiding(spot).deal("sam").match for spot in ((21, 25), (43, 43)))
    assert [suggest(barn, seed) for seed in range(8)] == [suggest(shed, seed) for seed in range(8)]


def test_nor_does_any_playout_in_the_usual_town(monkeypatch):
    winners, play = [], Playouts._play

    def noted(*arguments):
        winners.append(play(*arguments))
        return winners[-1]

    def game(spot):
        match = gunslick.new("showdown")
        assert playouts_of(parts(match)[0].scenario).heft  # weighed in the first game alone
        winners.clear()
        for move in (f"hide kid-grey {spot}", "done", "done", "deck doud"):
            match.play(move)
        for card in ("sheff", "horse", "bad-bob", "sheff", "two-gun-brown"):
            match.play(f"card {card}")
            while match.to_act != "chance":
                move = "done" if match.to_act == "butters" else suggest(match)
                match.play(move)
        return match.record()["moves"][1:], [batch.winners.tolist() for batch in winners]

    monkeypatch.setattr(Playouts, "_play", noted)
    moves, playouts = game("25.5,14.2")
    assert playouts
    assert (moves, playouts) == game("10,24")


def test_he_shoots_the_man_who_is_about_to_win():
    assert last_chance().match.suggest("marshal", seed=1).startswith("fire ned")


def test_the_moves_for_which_he_leaves_his_plan_are_better():
    gains = []
    for match in chain(*map(steps, (3, 4, 5))):
        game, state = parts(match)
        if state.phase == Phase.ACT and sack(state).at != game.town.gold:
            planned, searched = (suggest(match, playouts=budget) for budget in (1, 400))
            if searched != planned:
                side, outlook = state.side, find(game.scenario)
                rivals = outlook.lineups(side, outlook.mix[side].draw(0, side))
                play = playouts_of(game.scenario).of(state, side, 99)  # under other luck
                lines = (
                    Candidate(read_move(game.scenario, m.split()), rivals)
                    for m in (planned, searched)
                )
                before, after = ((play(line, range(400)).winners == side).mean() for line in lines)
                gains.append(after - before)
    assert len(gains) > 5
    assert mean(gains) > 0.01


def test_he_takes_a_win_without_a_playout(spent):
    scene = Scene(ned=(6, 57), sam=(12, 57), gold=(6.5, 57), drawn="ned sam").deal("ned")
    parts(scene.match)[0].prepare()
    spent.clear()
    assert scene.play(suggest(scene.match)).match.winners == ("north",)
    assert spent == []


def test_his_moves_are_lawful_repeatable_and_within_the_budget(spent):
    assert playouts_of(Showdown({}).scenario).heft
    most = 0
    for match in islice(steps(3), 0, None, 5):
        if match.to_act != "chance":
            spent.clear()
            move = suggest(match, playouts=150)
            most = max(most, sum(spent))
            assert suggest(match, playouts=150) == move
            match.copy().play(move)
    assert 100 < most <= 150


@pytest.mark.parametrize("side", range(3))
def test_his_plans_alone_beat_the_deputy(side):
    scenario = Showdown({}).scenario
    usual = deputies(scenario.town)
    deputy, marshal = (
        won(playouts_of(scenario), mix, 2_000, 7)[side].mean()
        for mix in (usual, with_side(usual, side, find(scenario).mix[side]))
    )
    assert marshal > deputy + 0.1


def test_each_seat_has_its_own_budget(spent):
    assert playouts_of(Showdown({"scenario": "high-noon"}).scenario).heft
    spent.clear()
    seats = "marshal@1,marshal@96"
    report = gunslick.simulate(
        "showdown", 4, seats, playouts=5_000, workers=1, scenario="high-noon"
    )
    idle, searching = report.remarks
    assert idle.startswith("The marshal@1 did not search")
    assert searching.startswith("The marshal@96 had 96 playouts")
    assert 0 < max(spent) <= 48
    assert [*report.as_json()["bot_wins"]] == seats.split(",")


def test_a_study_has_the_same_totals_on_any_number_of_workers():
    one, two = (
        gunslick.simulate(
            "showdown", 6, "marshal,deputy", playouts=100, workers=workers, scenario="dry-wells"
        ).as_json()
        for workers in (1, 2)
    )
    assert one["figures"] == two["figures"]
    assert one["remarks"] == [
        "The marshal had 100 playouts a decision. "
        "That was too few to search on Horse Cards (that takes 192)."
    ]


def test_a_study_keeps_him_to_its_budget(spent):
    assert playouts_of(Showdown({"scenario": "dry-wells"}).scenario).heft
    spent.clear()
    gunslick.simulate("showdown", 2, "marshal,deputy", playouts=60, workers=1, scenario="dry-wells")
    assert 0 < max(spent) <= 30


@pytest.mark.parametrize("playouts", [1, 47, 48])
def test_a_report_says_when_he_could_not_search(spent, playouts):
    assert playouts_of(Showdown({"scenario": "dry-wells"}).scenario).heft
    spent.clear()
    report = gunslick.simulate(
        "showdown", 4, "marshal,deputy", playouts=playouts, workers=1, scenario="dry-wells"
    )
    [remark] = report.as_json()["remarks"]
    assert remark.startswith("The marshal did not search") == (not spent) == (playouts < 48)
    assert remark in str(report)
    assert remark in report.as_html()


def test_a_sweep_says_at_which_values_his_usual_budget_was_too_small(monkeypatch):
    monkeypatch.setattr(Playouts, "_weigh", lambda self: 1000 * self.scenario.town.bounds - 930)
    sweep = {"rules.bounds": [1, 2]}
    report = gunslick.simulate(
        "showdown", 1, "marshal,deputy", sweep=sweep, workers=1, scenario="dry-wells"
    )
    enough, too_few = report.remarks
    playouts_of.cache_clear()
    assert enough.startswith("With rules.bounds at 1: The marshal had 100 playouts a decision, his")
    assert too_few.startswith("With rules.bounds at 2: The marshal did not search: he had 6 ")


def test_a_budget_of_nothing_is_refused():
    with pytest.raises(gunslick.BadOptions, match="playouts"):
        gunslick.simulate("showdown", 1, "marshal,deputy,deputy", playouts=0)


def test_a_game_without_him_never_imports_the_compiler():
    script = (
        "import sys, gunslick; gunslick.new('showdown').suggest('deputy');"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
