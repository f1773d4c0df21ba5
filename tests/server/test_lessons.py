import pytest

from gunslick.server import lessons
from tests.server.client import eventually, ok, refused

COURSE = lessons.shipped()


def begin(client, name):
    return client.at(ok(client.post(f"api/lessons/{name}")))


def test_they_are_listed_in_their_order(client):
    names = [lesson["name"] for lesson in ok(client.get("api/lessons"))["lessons"]]
    assert names == ["race", "gang", "law", "hiding"]
    refused(client.post("api/lessons/gnag"), 404, "gang")
    refused(client.slade().get("/lesson"), 404, "no lesson")


@pytest.mark.parametrize("name", COURSE)
def test_each_is_played_through_as_it_is_written(client, name):
    lesson, table = COURSE[name], begin(client, name)
    for made, step in enumerate(lesson.steps):
        told = ok(table.get("/lesson", lesson.seat))
        assert (told["made"], told["say"]) == (made, step.say)
        ok(table.move(lesson.seat, "spin" if step.move.startswith("spin") else step.move))
    assert ok(table.get("/lesson"))["say"] == lesson.closing
    assert table.moves(lesson.seat) == lesson.script
    assert table.look()["winners"] == ([] if name == "hiding" else [lesson.seat])


def test_a_near_spot_will_do_and_another_move_will_not(client):
    table = begin(client, "gang")
    refused(table.move("butters", "ride jim-blue-horse 1,8"), 422, "the lesson asks for another")
    refused(table.move("butters", "ride jim-blue-horse 20,8"), 422, "4 inches at most")
    ok(table.move("butters", "ride jim-blue-horse 6.5,8.6"))
    assert table.look()["view"]["men"]["jim-blue"]["at"] == [7.5, 8]


def test_an_order_that_the_lesson_refuses_is_not_kept(client):
    table = begin(client, "law")
    ok(table.post("/orders/sheff", "law", kind="hold"))
    refused(table.post("/carry-on", "law", version=table.look()["version"]), 422, "lesson")
    assert ok(table.get("/orders", "law"))["orders"] == {}


def test_it_falls_silent_once_a_bot_has_played_for_the_learner(client):
    table = begin(client, "race")
    with table.line("red"):
        ok(table.post("/seats/red/stand-in", "red", bot="deputy"))
        eventually(lambda: table.look()["ply"] > 0)
        ok(table.post("/seats/red/stand-in", "red", bot=None))
    told = ok(table.get("/lesson"))
    strayed = table.moves() != COURSE["race"].script[: len(table.moves())]
    assert (told["say"] is None) == strayed


def test_an_earlier_order_gives_way_when_the_lesson_wants_another_move(client):
    table = begin(client, "hiding")
    for step in COURSE["hiding"].steps[:2]:
        ok(table.move("butters", step.move))
    ok(table.post("/orders/kid-grey", "butters", kind="hold"))
    ok(table.move("butters", "done"))
    told = ok(table.post("/carry-on", "butters", version=table.look()["version"]))
    assert (told["moved"], told["orders"]) == (False, {})
