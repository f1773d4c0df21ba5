"""A scene with nearly every key of format 2, for the pad and the kit."""


def man(name, *weapons, **keys):
    place = (
        {} if {"at", "hides"} & keys.keys() or keys.get("mounted") == "coach" else {"at": [3, 16]}
    )
    return {"name": name, "cards": 4, "weapons": list(weapons), **place, **keys}


def payday(**changes):
    drifters = [
        man("Slim", "shotgun", "revolver", skill=5),
        man("Kid", "knife", "revolver", hides=True, nerve=2),
        man("Late", "revolver", at="trail", arrives=2, mounted=True, nerve=4),
        man("Cap", at=[4, 16], captive=True),
    ]
    town = [
        man("Teller", "revolver", nerve=3, at=[12, 5]),
        man("Whip", "shotgun", mounted="coach"),
        man("Dep", "revolver", at="brush", nerve=1, rounds=2, wounds=1),
    ]
    return {
        "format": 2,
        "name": "Payday",
        "table": {"width": 24, "height": 18},
        "rules": {"bounds": 2, "horse_cards": 20, "aim": 10, "arrest": True},
        "weapons": {
            "revolver": {"accuracy": 39, "rounds": 6},
            "shotgun": {
                **{"accuracy": 70, "rounds": 2, "per_inch": 4},
                **{"range": 15, "volley": 1, "wound": 1},
            },
            "knife": {"accuracy": 50, "range": 1},
        },
        "gangs": [{"name": "Drifters", "men": drifters, "briefing": "Be gone by noon."}],
        "law": {"id": "law", "name": "The town", "men": town},
        "horses": [{"name": "Coach", "at": [5, 10], "cover": True, "look": "coach", "pace": 3}],
        "loot": [
            {"name": "Payroll", "at": [12, 3], "heavy": False},
            {"name": "The box", "id": "box", "on": "coach", "value": 3},
        ],
        "zones": [
            {"name": "Trail", "rect": [0, 14, 6, 18]},
            {"name": "Brush", "rect": [16, 10, 22, 16], "conceals": True},
            {"name": "Ford", "rect": [20, 0, 24, 4]},
        ],
        "goals": [
            {"side": "drifters", "kind": "bring", "zone": "trail"},
            {"side": "law", "kind": "keep", "what": ["payroll"]},
            {"side": "drifters", "kind": "escape", "zone": "ford", "points": 2},
            {"side": "law", "kind": "defeat"},
            {"side": "law", "kind": "hold", "zone": "brush"},
        ],
    } | changes
