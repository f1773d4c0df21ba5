import json
import os
import pty
import re
import signal
import subprocess
from contextlib import suppress

import pytest

from gunslick.cli.prompting import advice
from tests.cli.shell import PATIENCE
from tests.coach.positions import LAST_CHANCE, record

RACE = "play slade --seats you,deputy --seed 3"
SHOWDOWN = "play showdown --seed 3"
HIDE = "hide kid-grey 25.5,14.2"
BOTS = """\
import sys
print("loading")

def first(view, legal, rng):
    print("thinking about", view["turn"])
    return legal[0]

def crash(view, legal, rng):
    return view["no such key"]

def cheat(view, legal, rng):
    return "move 99"

def leave(view, legal, rng):
    sys.exit("bye")
"""


@pytest.mark.parametrize(
    "line", ["slade --seats deputy,random --money", "showdown --seats deputy,random,deputy"]
)
def test_bots_play_to_the_end_and_the_record_replays(shell, line):
    result = shell.json(f"play {line} --seed 1 --save game.json")
    assert result["to_act"] is None
    assert shell.json("replay game.json") == result


def test_a_person_plays_a_whole_race_and_no_spare_is_left(shell):
    out, err = shell.run(f"{RACE} --rules quick", "1\n" * 500)
    assert "wins" in out.splitlines()[-1]
    assert "[1] pass" not in out
    assert (err, shell.files, shell.spares) == ("", [], [])


def test_a_seed_gives_the_same_game(shell):
    shell.spawns = True  # each process hashes strings in its own way
    assert shell.run(RACE + " --save a", "\n1\n")[0] == shell.run(RACE + " --save b", "\n1\n")[0]


def test_a_refused_move_says_why_and_is_asked_for_again(shell):
    typed = f"\ufeffdone\r\n999\nhelp\n{HIDE.upper()}\nquit\nready jim-blue\n"
    out, err = shell.run(f"{SHOWDOWN} --save game.json", typed)
    assert "Kid Grey needs a hiding place first." in err
    assert "The moves are numbered from 1 to" in err
    assert f"{HIDE} (in House B)" in out
    assert max(len(line) for line in out.splitlines()) <= 80
    assert shell.moves("game.json") == [HIDE]


@pytest.mark.slow
@pytest.mark.xdist_group("compiled-slade")
def test_a_hint_ranks_the_moves_and_plays_none(shell):
    shell.write("game.json", json.dumps(record("slade", LAST_CHANCE, ["spin 2"])))
    out, _ = shell.run("play slade --load game.json --save game.json", "hint\n")
    ranked = re.findall(r"^  [<>]?([\d.]+)% +(.+)", out, re.MULTILINE)
    chances = [float(chance) for chance, _ in ranked]
    assert ranked[0][1] == "[1] move 20 (the coach's pick)"
    assert chances == sorted(chances, reverse=True) != sorted(chances)
    assert "Your chance to win. An estimate, give or take" in out
    assert shell.moves("game.json") == ["spin 2"]


def test_a_hint_rounds_nothing_to_a_certainty_and_numbers_only_listed_moves():
    rated = {"text": "Words.", "exact": False, "pick": False}
    moves = [
        rated | {"move": "wait", "chance": 1.0, "as_good": True},
        rated | {"move": "move 1,2", "chance": 0.98, "as_good": True, "pick": True},
        rated | {"move": "draw", "chance": 0.001, "as_good": False},
    ]
    hint = {"source": "playouts", "trust": "Roughly.", "moves": moves}
    assert list(advice(hint, ["draw", "wait"]))[::2] == [
        ">99%    [2] wait (may be just as good)",
        "98%     move 1,2 (the coach's pick)",
        "<1%     [1] draw",
        "Your chance to win. Roughly.",
    ]


def test_the_other_side_keeps_its_secret(shell):
    out, _ = shell.run("play showdown --seats deputy,you,deputy --seed 3")
    assert "Kid Grey hides somewhere in town." in out
    assert ["kid-grey", "?"] in [line.split()[:2] for line in out.splitlines()]


@pytest.mark.parametrize("scene", ["corral", "jailbreak", "bank-job", "stagecoach"])
def test_a_person_plays_a_scene_from_its_briefing_to_its_end(shell, scene):
    out, _ = shell.run(f"play showdown --scenario {scene} --seed 3", "1\n" * 500)
    assert out.index("Your goals:") < out.index("Points: ") < out.index("Victory for")


