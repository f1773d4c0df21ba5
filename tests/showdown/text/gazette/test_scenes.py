"""The paper on what a scenario of format 2 adds."""

import gunslick
from tests.showdown.scene import BRUSH, CAMP, Scene, at, goal, piece
from tests.showdown.text.gazette.reader import Paper, many_scenes, of
from tests.showdown.text.gazette.test_story import fits

FIGHT = [goal("gangs", "defeat")]


def test_a_jailbreak_is_told_from_the_cell_to_the_way_out():
    goals = [goal("north", "escape", "camp", who=["nat"], wins=True), goal("south", "defeat")]
    scene = Scene(nat=at(5, 5.5, captive=True), zones=[CAMP], goals=goals)
    paper = of(scene.act("ned", "free nat").act("nat", "leave"))
    assert paper.key == ["Ned frees Nat.", "Nat gets away."]
    assert "when Nat got clean away" in paper.text(".lead")
    assert "to get Nat away by the Camp" in paper.story
    assert "for the escape of Nat" in paper.story
    assert "North — 1 point Winner" in paper.all("tr")


def test_each_piece_has_its_mark_and_the_one_that_was_brought_its_road():
    loot = [piece("The purse", 13, 5, value=3), piece("The watch", 40, 40)]
    goals = [goal("gangs", "bring", "camp")]
    scene = Scene(ned=(13, 5), zones=[CAMP], loot=loot, goals=goals)
    paper = of(scene.act("ned", "take the purse", "move 10,5"))
    assert paper.key == ["Ned takes the purse.", "Ned gets the purse to the Camp."]
    assert len(paper.all("svg .sack")) == 2
    trails = [it["points"].split() for it in paper.elements if ".trail" in it["names"]]
    assert [trail[-1] for trail in trails if len(trail) > 1] == ["10,5"]


def test_a_knife_fires_no_rounds_and_shoots_nobody():
    scene = Scene(ned=at(5, 5, weapon="knife"), sam=(5.5, 5), drawn="ned", goals=FIGHT)
    paper = of(scene.hit("ned", "sam", 6))
    assert "Not a shot fired, yet one cut down" in paper.all(".subhead")
    assert "with a knife" in paper.story
    assert "cut down by Ned" in paper.text(".casualties")
    assert "Ned 0 1 1 1 0 0" in paper.all("tr")


def test_a_wound_that_he_came_with_is_not_the_days():
    paper = of(Scene(ned=at(5, 5, wounds=2), goals=FIGHT))
    assert "None." in paper.text(".casualties")
    assert "Ned 0 0 0 0 0 0" in paper.all("tr")


def test_men_who_are_arrested_or_break_are_not_called_dead():
    scene = Scene(
        ned=at(5, 5, wanted=True),
        sam=at(9, 5, wanted=True, nerve=1),
        lee=at(5.5, 5, drawn=True),
        format=2,
        rules={"arrest": True},
    )
    paper = of(scene.act("lee", "arrest ned").hit("lee", "sam", 1).play("nerve 6"))
    assert paper.all(".casualties h3") == ["Wounded", "Arrested", "Fled"]
    assert fits(paper.text(".lead"), "lead.rounded-up")
    assert "†" not in paper.text("table")


def in_the_brush(spot, *deeds):
    keys = {"zones": [BRUSH], "goals": FIGHT, "rules": {"aim": 10}}
    return Scene(hide={"nat": spot}, sam=(44, 13), drawn="nat", **keys).act("nat", *deeds)


def test_a_shot_from_the_brush_is_an_ambush():
    paper = of(in_the_brush((39, 13), "aim 2").act("sam", "move 43,13").play("roll 100"))
    assert paper.key == ["Nat misses Sam."]
    assert fits(paper.story, "aside.ambush")
    assert "the Brush" in paper.story


def test_the_paper_knows_nothing_of_a_hidden_aim_or_a_latecomers_spot():
    assert of(in_the_brush((39, 13), "aim 2")).html == of(in_the_brush((35, 11), "wait")).html
    late = {"nat": {"at": "camp", "arrives": 2}, "zones": [CAMP], "goals": FIGHT}
    here, there = (of(Scene(place={"nat": (x, 2)}, **late)).html for x in (2, 8))
    assert here == there


def test_the_box_score_has_the_games_own_points_and_the_map_its_numbers():
    for record in many_scenes():
        paper, view = Paper(record), gunslick.load(record).view()
        numbers = [str(number) for number in range(1, len(paper.key) + 1)]
        assert paper.all("article .pin") == paper.all("svg .number") == numbers
        printed = [int(row.split("— ")[1].split()[0]) for row in paper.all(".side") if "—" in row]
        assert printed == ([] if view["sack"] else [*view["points"].values()])
