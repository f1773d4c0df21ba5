"""Scenarios that are hard to print."""

import io

from PIL import Image

from gunslick.showdown.scenario import picture, reading


def gunslick(**changes):
    document = reading.shipped("gunslick").document.model_dump(exclude_none=True, warnings=False)
    return document | changes


def plain(rosters, size=(12, 12), horse_cards=0, **changes):
    """An empty table. Each roster is a list of (name, cards)."""
    return {
        "format": 1,
        "name": "Dry Gulch",
        "table": {"width": size[0], "height": size[1]},
        "rules": {"horse_cards": horse_cards},
        "weapons": {"pistol": {"accuracy": 30, "rounds": 5}},
        "gangs": [
            {
                "name": f"Gang {gang}",
                "men": [
                    {"name": name, "cards": cards, "weapon": "pistol", "at": [gang, 1 + place / 5]}
                    for place, (name, cards) in enumerate(men)
                ],
            }
            for gang, men in enumerate(rosters, 1)
        ],
        "gold": {"at": [6, 3], "exit": "gate"},
        "zones": [{"name": "Gate", "rect": [8, 8, 11, 11]}],
    } | changes


def duel(one="Ann", other="Bob", **changes):
    return plain([[(one, 2)], [(other, 2)]], **changes)


def crowded(cards=1, letter="W"):
    """As many men, weapons, wounds and ordinances as may be, with the longest names."""

    def name(what, number):
        return (
            f"{what}{number:02} ".ljust(60, letter)
            if number % 2
            else f"{what}{number:02}" + " Wide" * 11
        )

    men = [
        {
            "name": name("Man", n),
            "cards": cards,
            "weapon": name("gun", n),
            "at": [1 + n % 9, 1 + n // 9],
        }
        for n in range(48)
    ]
    sides = [
        {"name": name("Set", n), "men": men[first:last]}
        for n, (first, last) in enumerate(((0, 41), (41, 43), (43, 45), (45, 46), (46, 48)))
    ]
    zone = name("Lot", 1)
    return plain(
        [],
        name=name("Big", 0),
        story="A long, long story. " * 100,
        rules={"bounds": 20, "horse_cards": 2, "posse": 3},
        wounds={"per_earlier_wound": 0, "cards_down": list(range(1, 21))},
        weapons={name("gun", n): {"accuracy": 4 * n, "rounds": 1 + n % 30} for n in range(48)},
        gangs=sides[:4],
        law=sides[4],
        horses=[{"name": name("Nag", n), "at": [1 + n / 6, 7.5]} for n in range(60)],
        ordinances=[{"name": name("Law", n), "forbids": "prone", "zone": zone} for n in range(16)],
        gold={"at": [6.5, 3.5], "exit": zone},
        zones=[{"name": zone, "rect": [8, 8, 11, 11]}],
    )


def crowded_scene():
    """The same in format 2, with as many pieces, goals and weapons for a man as may be."""
    scene = crowded() | {"format": 2, "table": {"width": 30, "height": 20}}
    del scene["gold"]
    sides, weapons = [*scene["gangs"], scene["law"]], list(scene["weapons"])
    lot, lair = scene["zones"][0]["name"], "Lair".ljust(60, "W")
    scene["zones"].append({"name": lair, "rect": [16, 3, 28, 17], "conceals": True})
    scene["rules"] |= {"aim": 15, "arrest": True}
    for n, weapon in enumerate(scene["weapons"].values()):
        weapon |= {"per_inch": n / 10, "range": 1 + n, "volley": 1 + n % 4, "wound": n % 5 - 2}
    for n, horse in enumerate(scene["horses"]):
        horse |= {"look": ("horse", "mule", "coach")[n % 3], "cover": n % 2 == 0, "pace": 1 + n / 2}
    for side in sides:
        side["briefing"] = "A long, long briefing. " * 86
    for n, man in enumerate(man for side in sides for man in side["men"]):
        del man["weapon"]
        man |= {"weapons": weapons[n : n + (6 if n < 2 else 1)], "skill": 4 * n - 90, "nerve": 3}
        if n % 4 == 0:
            man |= {"at": lair, "arrives": 20, "prone": True, "drawn": True, "wanted": True}
            man |= {"wounds": 30, "rounds": 0}
    loot = [
        {"name": f"Bag{n:02} ".ljust(60, "W"), "at": [13, 3], "value": 10**6, "heavy": n % 2 == 0}
        for n in range(40)
    ]
    kinds = [("bring", lot), ("escape", lot), ("hold", lair), ("defeat", None)]
    goals = [
        {"side": "gangs", "kind": kind, "points": 10**6} | ({"zone": zone} if zone else {})
        for kind, zone in kinds * 10
    ]
    goals[-1]["side"] = scene["law"]["name"]
    return scene | {"loot": loot, "goals": goals}


def halves(side=64, kind="PNG"):
    """A picture that is red above and blue below."""
    image, file = Image.new("RGB", (side, side), "blue"), io.BytesIO()
    image.paste("red", (0, 0, side, side // 2))
    image.save(file, kind)
    return picture.to_address(file.getvalue(), kind)