def test_the_position_shows_what_a_scene_adds(shell):
    out, _ = shell.run("play showdown --scenario jailbreak --seats deputy,you --seed 3")
    rows = {line.split()[0]: line for line in out.splitlines() if line.startswith("  ")}
    assert "unarmed, captive" in rows["eli"]
    assert "shotgun (2 rounds), also revolver (6 rounds)" in rows["jailer-finch"]
    assert "comes in bound 3" in rows["deputy-ortega"]
    assert "a goal's zone" in rows["arroyo"]


def test_a_game_left_without_save_can_be_played_on_as_it_says(shell):
    shell.spawns = True  # a spare is named after its process
    _, err = shell.run(SHOWDOWN, f"{HIDE}\n")
    [spare] = shell.spares
    shell.run(err.partition("To play on: gunslick ")[2], "ready jim-blue\n")
    assert json.loads(spare.read_bytes())["moves"] == [HIDE, "ready jim-blue"]
    assert (shell.spares, shell.files) == ([spare], [])


def test_a_mere_look_leaves_nothing_behind(shell):
    shell.run(RACE, preexec_fn=lambda: os.close(0))
    assert (shell.spares, shell.files) == ([], [])


def until_prompt(stream):
    heard = b""
    while not heard.endswith(b"> "):
        more = os.read(stream, 1000)
        assert more, heard
        heard += more


@pytest.mark.parametrize(
    ("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)], ids=["ctrl-c", "killed"]
)
def test_an_interruption_at_a_real_terminal_loses_nothing(shell, sent, status):
    keyboard, screen = pty.openpty()
    line = f"{SHOWDOWN} --save game.json"
    process = shell.start(line, stdin=screen, stdout=screen)
    os.close(screen)
    until_prompt(keyboard)
    os.write(keyboard, f"{HIDE}\n".encode())
    until_prompt(keyboard)
    for _ in range(5):  # readline misses a signal that comes just as it starts to wait
        process.send_signal(sent)
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
    _, err = process.communicate(timeout=PATIENCE)
    os.close(keyboard)
    assert (process.returncode, b"Traceback" in err) == (status, False)
    assert (shell.files, shell.moves("game.json")) == (["game.json"], [HIDE])


def test_a_game_whose_folder_vanishes_goes_to_a_spare(shell):
    (stick := shell.folder / "stick").mkdir()
    process = shell.start(f"{SHOWDOWN} --save stick/game.json")
    until_prompt(process.stdout.fileno())
    stick.rename(shell.folder / "gone")
    _, err = process.communicate(f"{HIDE}\n".encode(), PATIENCE)
    [spare] = shell.spares
    assert json.loads(spare.read_bytes())["moves"] == [HIDE]
    assert (process.returncode, str(spare) in err.decode()) == (2, True)


def test_a_file_is_replaced_only_when_told_to(shell):
    shell.write("game.json", "mine")
    assert "add --force" in shell.refusal(f"{RACE} --save game.json")
    assert "folder does not exist" in shell.refusal(f"{RACE} --save game.json/inside.json")
    assert shell.read("game.json") == "mine"
    shell.run(f"{RACE} --save game.json --force")
    assert "record of slade, not of showdown" in shell.refusal("play showdown --load game.json")


def test_a_bot_of_ones_own_plays_and_cannot_spoil_the_json(shell):
    shell.write("mine.py", BOTS)
    assert shell.json("play slade --seats mine:first,random --rules quick")["winners"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("crash", "The bot in seat red failed (mine.py, line 9: KeyError: 'no such key')"),
        ("cheat", "The bot in seat red played 'move 99'"),
        ("leave", "SystemExit: bye"),
    ],
)
def test_a_faulty_bot_is_named_and_the_game_so_far_is_kept(shell, bot, cause):
    shell.write("mine.py", BOTS)
    assert cause in shell.refusal(f"play slade --seats mine:{bot},random --save game.json --json")
    assert shell.moves("game.json")[-1].startswith("spin")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "choose from slade or showdown"),
        ("slade --seats you", "--seats: This game has 2, 3 or 4 seats, not 1"),
        ("slade --seats you,depty", "did you mean 'deputy'"),
        ("slade --seats you,lost:bot", "'lost:bot' cannot be loaded"),
        ("slade --load game.json --money", "--money: A record brings its own options"),
        (f"slade --save {'x' * 300}", "file name too long"),
        ("showdown --seats you,deputy", "3 seats (butters, doud and law), not 2"),
        ("showdown --money", "--money: This is not an option of showdown"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_named_before_the_game_begins(shell, line, cause):
    assert cause in shell.refusal(f"play {line}")
