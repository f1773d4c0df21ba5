import json
import shutil
from pathlib import Path

import pytest

import gunslick
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.writing import to_toml
from tests.cli.shell import REPORTED_GAME
from tests.showdown.campaign.feud import fought, scene

SAMPLES = Path(__file__).parents[1] / "samples"
NEXT = "scenario next game.json next.toml --out out.toml"


@pytest.fixture
def club(shell):
    """Cy is dead and Al is wounded."""
    shell.write("game.json", json.dumps(fought(scene(), cy=6, al=1).record()))
    shell.write("next.toml", to_toml(scene("The Ford")))
    return shell


def wounds_in(shell, name="out.toml"):
    men = gunslick.new("showdown", scenario=shell.folder / name).view()["men"]
    return {key: man["wounds"] for key, man in men.items()}


def test_it_writes_the_next_scene_and_says_what_has_changed(club):
    out, _ = club.run(NEXT)
    assert out == "The Ford is written to out.toml.\nAl keeps 1 wound.\nCy is dead.\n"
    assert wounds_in(club) == {"al": 1, "bo": 0, "di": 0}
    assert club.json(f"{NEXT} --force")["men"][2]["out"] == "dead"


def test_the_authors_comments_and_spelling_are_taken_as_he_saved_them(club):
    text = club.read("next.toml").replace("[[goals]]", "# Señor Cy's idea\n[[Goals]]")
    text = text.replace("[2, 3] },", "[2, 3] }, # the eldest").replace("men =", "MEN =")
    club.write("next.toml", text.replace("[2, 9] },", "[2, 9] }, # unlucky"), "utf-16")
    club.run(NEXT)
    for kept in ("# Señor Cy's idea\n[[goals]]", "wounds = 1 }, # the eldest", "# unlucky"):
        assert kept in club.read("out.toml")


def test_the_sample_remembers_those_who_are_not_in_it(club):
    record = fought(SAMPLES / "scenario-2-absent.toml").record()
    club.write("game.json", json.dumps(record))
    club.write("next.toml", to_toml(scene(hats=["Al", "Bo", "Ed"])))
    club.run(NEXT)
    assert wounds_in(club) == {"al": 1, "bo": 2, "di": 0}


def test_a_shipped_town_of_format_1_follows_the_reported_game(shell):
    shell.write("game.json", REPORTED_GAME)
    shell.run("scenario next game.json gunslick --out out.toml")
    men = gunslick.load(json.loads(REPORTED_GAME)).view()["men"]
    living = {key: man["wounds"] for key, man in men.items() if not man["dead"]}
    assert wounds_in(shell) == living != dict.fromkeys(men, 0)
    comments = [
        line for line in reading.shipped_file("gunslick").decode().splitlines() if "#" in line
    ]
    assert all(line[line.index("#") :] in shell.read("out.toml") for line in comments)
    shell.run("scenario check out.toml")


def test_a_scene_of_strangers_is_written_with_a_word_of_warning(club):
    assert "Nobody carries over" in club.run(NEXT.replace("next.toml", "dry-wells"))[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("game.json", gunslick.new("showdown").record(), "game.json: The game is not over"),
        ("game.json", gunslick.new("slade").record(), "game.json: This is a game of Slade"),
        ("game.json", "{", "game.json: "),
        ("next.toml", to_toml(scene(weapons={})), "next.toml: weapons"),
        ("next.toml", (SAMPLES / "campaign-1.toml").read_text("utf-8"), "This is a campaign"),
        ("next.toml", to_toml(scene(boots=["Cy"])), "cannot follow game.json: Nobody is left"),
    ],
    ids=["unfinished", "slade", "damaged", "unsound", "campaign", "wiped-out"],
)
def test_it_says_why_not_and_writes_nothing(club, name, content, cause):
    club.write(name, content if isinstance(content, str) else json.dumps(content))
    assert cause in club.refusal(NEXT)
    assert club.files == ["game.json", "next.toml"]


def test_it_destroys_no_file(club):
    club.write("out.toml", "mine")
    before = {name: club.read(name) for name in club.files}
    assert "--force" in club.refusal(NEXT)
    for name in ("game.json", "next.toml"):
        assert "itself" in club.refusal(f"{NEXT.replace('out.toml', name)} --force")
    assert {name: club.read(name) for name in club.files} == before


def test_check_follows_a_campaigns_branches_and_finds_its_scenes_beside_it(shell):
    shutil.copytree(SAMPLES, shell.folder / "club")
    out, _ = shell.run("scenario check club/campaign-1.toml")
    assert out.startswith("Señor Peña's Summer can be played, with 3 scenes and 2 endings.")
    assert "  drawn, it ends with A truce\n" in out
    (shell.folder / "club" / "scenario-1.toml").unlink()
    out, err = shell.run("scenario check club/campaign-1.toml --json", status=2)
    assert "scenes[1].scenario: scenario-1.toml: The file cannot be read" in err
    assert not json.loads(out)["playable"]


def test_check_knows_the_shipped_campaign_by_name(shell):
    assert shell.json("scenario check dry-year")["playable"]
