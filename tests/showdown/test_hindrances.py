"""What the prompt says of deeds that are missing, of wins, and of guns."""

import gunslick
from gunslick import catalog
from tests.browser.tables import DEPOT, OPENING

DROVERS, MINERS = DEPOT["gangs"]
ED, SLIM = DROVERS["men"]


def prompt(*moves, men=(ED, SLIM), marshal=(26, 27), gold=(15, 5), opening=OPENING):
    law = DEPOT["law"] | {"men": [DEPOT["law"]["men"][0] | {"at": list(marshal)}]}
    town = DEPOT | {"gangs": [DROVERS | {"men": list(men)}, MINERS], "law": law}
    record = gunslick.new(
        "showdown", scenario=town | {"gold": {"at": list(gold), "exit": "trail"}}
    ).record()
    timeline = catalog.open_record(record | {"moves": [*opening, *moves]})
    return catalog.table_adapter(timeline.game).prompt(timeline.state)


def pressing(asked, man):
    return [(each["text"], each["cure"]) for each in asked["hindrances"][man] if each["pressing"]]


def test_a_lawman_is_told_why_he_cannot_seize():
    indoors = "The law cannot seize the sack inside a house."
    assert pressing(prompt("card marshal", marshal=(15, 5.5)), "marshal") == [(indoors, None)]
    far_off = prompt("card marshal")
    assert pressing(far_off, "marshal") == []
    assert [each["text"] for each in far_off["hindrances"]["marshal"]] == [indoors]
    assert far_off["win"] is None


def test_a_rider_at_the_door_is_told_to_dismount():
    men = [SLIM | {"at": [15, 9]}]
    told = "To reach the gold indoors, Slim must dismount"
    assert pressing(prompt("card slim", men=men), "slim") == [(f"{told}.", "dismount")]
    assert pressing(prompt("card horse", men=men), "slim") == [
        (f"{told}, on his own card.", "dismount")
    ]


def test_a_prone_man_by_the_sack_is_told_to_stand():
    asked = prompt("card ed", "prone", "card horse", "done", "card ed", gold=(5.5, 20))
    assert pressing(asked, "ed") == [("Big Ed is prone, and must stand up first.", "stand")]


def test_of_two_horses_the_laden_one_says_so():
    men = [SLIM, SLIM | {"id": "ned", "name": "Ned", "at": [5.5, 26]}]
    moves = ["card slim", "dismount", "card horse", "done", "card ned", "dismount", "card horse"]
    moves += ["card ned", "sling slim-horse", "card horse", "card ned"]
    asked = prompt(*moves, men=men, gold=(5.2, 26.4))
    mounts = {
        deed["named"]: deed["cargo"] for deed in asked["actions"] if deed["action"] == "mount"
    }
    assert mounts == {"slim-horse": ["gold"], "ned-horse": []}


def test_a_winning_drag_is_found_with_its_path():
    win = prompt("card ed", men=[ED | {"at": [15, 26.5]}], gold=(15, 26))["win"]
    assert win["label"] == "Drag it there"
    assert win["path"][-1][1] >= 28


def test_only_a_drawn_gun_is_on_a_man():
    assert prompt("card ed")["guns"] == {"ed": []}
    armed = ["done", "ready zoe", "done", "deck drovers"]
    assert prompt("card ed", opening=armed)["guns"] == {"ed": [{"man": "zoe", "percent": 45}]}
