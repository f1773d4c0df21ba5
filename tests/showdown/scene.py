"""Small towns for tests: `Scene(ned=(10, 10), sam=rider(20, 10), walls=[wall(15, 0, 15, 20)])`.

A man's initial gives his side: N and S are the gangs `north` and `south`, E and W two more, and
L is the law. The table is 60 inches square, the gold lies at 50,5 and the exit is its bottom left
corner. The decks are thick with Horse Cards, which are drawn until the wanted card can come up.

With `goals` the town is of format 2 and has no gold; `format=2` alone keeps the gold. Either way it
has a shotgun and a knife too.
"""

import pytest

import gunslick

SIDES = {"n": "north", "s": "south", "e": "east", "w": "west", "l": "law"}
MEN = ("ned", "nat", "sam", "sid", "eli", "wes", "lee", "lou")
HIDES = {"hides": True}
NO_GUNS = {"name": "the Gun Law", "forbids": "drawn-gun"}
EXIT = {"name": "Exit", "rect": [0, 55, 5, 60]}
# The door is in the west wall and the window in the east one, both at y = 25.
BARN = {
    "name": "Barn",
    "rect": [20, 20, 30, 30],
    "doors": [[20, 24, 20, 26]],
    "windows": [[30, 24, 30, 26]],
}
SHED = {"name": "Shed", "rect": [40, 40, 46, 46], "doors": [[40, 42, 40, 44]]}
# Zones for goals, clear of the barn, the shed and the exit.
CAMP = {"name": "Camp", "rect": [0, 0, 10, 10]}
BRUSH = {"name": "Brush", "rect": [34, 10, 40, 16], "conceals": True}
SIDEARMS = {
    "shotgun": {"accuracy": 70, "rounds": 2, "per_inch": 4, "range": 15, "volley": 1, "wound": 1},
    "knife": {"accuracy": 50, "range": 1},
}


def at(x, y, **keys):
    return {"at": [x, y], **keys}


def piece(name, x, y, **keys):
    """A light one, unless the keys say otherwise."""
    return {"name": name, "at": [x, y], "heavy": False, **keys}


def goal(side, kind, zone=None, **keys):
    return {"side": side, "kind": kind, **({"zone": zone} if zone else {}), **keys}


def rider(x, y):
    return {"at": [x, y], "mounted": True}


def horse(x, y, name="Dobbin"):
    return {"name": name, "at": [x, y]}


def wall(*numbers, kind="wall"):
    return {"kind": kind, "points": [list(numbers[n : n + 2]) for n in range(0, len(numbers), 2)]}


def scenario(*, gold=(50, 5), zones=(), rules=None, **keys):
    """Men are given by name, and any other key of the format as it is."""
    sides, of_format_2 = {}, "goals" in keys or keys.get("format") == 2
    for name, figure in ({"ned": (5, 5), "sam": (55, 55)} | keys).items():
        if name in MEN:
            usual = {"name": name.title(), "cards": 20}
            given = figure if isinstance(figure, dict) else {"at": list(figure)}
            if "weapons" not in given:
                usual["weapon"] = "rifle" if name[0] == "l" else "revolver"
            sides.setdefault(SIDES[name[0]], []).append(usual | given)
    parties = {side: {"name": side.title(), "men": men} for side, men in sides.items()}
    law = {"law": parties.pop("law")} if "law" in parties else {}
    return {
        "format": 2 if of_format_2 else 1,
        "name": "Test town",
        "table": {"width": 60, "height": 60},
        "rules": {"horse_cards": 100} | (rules or {}),
        "weapons": {
            "revolver": {"accuracy": 39, "rounds": 6},
            "rifle": {"accuracy": 59, "rounds": 10},
            **(SIDEARMS if of_format_2 else {}),
        },
        "gangs": list(parties.values()),
        **law,
        **({} if "goals" in keys else {"gold": {"at": list(gold), "exit": "exit"}}),
        "zones": [EXIT, *zones],
    } | {key: value for key, value in keys.items() if key not in MEN}


class Scene:
    """A match after its set-up. `drawn` names the men whose guns start drawn.

    `hide` gives the spots of men who hide, and `place` those of men who start in a zone.
    """

    def __init__(self, *, drawn="", hide=None, place=None, set_up=True, **keys):
        hide = hide or {}
        hiders = {name: HIDES | keys.get(name, {}) for name in hide}
        self.match = gunslick.new("showdown", scenario=scenario(**hiders | keys | hiders))
        moves = [f"hide {man} {x},{y}" for man, (x, y) in hide.items()]
        moves += [f"place {man} {x},{y}" for man, (x, y) in (place or {}).items()]
        moves += [f"ready {man}" for man in drawn.split()]
        while set_up and self.view["phase"] == "setup":
            ours = [move for move in moves if SIDES[move.split()[1][0]] == self.match.to_act]
            self.play(*ours, "done")
        if set_up and self.match.to_act:
            self.play("deck north")

    def __getitem__(self, man):
        """The man as his own side knows him."""
        return self.match.view(SIDES[man[0]])["men"][man]

    @property
    def view(self):
        return self.match.view()

    @property
    def points(self):
        """Of the sides that have any."""
        return {side: points for side, points in self.view["points"].items() if points}

    @property
    def result(self):
        return self.match.winners, self.view["ending"]

    def play(self, *moves):
        for move in moves:
            self.match.play(move)
        return self

    def deal(self, card):
        while f"card {card}" not in self.match.chances():
            self.horse_card()
        return self.play(f"card {card}")

    def horse_card(self, **rides):
        """Each rider named takes the horse under him along his path."""
        self.play("card horse")
        while self.view["phase"] == "ride":
            for man, path in rides.items():
                if self.match.to_act == SIDES[man[0]]:
                    self.play(f"ride {self[man]['horse']} {path}")
            if self.match.to_act:
                self.play("done")
        return self

    def act(self, man, *moves):
        """One card of his for each move."""
        for move in moves:
            self.deal(man).play(move)
        return self

    def end_bound(self):
        """Every card that is left is drawn, and nothing is done on it."""
        bound = self.view["bound"]
        while self.match.to_act and self.view["bound"] == bound:
            idle = {"act": "wait", "ride": "done"}.get(self.view["phase"])
            self.play(idle or next(iter(self.match.chances())))
        return self

    def miss(self, man, target, rounds=1):
        return self.act(man, f"fire {target} {rounds}").play("roll 100")

    def hit(self, man, target, wound):
        return self.act(man, f"fire {target} 1").play("roll 1", f"wound {wound}")

    def percent(self, man, target, rounds=1):
        return self._aside(man).play(f"fire {target} {rounds}").view["volley"]["percent"]

    def refusal(self, move, man=None):
        """Why the move is refused now, or on this man's next card."""
        match = self._aside(man).match
        before = match.record(), [match.view(seat) for seat in match.seats]
        with pytest.raises(gunslick.IllegalMove) as refused:
            match.play(move)
        assert (match.record(), [match.view(seat) for seat in match.seats]) == before
        assert move not in match.legal()
        return str(refused.value)

    def allows(self, move, man=None):
        aside = self._aside(man)
        try:
            aside.play(move)
        except gunslick.IllegalMove:
            return False
        return True

    def _aside(self, man):
        """A copy to try a move on."""
        twin = object.__new__(Scene)
        twin.match = self.match.copy()
        return twin.deal(man) if man else twin
