"""Which of the actions that need a key a scenario has turned on."""

from gunslick.showdown.rules.move import Feature, column
from gunslick.showdown.scenario.document import Document


def features_of(document: Document) -> set[Feature]:
    men = [man for side in document.sides for man in side.men]
    there: dict[Feature, bool] = {
        "aim": document.rules.aim > 0,
        "arrest": document.rules.arrest and document.law is not None,
        "captives": any(man.captive for man in men),
        "escape": any(goal.kind == "escape" for goal in document.goals),
        "light loot": any(not piece.heavy for piece in document.loot),
        "placing": any(man.zone for man in men),
        "sidearms": any(len(man.arms) > 1 for man in men),
    }
    return {feature for feature, found in there.items() if found}


def actions_of(document: Document) -> int:
    """As a mask."""
    features = features_of(document)
    return column(lambda row: row.feature is None or row.feature in features)
