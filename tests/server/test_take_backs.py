"""A move can be taken back until something random or hidden has been shown."""

from tests.server.client import NEARLY_WON, SET_UP, eventually, ok, refused
from tests.showdown.scene import scenario

SHEFF_AT_THE_DOOR = [
    *SET_UP,
    *("card sheff", "move 21.2,22.8", "card sheff", "move 22.1,19", "card sheff"),
]
IN_AT_THE_DOOR = "move 22.1,17.1 23.5,17.1"


def test_ones_own_last_move_comes_back_and_the_spin_stands(client):
    table = client.slade(moves=["spin 1"])
    before, after = table.look("red"), table.play("enter")
    assert after["may_take_back"] == "red"
    refused(table.take_back("green"), 422, "not yours")
    back = ok(table.take_back("red"))
    assert (back["view"], back["legal"]) == (before["view"], before["legal"])
    refused(table.take_back("red"), 422, "Chance has spoken")
    assert table.moves() == ["spin 1"]


def test_no_version_comes_twice(client):
    table = client.slade(moves=["spin 1"])
    table.play("enter")
    ok(table.post("/take-back", "red", version=2))
    refused(table.post("/take-back", "red", version=2), 409)
    refused(table.post("/moves", "red", version=1, move="enter"), 409)
    assert table.play("enter")["version"] == 4


def test_a_long_run_of_take_backs_goes_further_than_the_states_at_hand(client):
    men = {"name": "North", "men": [{"name": f"N{n}", "at": [n + 1, 9]} for n in range(40)]}
    men["men"] = [man | {"cards": 1, "weapon": "revolver"} for man in men["men"]]
    town = scenario()
    town["gangs"][0] = men
    readied = [f"ready n{n}" for n in range(40)]
    table = client.showdown(options={"scenario": town}, moves=readied)
    for left in reversed(range(40)):
        drawn = [man["drawn"] for man in ok(table.take_back("north"))["view"]["men"].values()]
        assert sum(drawn) == left


def test_not_after_the_next_spin(client):
    table = client.slade(moves=["spin 1"])
    table.play("enter", "spin")
    refused(table.take_back("red"), 422, "Chance has spoken")


def test_not_at_the_start_or_after_the_end(client):
    refused(client.slade().take_back("red"), 422, "no move to take back")
    table = client.slade(NEARLY_WON, moves=["spin 1"])
    table.play("move 54")
    refused(table.take_back("red"), 422, "The game is over")


def test_not_after_a_card(client):
    table = client.showdown(moves=[*SET_UP, "card sheff"])
    assert table.play("wait")["may_take_back"] is None
    refused(table.take_back("law"), 422, "Chance has spoken")


def test_not_after_a_roll(client):
    table = client.showdown(
        real_dice=True, moves=[*SET_UP, "card jim-blue", "draw", "card bad-bob", "wait"]
    )
    assert table.play("card jim-blue", "fire bad-bob 1")["may_take_back"] == "butters"
    table.play("roll 100")
    refused(table.take_back("butters"), 422, "Chance has spoken")


def test_not_after_a_reveal(client):
    table = client.showdown(real_dice=True, moves=SHEFF_AT_THE_DOOR)
    assert table.play(IN_AT_THE_DOOR)["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]
    refused(table.take_back("law"), 422, "showed something hidden")


def test_not_after_finding_a_house_empty(client):
    elsewhere = ["hide kid-grey 8,5", *SHEFF_AT_THE_DOOR[1:]]
    table = client.showdown(real_dice=True, moves=elsewhere)
    assert table.play(IN_AT_THE_DOOR)["view"]["men"]["kid-grey"]["at"] is None
    refused(table.take_back("law"), 422, "showed something hidden")


def test_lingering_holds_the_next_card_back(client):
    table = client.showdown(moves=[*SET_UP, "card sheff"])
    moved = ok(table.move("law", "move 20,25", linger=5))
    assert (moved["to_act"], moved["may_take_back"]) == ("chance", "law")
    back = ok(table.post("/take-back", "law", version=moved["version"]))
    assert back["view"]["men"]["sheff"]["at"] == [20.4, 26.6]
    ok(table.move("law", "wait", linger=0.05))
    eventually(lambda: table.look()["to_act"] != "chance")


def test_a_take_back_leaves_no_pause_behind(client):
    table = client.slade(seats={"green": "deputy"}, moves=["spin 1"])
    moved = ok(table.move("red", "enter", linger=5))
    assert table.look()["version"] == moved["version"]
    ok(table.post("/take-back", "red", version=moved["version"]))
    with table.line("red") as line:
        line.move(line.first["version"], "enter")
        line.until(to_act="green")
        assert "frames" in line.socket.recv(4)  # sooner than the pause would have ended
