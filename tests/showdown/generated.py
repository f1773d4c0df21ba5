"""Scenarios of format 2 with any mix of keys: `gunslick.new("showdown", scenario=any_scene(7))`.

The table is so cramped that even random players meet, shoot, and stumble on the loot. Every scene
can be set up and gives each side a goal, but none is meant to be fair.
"""

import random

from gunslick.showdown.rules.town import MAX_GOALS, MAX_LOOT, MAX_MEN

WEAPONS = {
    "revolver": {"accuracy": 45, "rounds": 6},
    "rifle": {"accuracy": 60, "rounds": 4, "per_inch": 0.5, "volley": 2},
    "shotgun": {"accuracy": 80, "rounds": 2, "per_inch": 4, "range": 9, "volley": 1, "wound": 1},
    "knife": {"accuracy": 55, "range": 2, "wound": -1},
}
GANGS = ("Drovers", "Miners", "Raiders", "The Dusters")
# Loot lies in the bank or the street, which leaves the other houses and the brush to hide in.
BUILDINGS = [
    {
        "name": name,
        "rect": [x, 1, x + 4, 5],
        "doors": [[x + 1, 5, x + 3, 5]],
        "windows": [[x, 2, x, 3]],
    }
    for name, x in (("Inn", 1), ("Bank", 7), ("Forge", 13))
]
ZONES = [
    {"name": "Trail", "rect": [0, 11, 4, 14], "look": "street"},
    {"name": "Ford", "rect": [14, 11, 18, 14]},
    {"name": "Square", "rect": [6, 6, 12, 10]},
    {"name": "Brush", "rect": [7, 12, 11, 14], "look": "grass", "conceals": True},
]
WALLS = [
    {"kind": "fence", "points": [[3.5, 8.2], [5.5, 8.2]]},
    {"kind": "wall", "points": [[13.2, 7.5], [13.2, 9.5]]},
]
WAYS_OUT = ("trail", "ford")


def any_scene(seed, *, largest=False):
    """`largest` fills it to the limits of men, loot and goals."""
    rng = random.Random(f"scene {seed}")
    gangs = 4 if largest else rng.choice([1, 1, 2, 2, 2, 3, 4])
    has_law = largest or gangs == 1 or rng.random() < 0.5
    bounds = rng.randint(2, 4)
    horses = [_horse(rng, number) for number in range(rng.randint(0, 2))]
    free = [horse["name"] for horse in horses]
    sides = [{"name": name, "id": name.split()[-1].lower()} for name in GANGS[:gangs]]
    sides += [{"name": "The town", "id": "law"}] if has_law else []
    for seat, side in enumerate(sides):
        count = len(range(seat, MAX_MEN, len(sides))) if largest else rng.randint(1, 3)
        side["men"] = [_man(rng, side, number, bounds, free) for number in range(count)]
        if rng.random() < 0.3:
            side["briefing"] = f"{side['name']} have a score to settle."
    return {
        "format": 2,
        "name": f"Scene {seed}",
        "table": {"width": 18, "height": 14},
        "rules": {
            "bounds": bounds,
            "horse_cards": rng.choice([0, 3, 6]) if not horses else rng.choice([3, 6]),
            "reach": rng.choice([1, 2, 3]),
            "aim": rng.choice([0, 10, 25]),
            "arrest": rng.random() < 0.7,
            "posse": rng.choice([0, 1]),
        },
        "weapons": {name: dict(weapon) for name, weapon in WEAPONS.items()},
        "gangs": sides[:gangs],
        **({"law": sides[-1]} if has_law else {}),
        "horses": horses,
        "ordinances": [{"name": "the Gun Law", "forbids": "drawn-gun"}][: rng.randint(0, 1)],
        **(
            _scramble(rng, sides, horses)
            if seed % 10 == 9
            else _stakes(rng, sides, horses, largest)
        ),
        "buildings": [dict(building) for building in BUILDINGS],
        "zones": [dict(zone) for zone in ZONES],
        "walls": [dict(wall) for wall in WALLS],
    }


def _in_the_street(rng):
    """On whole inches, where no wall lies."""
    return [rng.randint(3, 15), rng.randint(6, 10)]


def _horse(rng, number):
    look = rng.choice(["horse", "mule", "coach"])
    horse = {"name": f"{look.title()} {number + 1}", "at": _in_the_street(rng), "look": look}
    return horse | {"horse": {}, "mule": {"pace": 2.5}, "coach": {"pace": 5, "cover": True}}[look]


