"""What has become of the men, in a scene and in those before it."""

from gunslick.core.game import Json
from gunslick.showdown.scenario.people import MOST_WOUNDS, Absentee
from gunslick.showdown.scenario.prepared import Scenario

FOR_GOOD = ("dead", "arrested")  # a man who broke or left comes back

Fates = dict[str, Absentee]


def fates_after(scenario: Scenario, view: Json) -> Fates:
    """By id, from the scene's last view."""
    fates = {man.key: man for man in scenario.document.absent}
    for _, man in scenario.cast.roster:
        seen = view["men"][man.key]
        out = seen["out"] if seen["out"] in FOR_GOOD else None
        wounds = 0 if out else min(seen["wounds"], MOST_WOUNDS)
        fates[man.key] = Absentee(name=man.name, id=man.id, wounds=wounds, out=out)
    return fates


def muster(scenario: Scenario, fates: Fates) -> list[Json]:
    """The men of a coming scene, as its author wrote it, and how each comes to it."""
    return [
        {
            "id": man.key,
            "name": man.name,
            "side": scenario.cast.sides.ids[side],
            "new": man.key not in fates,
            "wounds": fates.get(man.key, man).wounds,
            "out": fates[man.key].out if man.key in fates else None,
        }
        for side, man in scenario.cast.roster
    ]
