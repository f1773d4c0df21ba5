"""A game to start from: two even gangs and a sheriff, the gold and the exit, fitted to a site."""

import numpy as np

from gunslick.core.game import Json
from gunslick.showdown.inches import to_inches, write_length
from gunslick.showdown.scenario.document import Rules
from gunslick.workshop.maps.site import Numbers, Site

GANGS = {
    "butters": ("The Butters Bunch", ("Jim Blue", "Texas Red", "Kid Grey")),
    "doud": ("The Doud Gang", ("Two Gun Brown", "Jim Pierce", "Bad Bob")),
}
CARDS = (5, 4, 4)
STORY = "Two gangs have come for one sack of gold. The She'ff means to keep it here until sundown."
WEAPONS = {"revolver": {"accuracy": 39, "rounds": 6}, "rifle": {"accuracy": 59, "rounds": 10}}
EXIT = "The way out"

# In tenths of an inch. The haul is the way from the gold to the exit.
LONGEST_HAUL = {"riding": 280, "walking": 160}
LEAST_RIDE = 180
MOVES_A_HAUL = 4  # a shorter haul shortens the pace, or the first man to move would win
ELBOW_ROOM = 12
GROUND_FOR_A_MAN = 600  # square tenths


def starter_game(site: Site, notes: list[str]) -> Json:
    way_out, half = _way_out(site)
    from_exit = site.walk_from(way_out)
    riding = site.from_the_edge[way_out] <= 2 * half and from_exit.max() * 0.85 >= LEAST_RIDE
    haul = min(from_exit.max() * 0.85, LONGEST_HAUL["riding" if riding else "walking"])
    # Out of the way of the walls, and round a corner if there is one.
    detour = from_exit - site.crow_flies(way_out)
    gold = _least(abs(from_exit - haul) - detour / 4 - 3 * np.minimum(site.room, 10))
    from_gold = site.walk_from(gold)

    places = Places(site, gold)
    ranks = int(np.clip(len(site.spots) // GROUND_FOR_A_MAN // 2, 1, len(CARDS)))
    spots = places.line_up(from_gold, from_exit, haul, ranks)
    gangs = [
        {
            "id": key,
            "name": name,
            "men": [
                {
                    "name": man,
                    "cards": cards,
                    "weapon": "revolver",
                    "at": at,
                    "mounted": bool(riding),
                }
                for man, cards, at in zip(men, CARDS, row, strict=False)
            ],
        }
        for (key, (name, men)), row in zip(GANGS.items(), spots, strict=True)
    ]
    post = places.take(abs(from_gold - haul * 0.3) + abs(from_exit - haul * 0.7))
    sheff = {"id": "sheff", "name": "The She'ff", "cards": ranks + 1, "weapon": "rifle", "at": post}

    walk = int(np.clip(5 * round(haul / MOVES_A_HAUL / 5), 10, 10 * Rules().walk))
    if to_inches(walk) < Rules().walk:
        notes.append(f"The ground is small, so a man walks {write_length(walk)} on his card.")
    corners = np.concatenate([site.spots[way_out] - half, site.spots[way_out] + half])
    return {
        "story": STORY,
        "rules": {
            "horse_cards": Rules().horse_cards if riding else 0,
            "walk": to_inches(walk),
            "drag": to_inches(walk // 2),
            "seize": False,  # a map does not say what is indoors, so he could seize it at once
        },
        "weapons": WEAPONS,
        "gold": {"at": places.inches(gold), "exit": EXIT},
        "gangs": gangs,
        "law": {"id": "law", "name": "The law", "men": [sheff]},
        "zones": [{"name": EXIT, "rect": [to_inches(tenths) for tenths in corners.tolist()]}],
    }


def _least(cost: Numbers) -> int:
    return int(np.argmin(cost))


def _way_out(site: Site) -> tuple[int, int]:
    """The middle of a square of open ground at one end of the site, and half of its side."""
    half = int(min(np.sqrt(len(site.spots)) / 9, 20, site.room.max() * 0.6))
    middle = _least(np.hypot(*(site.spots - site.spots.mean(axis=0)).T))
    far = site.walk_from(middle)
    # At the table's edge if the site reaches it, and at the near edge rather than the far.
    cost = np.minimum(site.from_the_edge, 3 * half) * 3 - far - site.spots[:, 1] / 100
    return _least(np.where(site.room > half, cost, np.inf)), half


class Places:
    """Hands out spots, each clear of the walls and of those before it."""

    def __init__(self, site: Site, gold: int) -> None:
        self._site = site
        self._nearest = site.crow_flies(gold)

    def line_up(
        self, from_gold: Numbers, from_exit: Numbers, haul: float, ranks: int
    ) -> list[list[list[float]]]:
        """Two camps near the exit, well apart. Man for man, they have as far to go to the gold."""
        site = self._site
        unfair = 4 * abs(from_gold - haul * 0.85)
        astray = unfair + 2 * np.maximum(from_exit - haul * 0.6, 0) + self._cramped
        one = _least(astray - site.crow_flies(_least(astray)))
        other = _least(astray - site.crow_flies(one))
        camps = [site.walk_from(one), site.walk_from(other)]
        rows: list[list[list[float]]] = [[], []]
        for rank in range(ranks):
            first, second = (0, 1) if rank % 2 == 0 else (1, 0)
            rows[first].append(self.take(camps[first] + unfair / 4))
            level = 4 * abs(from_gold - from_gold[self._last])
            rows[second].append(self.take(camps[second] + level))
        return rows

    def take(self, cost: Numbers) -> list[float]:
        crowded = 20 * np.maximum(ELBOW_ROOM - self._nearest, 0)
        self._last = _least(cost + crowded + self._cramped)
        self._nearest = np.minimum(self._nearest, self._site.crow_flies(self._last))
        return self.inches(self._last)

    def inches(self, spot: int) -> list[float]:
        return [to_inches(tenths) for tenths in self._site.spots[spot].tolist()]

    @property
    def _cramped(self) -> Numbers:
        return np.asarray(5.0 * np.maximum(6 - self._site.room, 0))