def _man(rng, side, number, bounds, free_horses):
    def some(share, **keys):
        return keys if rng.random() < share else {}

    arms = rng.sample(list(WEAPONS), rng.choice([0, 1, 1, 1, 1, 2, 2, 3]))
    man = {"name": f"{side['id'].title()} {chr(ord('A') + number)}", "cards": rng.randint(2, 5)}
    man |= {"weapon": arms[0]} if len(arms) == 1 else {"weapons": arms} if arms else {}
    man |= some(0.2, rounds=rng.randint(0, 2)) if arms and arms[0] != "knife" else {}
    man |= some(0.3, skill=rng.choice([-10, 5, 15])) | some(0.4, nerve=rng.randint(1, 5))
    man |= some(0.15, wounds=1) | some(0.4, drawn=True)
    man |= some(0.5, wanted=True) if side["id"] != "law" else {}
    if number and rng.random() < 0.25:  # the first is free, and can come for him
        return man | {"at": _in_the_street(rng), "captive": True}
    man |= some(0.2, arrives=rng.randint(2, bounds))
    if side["id"] != "law" and rng.random() < 0.25:
        return man | {"hides": True}
    zone = some(0.3, at=rng.choice(["square", *WAYS_OUT]))
    if free_horses and rng.random() < 0.3:
        return man | {"mounted": free_horses.pop()} | zone
    return (
        man
        | {"at": _in_the_street(rng)}
        | zone
        | (some(0.25, mounted=True) or some(0.1, prone=True))
    )


def _stakes(rng, sides, horses, largest):
    if not largest and rng.random() < 0.15:
        return {"gold": {"at": rng.choice([[9, 4], [9, 8]]), "exit": rng.choice(WAYS_OUT)}}
    count = MAX_LOOT if largest else rng.choice([0, 1, 2, 3, 4])
    loot = [_piece(rng, number, horses) for number in range(count)]
    goals = [_goal(rng, side["id"], sides, loot, first=True) for side in sides]
    while len(goals) < MAX_GOALS and (largest or rng.random() < 0.7):
        owners = [side["id"] for side in sides]
        owner = rng.choice([*owners, "gangs", rng.sample(owners, 2)])
        goals.append(_goal(rng, owner, sides, loot, first=largest))
    return {"loot": loot, "goals": goals} if loot else {"goals": goals}


def _scramble(rng, sides, horses):
    """For loot alone. Among goals picked at random, one nearly always stays open to the end."""
    loot = [_piece(rng, number, horses) for number in range(rng.randint(1, 2))]
    goals = [{"side": side["id"], "kind": "bring", "zone": rng.choice(WAYS_OUT)} for side in sides]
    return {"loot": loot, "goals": goals}


def _piece(rng, number, horses):
    piece = {"name": f"Bag {number + 1}", "value": rng.randint(1, 3), "heavy": rng.random() < 0.5}
    if horses and rng.random() < 0.3:
        return piece | {"on": rng.choice(horses)["name"]}
    return piece | {"at": [9, 4] if rng.random() < 0.2 else _in_the_street(rng)}


def _goal(rng, owner, sides, loot, *, first):
    """A side's first goal is one that it can work for, and does not win at once."""
    kinds = ["escape", "defeat", "hold", *["bring"] * 2 * bool(loot), *["keep"] * 2 * (not first)]
    goal = {"side": owner, "kind": rng.choice(kinds), "points": rng.randint(1, 3)}
    ours = [side for side in sides if side["id"] == owner]
    own = [man["name"] for side in ours for man in side["men"]]
    rivals = [man["name"] for side in sides if ours and side not in ours for man in side["men"]]
    pieces = [piece["name"] for piece in loot]

    def some(key, names):
        return {key: rng.sample(names, rng.randint(1, len(names)))} if names else {}

    if goal["kind"] == "hold":
        return goal | {"zone": rng.choice(["square", "square", "brush", "bank"])}
    if goal["kind"] == "keep":
        men = [*own, *rivals] or [sides[-1]["id"]]
        return goal | (some("what", pieces) if pieces and rng.random() < 0.6 else some("who", men))
    named = {"bring": ("what", pieces), "escape": ("who", own), "defeat": ("who", rivals)}
    goal |= some(*named[goal["kind"]]) if rng.random() < 0.4 else {}
    goal |= {"zone": rng.choice(WAYS_OUT)} if goal["kind"] != "defeat" else {}
    return goal | ({"wins": True} if not first and rng.random() < 0.4 else {})
