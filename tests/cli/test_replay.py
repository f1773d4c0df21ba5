import os
import resource

import pytest

from tests.cli.shell import REPORTED_GAME


@pytest.fixture(autouse=True)
def _record(shell):
    shell.write("game.json", REPORTED_GAME)


def test_a_game_is_told_as_a_spectator_or_a_seat_saw_it(shell):
    told, _ = shell.run("replay game.json")
    assert told.startswith("Kid Grey hides somewhere in town.\n")
    assert told.endswith("Victory for the Butters Bunch!\n")
    assert shell.run("replay game.json --seat Butters")[0].startswith("Kid Grey hides in House B.")


def test_json_of_a_record_that_notepad_saved(shell):
    shell.write("game.json", REPORTED_GAME.replace("\n", "\r\n"), "utf-16")
    result = shell.json("replay game.json")
    assert (result["winners"], result["to_act"]) == (["butters"], None)
    assert result["view"]["men"]["texas-red"]["dead"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REPORTED_GAME[:-300], "This is not JSON"),
        (REPORTED_GAME.replace('"format": 1', '"format": 99', 1), "newer"),
        (REPORTED_GAME.replace('"deck butters"', '"deck dalton"'), "move 7 ('deck dalton')"),
    ],
    ids=["truncated", "newer", "damaged"],
)
def test_a_bad_record_is_named_with_its_fault_and_leaves_no_page(shell, text, cause):
    shell.write("game.json", text)
    message = shell.refusal("replay game.json --gazette page.html")
    assert message.startswith("gunslick: game.json: ")
    assert cause in message
    assert shell.files == ["game.json"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lost.json", "lost.json: The file cannot be read"),
        ("game.json --seat dodd", "--seat: There is no seat 'dodd'; did you mean 'doud'?"),
        ("game.json --gazette ./game.json --force", "This is the record itself"),
    ],
)
def test_bad_input_is_named(shell, line, cause):
    assert cause in shell.refusal(f"replay {line}")
    assert shell.read("game.json") == REPORTED_GAME


def test_the_gazette_replaces_a_file_only_when_told_to(shell):
    shell.write("page.html", "mine")
    assert "add --force" in shell.refusal("replay game.json --gazette page.html")
    assert shell.read("page.html") == "mine"
    assert shell.json("replay game.json --gazette page.html --force")["winners"] == ["butters"]
    assert "The Gunslick Gazette" in shell.read("page.html")


def test_a_pipe_is_never_replaced(shell):
    os.mkfifo(pipe := shell.folder / "pipe")
    assert "not a file" in shell.refusal("replay game.json --gazette pipe --force")
    assert pipe.is_fifo()


def test_a_write_that_fails_half_way_leaves_the_old_file(shell):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    shell.write("page.html", "mine")
    line, env = "replay game.json --gazette page.html --force", {"PYTHONDONTWRITEBYTECODE": "1"}
    assert "cannot be written" in shell.run(line, status=1, preexec_fn=small_disk, env=env)[1]
    assert (shell.files, shell.read("page.html")) == (["game.json", "page.html"], "mine")


def test_an_unfinished_race_says_who_is_to_act_and_has_no_gazette(shell):
    race = '{"format": 1, "game": "slade", "options": {"first": "red"}, "moves": ["spin 6"]}'
    shell.write("race.json", race)
    assert shell.run("replay race.json")[0].endswith("The game is not over: red is to act.\n")
    assert "only on showdown" in shell.refusal("replay race.json --gazette page.html")
