import gunslick
from gunslick.slade.game import Slade
from tests.slade.table import FULL_JAIL, LAST_ONE_OUT, race


def test_the_opening():
    assert race(4, 4, 2, 5, first=None, players=2, money=True).log() == [
        "Red antes $200.",
        "Green antes $200.",
        "Red spins a 4 for the first turn.",
        "Green spins a 4 for the first turn.",
        "Red and Green tie, and spin again.",
        "Red spins a 2 for the first turn.",
        "Green spins a 5 for the first turn.",
        "Green plays first.",
    ]


def test_three_sixes_and_the_lost_turn():
    assert race(6, "enter", 6, "move 0", 6, 3, "pass", players=2).log(since=1) == [
        "Red spins a 6.",
        "Red puts a marble in Start.",
        "Red spins a 6 again.",
        "Red moves a marble from Start to 6.",
        "Red spins a 6 again.",
        "One 6 too many! It does not count, and Red loses a turn.",
        "Green spins a 3.",
        "Green cannot move.",
        "Red sits this turn out.",
    ]


def test_a_shot_and_tough_luck_until_the_money_runs_out():
    purses = {"red": 500, "green": 300}
    match = race(6, "enter", 2, "move 0", players=2, purses=purses, green=[28, 30])
    assert match.log(since=2) == [
        "Red puts a marble in Start.",
        "Bang! Red shoots Green out of Start.",
        "Green pays $100.",
        "Red spins a 2.",
        "Red moves a marble from Start to 2.",
        "Tough Luck! Red sends Green back.",
        "Green is broke, and pays nothing.",
    ]


def test_a_win():
    assert race(1, "move 54", money=True, red=LAST_ONE_OUT).log(since=2) == [
        "Red locks a marble up in jail 1.",
        "Red has every outlaw in jail.",
        "Red wins!",
        "Red takes $800 from the pot.",
    ]


def test_a_win_with_the_partners_marble():
    match = race(1, "move 54", partners=True, money=True, red=FULL_JAIL, green=LAST_ONE_OUT)
    assert match.log(since=2) == [
        "Red locks a green marble up in jail 1.",
        "Green has every outlaw in jail.",
        "Red and Green win!",
        "Red takes $400 from the pot.",
        "Green takes $400 from the pot.",
    ]


def test_players_are_called_by_their_names():
    match = gunslick.load({**race(2).record(), "names": {"red": "Ann"}})
    assert match.log() == ["Ann (red) plays first.", "Ann (red) spins a 2."]


def test_events_carry_what_a_table_needs_to_draw_them():
    game, log = Slade({"first": "red", "position": {"red": [13, 53], "blue": [2]}}), []
    state = game.start(None)
    game.apply(state, ["spin", "3"], None)
    game.apply(state, ["move", "13"], log)
    told = [{k: v for k, v in event.items() if k != "text"} for event in game.tell(log, None, {})]
    assert told == [
        {"kind": "move", "seat": "red", "owner": "red", "from": 13, "path": [14, 15, 16]},
        {"kind": "tough_luck", "seat": "red", "victim": "blue", "hole": 2},
    ]


def test_the_log_names_holes_as_the_buttons_do():
    assert race(3, "move 53", red=[53]).log()[-1] == "Red locks a marble up in jail 2."
    assert race(2, "move j1", red=["j1"]).log()[-1] == "Red moves a marble from jail 1 to jail 3."
    assert race(2, "move 0", red=[0]).log()[-1] == "Red moves a marble from Start to 2."
