import tomllib

from tests.showdown.workshop.charts import chart, line, painted, portal, room

MAP = chart((12, 8), [line((5, 0), (5, 8))], [portal((5, 2), (5, 3))], image=painted((12, 8)))


def test_an_imported_map_passes_the_check(shell):
    shell.write("dry_gulch.uvtt", MAP.decode())
    out, _ = shell.run("scenario import dry_gulch.uvtt --out town.toml --square 2")
    assert out == "Wrote town.toml: 24 by 16 inches, with 2 wall segments, 1 door and 0 windows.\n"
    found = shell.json("scenario check town.toml")
    assert (found["table"], found["walls"]) == ([24, 16], [[10, 0, 10, 4], [10, 6, 10, 16]])
    town = tomllib.loads(shell.read("town.toml"))
    assert (town["name"], town["picture"][:11]) == ("Dry gulch", "data:image/")


def test_a_missing_picture_earns_a_note_and_a_house_can_be_added_by_hand(shell):
    shell.write("bare.dd2vtt", chart().decode())
    _, err = shell.run("scenario import bare.dd2vtt --out town.toml")
    assert "bare.dd2vtt: The map has no picture" in err
    more = '[[buildings]]\nname = "Shed"\nrect = [0, 0, 1, 1]\n'
    assert tomllib.loads(shell.read("town.toml") + more)["buildings"][0]["name"] == "Shed"


def test_the_other_reading_is_offered_and_can_be_had(shell):
    house = {
        "objects_line_of_sight": [room(2, 2, 8, 8)],
        "portals": [portal((4, 2), (5, 2), False)],
    }
    shell.write("forge.uvtt", chart(**house).decode())
    line = "scenario import forge.uvtt --out town.toml --force"
    out, err = shell.run(line)
    assert "5 wall segments, 1 door and 0 windows" in out
    assert "give --objects cover or --open-portals windows." in err
    made = shell.json(f"{line} --objects cover --open-portals Windows")
    assert made["segments"] == {"wall": 0, "door": 0, "window": 1, "cover": 5}
    assert made["readings"] == {"objects": "cover", "open_portals": "windows"}
    assert "'trees' is not one of" in shell.refusal(f"{line} --objects trees")


def test_nothing_is_overwritten_unasked_or_left_by_a_refusal(shell):
    shell.write("cut.uvtt", MAP.decode()[:99])
    shell.write("town.toml", "mine")
    assert "exists already" in shell.refusal("scenario import cut.uvtt --out town.toml")
    assert "the map itself" in shell.refusal("scenario import cut.uvtt --out cut.uvtt --force")
    assert "cut.uvtt: line 1" in shell.refusal("scenario import cut.uvtt --out town.toml --force")
    assert (shell.files, shell.read("town.toml")) == (["cut.uvtt", "town.toml"], "mine")
