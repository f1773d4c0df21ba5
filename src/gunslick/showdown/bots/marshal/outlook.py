"""What the marshal brings to a town: its mix or a stopgap, and the rivals that he expects."""

import threading
from weakref import WeakKeyDictionary

import numpy as np

from gunslick.core.game import Unprepared
from gunslick.jit.packing import Rows, pack_rows
from gunslick.showdown.bots.marshal import store
from gunslick.showdown.bots.marshal.finding import find_mix, stopgap, waiters
from gunslick.showdown.bots.marshal.mix import USUAL_COMPANY, Mix, Random, lineups_of, seated
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import Playouts, playouts_of
from gunslick.showdown.scenario.prepared import Scenario

LINEUPS = 10 * sum(USUAL_COMPANY)


class Outlook:
    def __init__(self, playouts: Playouts, mix: Mix) -> None:
        self.mix = mix
        self._company = lineups_of(USUAL_COMPANY, mix, waiters(playouts), Random(0), LINEUPS)

    def lineups(self, side: int, plan: Plan, seed: int = 0) -> Rows:
        """The side keeps to the plan. The seed says which rivals the first playouts meet."""
        return seated(np.roll(self._company, seed % LINEUPS, 0), side, pack_rows(Plan, [plan]))


class _Town:
    """All that is known of one scenario in this process."""

    def __init__(self, scenario: Scenario) -> None:
        self.key, self.finding = store.key_of(scenario), threading.Lock()
        self.found: Outlook | None = None
        self.stopgap: Outlook | None = None


_towns: WeakKeyDictionary[Scenario, _Town] = WeakKeyDictionary()
_in_the_background = threading.Lock()  # one town at a time


def _town(scenario: Scenario) -> _Town:
    return _towns.get(scenario) or _towns.setdefault(scenario, _Town(scenario))


def at_hand(scenario: Scenario) -> Outlook | None:
    """If the mix has been found, by any process."""
    town = _town(scenario)
    if town.found is None and (mix := store.load(town.key)):
        town.found = Outlook(playouts_of(scenario), mix)
    return town.found


def find(scenario: Scenario) -> Outlook:
    town = _town(scenario)
    with town.finding:
        if found := at_hand(scenario):
            return found
        mix = find_mix(playouts_of(scenario))
        store.keep(town.key, mix)
        town.found = Outlook(playouts_of(scenario), mix)
        return town.found


def outlook_for(scenario: Scenario, unprepared: Unprepared) -> Outlook:
    if found := find(scenario) if unprepared == "wait" else at_hand(scenario):
        return found
    if unprepared == "prepare meanwhile" and _in_the_background.acquire(blocking=False):
        threading.Thread(target=_find_meanwhile, args=[scenario], daemon=True).start()
    town, playouts = _town(scenario), playouts_of(scenario)
    town.stopgap = town.stopgap or Outlook(playouts, stopgap(playouts))
    return town.stopgap


def _find_meanwhile(scenario: Scenario) -> None:
    try:
        find(scenario)
    finally:
        _in_the_background.release()
