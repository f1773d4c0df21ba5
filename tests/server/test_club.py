import pytest

from tests.server.client import NEARLY_WON, RED_FIRST, WINNING_MOVES, eventually, ok, refused

SHORT = RED_FIRST | {"rules": {"track": 24, "entrance": 12, "marbles": 1, "six_limit": None}}
RED_WINS = ["spin 6", "enter", "spin 6", "move 0", "spin 6", "move 6", "spin 1", "move 12"]


def race(red, green, options=SHORT, moves=RED_WINS):
    table = red.slade(options, seats={"green": "guest"}, real_dice=True)
    green.sit(table, "green")
    assert table.play(*moves)["winners"] == ["red"]
    return table


def standing(who):
    club = ok(who.get("api/club"))
    return next(
        (row for row in club["standings"].get("slade", []) if row["person"] == club["me"]), None
    )


def latest(who, table):
    return next(
        game for game in ok(who.get("api/club/games"))["games"] if game["table"] == table.id
    )


def test_wins_raise_a_rating_and_are_counted_head_to_head_with_the_purse(person):
    ann, bo = person("Ann"), person("Bo")
    for red, green in ((ann, bo), (ann, bo), (bo, ann), (ann, bo)):
        table = race(red, green, SHORT | {"money": True})
    hers, his = standing(ann), standing(bo)
    assert [(row["games"], row["wins"]) for row in (hers, his)] == [(4, 3), (4, 1)]
    assert hers["rating"] > his["rating"]
    stake = table.look()["view"]["purses"]
    assert hers["purse"] == -his["purse"] == stake["red"] - stake["green"] > 0
    [met] = ok(bo.get(f"api/club/people/{hers['person']}"))["meetings"]
    assert (met["name"], met["games"], met["wins"], met["losses"]) == ("Bo", 4, 3, 1)
    past = latest(ann, table)
    assert (past["marks"], past["rated"]) == (["real dice"], True)
    assert [seat["names"] for seat in past["seats"]] == [["Ann"], ["Bo"]]


def test_a_game_is_marked_and_unrated_unless_rivals_played_it_whole(person):
    ann, bo = person(), person()
    alone = ann.slade(SHORT, real_dice=True)
    alone.play(*RED_WINS)
    against_a_bot = ann.slade(SHORT, real_dice=True, seats={"green": "deputy"})
    against_a_bot.play(*RED_WINS)
    abandoned = ann.slade(seats={"green": "guest"})
    bo.sit(abandoned, "green")
    ok(abandoned.post("/abandon", "host"))
    tables = {"one screen": alone, "bots": against_a_bot, "broken off": abandoned}
    for mark, table in (tables | {"played on": race(ann, bo, NEARLY_WON, WINNING_MOVES)}).items():
        past = latest(ann, table)
        assert (mark in past["marks"], past["rated"]) == (True, False)
    assert standing(ann) is None


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_a_hint_marks_the_game(person):
    ann = person()
    table = ann.slade(real_dice=True, moves=["spin 6"])
    eventually(lambda: table.get("/hint", "red").status_code == 200, patience=600)
    ok(table.post("/abandon", "host"))
    assert "hints" in latest(ann, table)["marks"]


def test_a_result_outlasts_its_table_and_strangers_get_no_way_to_the_table(person, client):
    ann, bo, stranger = person(), person(), person()
    table = ann.showdown(seats={"doud": "guest", "law": "deputy"})
    bo.sit(table, "doud")
    ok(table.post("/abandon", "host"))
    gazette = f"api/club/games/{(number := latest(ann, table)['number'])}/gazette"
    assert table.id not in stranger.get("api/club/games").text + stranger.get(gazette).text
    assert "Gazette" in stranger.get(gazette).text
    for path in ("api/club", "api/club/games", gazette):
        refused(client.get(path), 401)
    ok(table.delete("host"))
    [past] = (game for game in ok(ann.get("api/club/games"))["games"] if game["number"] == number)
    assert not past["kept"]
    refused(ann.get(gazette), 404, "deleted")


def test_two_people_who_turn_out_to_be_one_have_one_standing(person):
    ann, phone, bo = person(), person(), person()
    race(ann, bo)
    race(phone, bo)
    assert standing(ann)["games"] == 1
    ok(phone.post("api/me/devices", json={"link": ann.link()}))
    assert (standing(ann)["games"], standing(bo)["games"]) == (2, 2)
