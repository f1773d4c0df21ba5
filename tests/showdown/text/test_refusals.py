"""The words in which each refusal reaches a player."""

import re

import pytest

from gunslick.showdown.text.refusals import WITH_A_BLADE, WITHOUT_GOLD, WORDS
from tests.showdown.scene import (
    BARN,
    BRUSH,
    CAMP,
    HIDES,
    SHED,
    Scene,
    at,
    goal,
    horse,
    piece,
    rider,
    wall,
)


def setting_up():
    return Scene(ned=HIDES, nat=(5, 5), gold=(43, 43), buildings=[BARN, SHED], set_up=False)


def street(**keys):
    """Ned, Lee, Dobbin and the sack are together; Sam rides 8 inches off, at the barn's door."""
    usual = {
        "ned": (10, 25),
        "lee": (10, 25.5),
        "sam": rider(18, 25),
        "sid": (55, 55),
        "gold": (10.5, 25),
        "horses": [horse(10, 24.5)],
        "buildings": [BARN],
        "walls": [wall(8, 20, 8, 30, kind="trough"), wall(9, 27, 12, 27, kind="bank")],
        "drawn": "ned",
    }
    return Scene(**usual | keys)


def slung():
    return street().act("ned", "sling dobbin")


def placing():
    men = {"ned": {"at": "yard", "mounted": True}, "nat": {"at": "camp", "weapons": []}}
    yard = {"name": "Yard", "rect": [15, 20, 30, 30]}
    keys = {"buildings": [BARN], "zones": [CAMP, yard], "walls": [wall(2, 2, 2, 8)]}
    return Scene(format=2, **men, **keys, sam=HIDES, sid=(9, 9), set_up=False)


def in_the_brush(**men):
    keys = {"zones": [BRUSH], "buildings": [BARN, SHED], "loot": [piece("Purse", 35, 11)]}
    return Scene(ned=HIDES, goals=[goal("gangs", "defeat")], **keys | men, set_up=False)


def raid(**keys):
    """Ned, Lee, a captive and the loot are together. Sam is 20 inches off, and Sid is to come."""
    usual = {
        "ned": at(10, 25, weapons=["shotgun", "knife"], drawn=True, wanted=True),
        "nat": at(10, 24.5, captive=True),
        "sam": at(30, 25, weapons=["knife"]),
        "sid": at(9, 25, arrives=2),
        "lee": (10, 25.5),
        "loot": [piece("Purse", 10, 25), piece("Watch", 10, 25), piece("Safe", 40, 9, heavy=True)],
        "horses": [horse(10, 25)],
        "zones": [CAMP],
        "goals": [goal("gangs", "bring", "camp"), goal("gangs", "escape", "camp")],
        "rules": {"aim": 10, "arrest": True},
    }
    return Scene(**usual | keys)


