"""The editor keeps a scene's references and its format right, whatever is renamed or deleted."""

from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.draft import Draft
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.references import in_the_references
from gunslick.showdown.workshop.drafts import blank, form_fields
from tests.showdown.generated import any_scene
from tests.web.node import mapped

SCENES = [any_scene(seed) for seed in range(12)]
for scene in SCENES:
    riders = [man for man in scene["gangs"][0]["men"] if man.get("mounted") is True]
    if riders and "goals" in scene:
        scene.setdefault("loot", []).append({"name": "Roll", "on": f"{riders[0]['name']} horse"})

NAMED = """
    const { discard, thingsOf } = await import("./workshop/things.js");
    const { sidesOf } = await import("./workshop/people.js");
    const things = thingsOf(draft).filter(({ kind }) => !/gold|line|door|window/.test(kind));
    const paths = [...things.map(({ path }) => path), ...sidesOf(draft)];
"""
RENAME = f"""async ([draft, names]) => {{ {NAMED}
    const {{ rename }} = await import("./workshop/references.js");
    const {{ renameWeapon }} = await import("./workshop/muster.js");
    for (const [n, path] of paths.entries()) {{
        if (path.length === 1 || path[0] === "gangs") rename(draft, path, "", "id");
        for (const name of [...names, `Thing ${{n}}`]) rename(draft, path, name);
    }}
    for (const n of Object.keys(draft.weapons).keys()) renameWeapon(draft, n, `Arm ${{n}}`);
    return draft;
}}"""
DELETE = f"""async (draft) => {{ {NAMED}
    return paths.map((path) => {{
        const copy = structuredClone(draft);
        discard(copy, path);
        return [path, copy];
    }});
}}"""
SWITCH = """async (draft) => {
    const { setStakes, stakesOf } = await import("./workshop/stakes.js");
    const { scenarioOf } = await import("./workshop/paths.js");
    const { rename } = await import("./workshop/references.js");
    const first = stakesOf(draft);
    setStakes(draft, first === "gold" ? "goals" : "gold");
    const switched = structuredClone(scenarioOf(draft));
    rename(draft, ["zones", 0], "Far away");
    setStakes(draft, first);
    return [switched, scenarioOf(draft)];
}"""
OUTGROWN = """async ([draft, fields]) =>
    (await import("./workshop/format.js")).hasOutgrown(draft, fields)"""


def test_a_scene_in_which_everything_is_renamed_is_the_same_to_the_rules():
    # Some names on the way are empty, or are taken for a while.
    cases = [[scene, names] for scene in SCENES for names in ([], ["", "Gangs", "Law", "Trail"])]
    for (scene, _), renamed in zip(cases, mapped(RENAME, cases), strict=True):
        assert renamed["zones"][0]["name"].startswith("Thing")
        assert reading.from_mapping(renamed).town == reading.from_mapping(scene).town


def test_whatever_is_deleted_no_name_of_nothing_is_left_but_the_exit():
    for scene, results in zip(SCENES, mapped(DELETE, SCENES), strict=True):
        for path, rest in results:
            draft = Draft(rest)
            everybody = draft.gangs and all(side.men for _, side in draft.sides)
            assert rest != scene
            assert not any(draft.unread(goal) for _, goal in draft.goals), path
            assert all(man.at or man.hides or man.horse for _, man in draft.men), path
            assert all(piece.at or piece.on for _, piece in draft.loot), path
            dangling = [p for p in in_the_references(draft) if ": There is no" in p.text]
            assert not everybody or {problem.path for problem in dangling} <= {("gold", "exit")}


def test_the_gold_and_goals_come_back_as_they_were_and_follow_a_new_name():
    scenes = [blank() | {"format": 2}, *SCENES]
    for scene, (switched, back) in zip(scenes, mapped(SWITCH, scenes), strict=True):
        assert ("gold" in switched) != ("gold" in scene)
        assert reading.from_mapping(back).town == reading.from_mapping(scene).town
        if "gold" in scene:
            assert (
                reading.from_mapping(switched).cast.goals[0].written.zone == scene["gold"]["exit"]
            )


def test_the_editor_and_the_reader_agree_on_what_takes_format_2():
    def changed(*path, **keys):
        table = town = blank()
        for step in path:
            table = table[step]
        table |= keys
        for key in [key for key in keys if keys[key] is None]:
            del table[key]
        return town

    man = "gangs", 0, "men", 0
    towns = [
        *(blank(), changed(rules={"bounds": 2}), changed(*man, mounted=False)),
        *(changed(*man, **{key: "x"}) for key in ("at", "mounted", "nerve", "weapons")),
        *(changed(*man, weapon=None), changed(gangs=blank()["gangs"][:1]), changed(goals=[])),
        *(changed("weapons", "rifle", rounds=None), changed("weapons", "rifle", range=9)),
        *(changed(rules={"aim": 9}), changed("zones", 0, conceals=True)),
        *(changed("gangs", 1, briefing="Go."), changed(horses=[{"look": "mule"}])),
    ]
    verdicts = mapped(OUTGROWN, [[town, form_fields()] for town in towns])
    assert verdicts == [any(beyond_its_format(town)) for town in towns]
    assert verdicts.count(False) == 3
