"""A cramped scene with nearly every key of format 2, in which even random play does everything."""


def payday():
    return {
        "format": 2,
        "name": "Payday",
        "table": {"width": 24, "height": 18},
        "rules": {"bounds": 3, "horse_cards": 6, "aim": 10, "arrest": True, "reach": 3},
        "weapons": {
            "revolver": {"accuracy": 39, "rounds": 6},
            "shotgun": {"accuracy": 70, "rounds": 2, "per_inch": 4, "range": 15, "volley": 1},
            "knife": {"accuracy": 50, "range": 4},
        },
        "gangs": [
            {
                "name": "Drifters",
                "briefing": "The railroad owes you a month.",
                "men": [
                    _man("Slim", 6, weapons=["shotgun", "revolver"], skill=5, at=[7, 13]),
                    _man("Kid", 4, weapons=["knife", "revolver"], hides=True, nerve=2),
                    _man("Late", 3, weapon="revolver", at="trail", arrives=2, mounted=True),
                    _man("Cap", 3, at=[8, 12], captive=True),
                ],
            }
        ],
        "law": {
            "id": "law",
            "name": "The town",
            "men": [
                _man("Teller", 4, weapon="revolver", nerve=3, at=[12, 5]),
                _man("Whip", 3, weapon="shotgun", mounted="coach"),
                _man("Dep", 3, weapon="revolver", at="brush"),
            ],
        },
        "horses": [{"name": "Coach", "at": [5, 10], "cover": True, "look": "coach", "pace": 3}],
        "loot": [
            {"name": "Payroll", "at": [7, 14], "heavy": False},
            {"name": "The box", "id": "box", "on": "coach", "value": 3},
        ],
        "zones": [
            {"name": "Trail", "rect": [0, 14, 6, 18]},
            {"name": "Brush", "rect": [16, 10, 22, 16], "conceals": True},
        ],
        "goals": [
            {"side": "drifters", "kind": "bring", "zone": "trail"},
            {"side": "law", "kind": "keep", "what": ["payroll"]},
            {"side": "drifters", "kind": "escape", "zone": "trail"},
            {"side": "law", "kind": "defeat"},
            {"side": "law", "kind": "hold", "zone": "brush"},
        ],
    }


def _man(name, cards, **keys):
    return {"name": name, "cards": cards, **keys}
