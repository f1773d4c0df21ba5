"""Going on from a record, and mending a real throw that way."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_all, expect_refused, watch
from tests.browser.slips import press_twice

RACE = {"players": 4, "first": "green", "position": {"green": [10], "yellow": [20]}}


def test_a_wrong_spin_is_mended_at_a_table_like_the_old_one(device):
    screen = device(name="Ann", speed="fast")
    screen.sit_down(
        "slade",
        options=RACE,
        seats={"red": "random", "blue": "guest", "green": "human", "yellow": "human"},
        names={"green": "Ann", "yellow": "Bo"},
        real_dice=True,
        coach={"hints": False},
        moves=["spin 2", "move 10"],
    )
    screen.press("Close")
    before = screen.status()
    screen.press("6")
    expect(screen.headline).to_have_text("Yellow: play your 6")
    screen.press("Take back")
    expect(screen.refusal).to_contain_text("Play on from here")
    expect_refused(screen, 422)
    assert_fit_for_all(screen)

    screen.press("Mend a throw: play on from before it")
    expect(screen.page.get_by_text("Move 2 of 3")).to_be_visible()
    press_twice(screen, screen.button("Play on from here"))
    expect(screen.page.get_by_role("dialog")).to_have_count(1)
    marbles = watch(screen, '.room:has(.corner) [data-marble^="green"]', "data-marble")
    screen.press("Start the game")
    screen.press("Close")
    expect(screen.headline).to_have_text("What did you spin?")
    after = screen.status()
    assert (after["id"] != before["id"], after["ply"]) == (True, 2)
    for kept in ("seats", "real_dice", "coach"):
        assert after[kept] == before[kept]
    assert "green 12" in marbles()
    assert "green 10" not in marbles()


def test_a_records_names_stay_with_their_colours(device, tmp_path):
    screen, path = device(name="Ann"), tmp_path / "race.json"
    record = {"format": 1, "game": "slade", "options": RACE, "moves": []}
    path.write_text(json.dumps(record | {"names": {"green": "Bo"}}))
    screen.page.locator("input[type=file]").set_input_files(path)
    screen.press("Play on from here")
    screen.press("Start the game")
    expect(screen.headline).to_have_text("Green: your spin")
    people = {key: seat["people"] for key, seat in screen.status()["seats"].items()}
    assert people == {
        "red": [],
        "blue": [],
        "green": [{"name": "Bo", "present": True}],
        "yellow": [],
    }
    assert json.loads(screen.page.evaluate("localStorage['gunslick:settings']"))["name"] == "Ann"
