"""Umpires for the pad: one who sees nothing happen, and one who watches a game on a real map."""

from itertools import product

from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.gunfire import in_cover
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.rules.town import GoalKind
from gunslick.showdown.workshop.pad.gunplay import Aim
from gunslick.showdown.workshop.pad.tally import Tally

AS_THEY_ARE = ("deck", "card", "roll", "wound", "nerve")
TAPPED = ("reload", "prone", "stand", "switch", "free", "aim")


def idle(tally):
    seen = tally.view()
    if seen["phase"] == "card" and not any(seen["decks"].values()):
        return f"held {tally.choices()['holding']['zone']}"
    return {"act": "wait", "ride": "done"}.get(seen["phase"], seen["phase"])


class Watcher:
    """He enters only what the pad offers."""

    def __init__(self, scenario):
        self.town, self.cast = scenario.town, scenario.cast
        self.tally = Tally(scenario.document)

    def follow(self, before, move, after, log):
        verb, tally = move.split()[0], self.tally
        if before.phase == Phase.SETUP:
            return
        if verb in AS_THEY_ARE:
            self._offered(move, "chance")
        elif verb == "aim":
            *man, rounds = move.split()[1:]
            assert (man or [None])[0] in tally.choices()["aims"]
            assert int(rounds) <= tally.choices()["rounds"]
            tally.enter(move)
        elif verb in TAPPED:
            self._offered(move, "deeds")
        elif verb == "arrest":
            self._offered(next(d for d in tally.choices()["deeds"] if d.startswith(move)), "deeds")
        elif verb == "fire":
            self._fire(before, move)
        elif verb == "leave":
            self._leave(before, after)
        elif verb != "done":
            self._move(after, log)
        self._answer(after, log)

    def _offered(self, entry, key):
        assert entry in self.tally.choices()[key]
        self.tally.enter(entry)

    def _fire(self, before, move):
        name = move.split()[1]
        assert name in self.tally.choices()["targets"]
        at, mark = before.men[before.active].at, before.men[self.cast.men.find(name)]
        shelter = " prone" * mark.prone + " cover" * in_cover(self.town, mark.at, at)
        horse = "" if mark.horse == NONE else f" on {self.cast.horses.ids[mark.horse]}"
        self.tally.enter(f"{move} at {distance(at, mark.at) / 10}{shelter}{horse}")

    def _leave(self, before, after):
        choices, at = self.tally.choices(), before.men[before.active].at
        zones = self.cast.zones
        zone = next(z for z in choices["exits"] if inside(self.town.ground, zones.find(z), at))
        pieces = zip(self.cast.loot.ids, before.loot, after.loot, strict=True)
        taken = [key for key, was, now in pieces if was.gone_with != now.gone_with]
        assert set(taken) <= set(choices["luggage"])
        self.tally.enter(" ".join(["leave", zone, *taken]))

    def _move(self, after, log):
        tally, cast = self.tally, self.cast
        brought = [event[1:4] for event in log if event[0] == Event.BRING]
        for man, zone in dict.fromkeys((man, zone) for man, _, zone in brought):
            pieces = [cast.loot.ids[piece] for _, piece, to in brought if to == zone]
            who, where = cast.men.ids[man], cast.zones.ids[zone]
            assert set(pieces) <= set(tally.choices()["brings"][who][where])
            tally.enter(" ".join(["bring", who, where, *pieces]))
        if after.phase == Phase.ROLL:
            shots = {man: he.snap for man, he in enumerate(after.men) if he.snap}
            for man, percent in (shots | {after.firer: after.percent}).items():
                self._snap(after, cast.men.ids[man], percent)
        if "wait" in tally.choices()["deeds"]:
            tally.enter("wait")

    def _snap(self, after, firer, percent):
        """The rules keep no note of where on his path he was, so any spot as good will do."""
        target, prone = self.cast.men.ids[after.target], after.men[after.target].prone
        assert firer in self.tally.choices()["snaps"][target]
        for inches, cover in product(map(str, range(30)), (False, True)):
            (odds,) = self.tally.odds(Aim(target, inches, prone, cover, firer=firer))
            if odds["allowed"] and odds["percent"] == min(percent, 100):
                shelter = " prone" * prone + " cover" * cover
                return self.tally.enter(f"snap {firer} {target} at {inches}{shelter}")
        raise AssertionError(f"No range gives {firer} {percent}%")

    def _answer(self, after, log):
        tally, cast = self.tally, self.cast
        if tally.choices()["witnesses"]:
            seers = [key for man, key in enumerate(cast.men.ids) if after.shaken >> man & 1]
            tally.enter(" ".join(["witnesses", *seers]))
        if after.phase not in (Phase.CARD, Phase.OVER):
            return
        if "done" in tally.choices()["deeds"]:
            tally.enter("done")
        goals = [self.town.goals[event[3]] for event in log if event[0] == Event.SCORE]
        holders = {cast.zones.ids[g.zone]: g.side for g in goals if g.kind == GoalKind.HOLD}
        while holding := tally.choices()["holding"]:
            side = holders.get(holding["zone"])
            tally.enter(f"held {holding['zone']} {'' if side is None else cast.sides.ids[side]}")
