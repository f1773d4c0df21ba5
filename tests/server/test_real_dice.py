"""At a table with real dice, people type in what chance did."""

from tests.server.client import SET_UP, eventually, ok, refused


def test_the_seat_whose_turn_it_is_types_its_spin(client):
    table = client.slade(real_dice=True)
    assert table.look("red")["legal"] == [f"spin {number}" for number in range(1, 7)]
    refused(table.move("green", "spin 1"), 403)
    refused(table.move("red", "spin 7"), 422)
    assert ok(table.move("red", "spin 6"))["legal"] == ["enter"]


def test_the_server_spins_for_a_bot(client):
    table = client.slade(real_dice=True, seats={"green": "deputy"})
    table.play("spin 2", "pass")
    eventually(lambda: table.look()["to_act"] == "red")
    assert table.moves()[2].startswith("spin ")


def test_any_seat_turns_a_card_but_only_the_firer_rolls(client):
    table = client.showdown(real_dice=True, moves=SET_UP)
    assert table.look()["to_act"] == "chance"
    assert "card jim-blue" in table.look("law")["legal"]
    refused(table.move(None, "card jim-blue"), 401)
    ok(table.move("law", "card jim-blue"))
    assert (
        table.play("draw", "card bad-bob", "wait", "card jim-blue", "fire bad-bob 1")["to_act"]
        == "butters"
    )
    refused(table.move("doud", "roll 100"), 403)
    assert table.play("roll 1", "wound 6")["view"]["men"]["bad-bob"]["dead"]


def test_the_reported_game_can_be_typed_in(client):
    record = ok(client.get("api/records/1981"))
    table = client.showdown(real_dice=True, options=record["options"])
    assert table.play(*record["moves"])["winners"] == ["butters"]
    assert table.moves() == record["moves"]