# The position, the man whose card is drawn, his move, and the words.
CASES = [
    (setting_up, None, "wait", "North must finish setting up first"),
    (setting_up, None, "done", "Ned needs a hiding place first"),
    (setting_up, None, "ready sam", "Sam is not one of North"),
    (setting_up, None, "hide nat 25,25", "Nat does not start in hiding"),
    (setting_up, None, "hide ned 5,5", "Ned must hide inside a house"),
    (setting_up, None, "hide ned 44,44", "Ned cannot hide in the house that holds the gold"),
    (setting_up, None, "hide ned 20,21", "Ned cannot stand on a wall or a window"),
    (lambda: setting_up().play("ready nat"), None, "ready nat", "Nat has his gun drawn already"),
    (lambda: setting_up().play("hide ned 25,25"), None, "hide ned 26,26",
     "Ned has found his hiding place already"),
    (street, "horse", "wait", "On a Horse Card South can only ride, or be done riding"),
    (street, "horse", "ride dobbin 11,24", "Dobbin is not ridden by South"),
    (street, "horse", "ride sam-horse 13,25",
     "That path is 5 inches, and a ride is 4 inches at most"),
    (street, "horse", "ride sam-horse 21,25",
     "Horses stay out of doors, and so cannot cross from 20,26 to 20,24"),
    (lambda: street().play("card horse", "ride sam-horse 17,25"), None, "ride sam-horse 16,25",
     "Sam's horse has moved on this card already"),
    (street, "ned", "card sam", "It is for north to act, not chance"),
    (street, "ned", "done", "This is a card of Ned; if he is to do nothing, he can wait"),
    (street, "sam", "ride sam-horse 17,25",
     "This is a card of Sam; horses move only on a Horse Card"),
    (street, "ned", "move 14.5,25", "That path is 4.5 inches, and a move is 4 inches at most"),
    (street, "ned", "drag 13,25", "That path is 3 inches, and a drag is 2 inches at most"),
    (street, "ned", "move 7,25", "The window, fence or trough from 8,20 to 8,30 is in the way"),
    (street, "ned", "move 10,28", "The river bank from 9,27 to 12,27 is in the way"),
    (lambda: street(ned=(25, 19)), "ned", "move 25,21",
     "The wall from 20,20 to 30,20 is in the way"),
    (street, "sam", "prone", "Sam must dismount first"),
    (street, "ned", "dismount", "Ned is not on a horse"),
    (street, "ned", "stand", "Ned is not prone"),
    (lambda: street().act("ned", "prone"), "ned", "move 11,25",
     "Ned is prone, and must stand up first"),
    (street, "ned", "draw", "Ned has his gun drawn already"),
    (street, "sam", "holster", "Sam has his gun in its holster"),
    (street, "sam", "fire ned 1", "Sam has his gun in its holster"),
    (street, "lee", "holster", "A lawman's gun is always ready"),
    (street, "ned", "reload", "Ned has a full gun"),
    (street, "ned", "fire sam 7", "Ned has 6 rounds loaded, and cannot fire 7"),
    (lambda: street().miss("ned", "sam", 5), "ned", "fire sam 2",
     "Ned has 1 round loaded, and cannot fire 2"),
    (lambda: street().miss("ned", "sam", 6), "ned", "fire sam 1",
     "Ned has an empty gun, and must reload"),
    (street, "ned", "fire ned 1", "Ned cannot fire at his own side"),
    (lambda: street().hit("ned", "sam", 6), "ned", "fire sam 1", "Sam is dead"),
    (lambda: street(hide={"eli": (25, 25)}), "ned", "fire eli 1", "Eli is hidden"),
    (lambda: street(sid=(25, 21)), "ned", "fire sid 1", "Ned cannot see Sid"),
    (street, "ned", "fire sid 1", "Ned cannot hit Sid: the chance would be -13%"),
    (street, "lee", "fire sam 1", "The law fires only at wanted men, and Sam is not wanted"),
    (Scene, "ned", "yell sam", "Ned has no lawman to yell to"),
    (street, "lee", "yell ned", "Lee is a lawman himself; only a gang's man yells to the law"),
    (street, "ned", "yell lee", "Ned can name neither himself nor a lawman"),
    (street, "ned", "yell sam", "Sam does not have the sack in reach"),
    (lambda: street(sam=(11, 25)).hit("ned", "sam", 6), "ned", "yell sam", "Sam is dead"),
    (street, "ned", "mount sam-horse", "Sam's horse has a rider"),
    (street, "sid", "mount dobbin", "Dobbin is not in reach of Sid"),
    (street, "sid", "drag 55,54", "The sack is not in reach of Sid"),
    (street, "ned", "unsling dobbin", "The sack is not on Dobbin"),
    (slung, "ned", "sling dobbin", "The sack is on a horse"),
    (street, "lee", "drag 11,25", "A lawman never carries the gold; he can only seize it"),
    (street, "ned", "seize", "Only a lawman can seize the sack"),
    (lambda: slung().act("ned", "mount dobbin"), "lee", "seize",
     "The law cannot seize the sack from a horse that has a rider"),
    (lambda: street(lee=(25, 25), gold=(25, 25)), "lee", "seize",
     "The law cannot seize the sack inside a house"),
    (lambda: street(rules={"seize": False}), "lee", "seize",
     "In this scenario the law cannot seize the sack"),
    (lambda: Scene(set_up=False).play("done", "done"), None, "card ned",
     "Chance must pick the deck that starts first, as in 'deck north'"),
    (lambda: Scene(lee=(1, 1), set_up=False).play("done", "done"), None, "deck law",
     "There is no deck 'law'; choose from north or south"),
    (street, None, "wait", "A card must be drawn first, as in 'card horse'"),
    (street, None, "card sam", "It is the turn of the north deck, which has no sam card left"),
    (lambda: street().act("ned", "fire sam 1"), None, "wound 6",
     "The volley must be rolled for first, as in 'roll 1'"),
    (lambda: street().act("ned", "fire sam 1"), None, "roll 0",
     "This roll is from 1 to 100, not '0'"),
    (lambda: street().act("ned", "fire sam 1").play("roll 1"), None, "wound 7",
     "This roll is from 1 to 6, not '7'"),
    (street, "ned", "aim 1", "In this scenario nobody can aim"),
    (street, "lee", "arrest ned", "In this scenario nobody can be arrested"),
    (street, "ned", "free sam", "In this scenario there is no captive to free"),
    (street, "ned", "leave", "In this scenario nobody can leave the table"),
    (street, "ned", "take", "In this scenario there is no loot light enough to carry"),
    (street, "ned", "switch rifle", "In this scenario nobody has a second weapon"),
    (setting_up, None, "place nat 5,5", "In this scenario every man has his spot, or hides"),
    (placing, None, "done", "Ned needs a spot to start from first"),
    (placing, None, "place nat 11,5", "Nat must start inside Camp"),
    (placing, None, "place nat 2,5", "Nat cannot stand on a wall or a window"),
    (placing, None, "place ned 25,25", "Ned is mounted, and horses stay out of doors"),
    (placing, None, "ready nat", "Nat has no weapon"),
    (lambda: placing().play("place nat 5,5"), None, "place nat 6,6", "Nat has his spot already"),
    (lambda: placing().play("place nat 5,5", "place ned 16,25", "done"), None, "place sam 25,25",
     "Sam starts in hiding, so the move is to hide him"),
    (in_the_brush, None, "hide ned 5,5", "Ned must hide inside a house, or a zone that conceals"),
    (in_the_brush, None, "hide ned 38,15", "Ned cannot hide where loot lies"),
    (lambda: in_the_brush(nat=at(25, 25, captive=True)), None,
     "hide ned 22,22", "Ned cannot hide where a captive is held"),
    (lambda: raid(set_up=False), None, "ready nat", "Nat is a captive"),
    (raid, "ned", "fire sid 1", "Sid has not arrived yet"),
    (raid, "ned", "fire sam 1", "Sam is beyond the shotgun's range of 15 inches"),
    (raid, "ned", "fire lee 2", "The shotgun fires 1 round at a time at most"),
    (raid, "ned", "aim 0", "Ned has 2 rounds loaded, and cannot fire 0"),
    (raid, "ned", "aim nat 1", "Ned cannot fire at his own side"),
    (raid, "ned", "switch rifle", "Ned has no rifle to switch to"),
    (raid, "sam", "fire ned 1", "Sam has not drawn his knife"),
    (raid, "sam", "reload", "Sam has no gun in his hand"),
    (lambda: raid().act("sam", "draw"), "sam", "draw", "Sam has his knife out already"),
    (lambda: raid().act("sam", "draw"), "sam", "fire ned 2",
     "The knife strikes once on a card: give 1 for the rounds"),
    (lambda: raid(lee=at(1, 1, weapons=["knife"])), "lee", "draw",
     "A lawman's knife is always ready"),
    (raid, "ned", "free ned", "Ned is not a captive"),
    (raid, "lee", "free nat", "Nat is not one of Law"),
    (lambda: raid(nat=at(20, 25, captive=True)), "ned", "free nat", "Nat is not in reach of Ned"),
    (raid, "ned", "leave", "Ned can leave only from inside a zone that he is to escape by"),
    (lambda: raid(sam=(5, 5)).act("sam", "leave"), "ned", "aim sam 1", "Sam is out of the fight"),
    (raid, "ned", "arrest lee", "Only a lawman can make an arrest"),
    (raid, "lee", "arrest sam", "The law arrests only wanted men, and Sam is not wanted"),
    (raid, "lee", "arrest ned", "Ned has a loaded gun in his hand"),
    (raid, "ned", "take", "'take' should read like 'take LOOT'"),
    (raid, "ned", "take safe", "Safe is too heavy to carry; drag it, or sling it on a horse"),
    (raid, "sam", "take purse", "Purse is not in reach of Sam"),
    (raid, "ned", "drop", "Ned is carrying nothing"),
    (lambda: raid().act("ned", "take purse"), "ned", "take watch",
     "Ned can carry only one piece at a time"),
    (lambda: raid().act("ned", "take purse"), "ned", "drop watch",
     "'drop watch' should read like 'drop'"),
    (lambda: raid().act("ned", "take purse"), "sam", "take purse", "Another man has Purse"),
    (lambda: raid(ned=(5, 5), loot=[piece("Purse", 5, 5)]).act("ned", "take"), "sam", "take",
     "Purse has left the table"),
    (raid, "ned", "drag 11,25", "No heavy loot that Ned may handle lies in his reach"),
    (raid, "ned", "unsling dobbin", "Dobbin carries no heavy loot that Ned may handle"),
    (raid, "ned", "yell sam", "Sam has no loot in reach"),
    (raid, "lee", "take purse", "The law handles only loot that it is to bring, or rode in with"),
    (raid, "lee", "seize", "In this scenario there is no sack to seize"),
    (raid, "ned", "seize", "In this scenario there is no sack to seize"),
    (lambda: raid(lee=at(10, 26, nerve=3)).hit("ned", "lee", 1), None, "card ned",
     "A man's nerve must be tested first, as in 'nerve 1'"),
]  # fmt: skip


@pytest.mark.parametrize(("position", "man", "move", "words"), CASES, ids=[c[3] for c in CASES])
def test_a_refusal_says_why(position, man, move, words):
    assert position().refusal(move, man) == words


def test_every_set_phrase_has_a_case():
    for phrase in *WORDS.values(), *WITHOUT_GOLD.values(), *WITH_A_BLADE.values():
        longest = max(re.split(r"{\w+}", phrase), key=len)
        assert any(longest in words for *_, words in CASES), phrase


def test_an_article_is_capitalised_only_at_the_start():
    scene = street(lee={"id": "lee", "name": "The Marshal", "at": [25, 21]})
    assert scene.refusal("fire lee 1", "ned") == "Ned cannot see the Marshal"
    assert scene.refusal("stand", "lee") == "The Marshal is not prone"
