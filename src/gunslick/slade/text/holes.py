"""What holes are called: in notation, and in a sentence."""

from gunslick.slade.rules.state import START, Rules


def hole_name(rules: Rules, hole: int) -> int | str:
    return name_of(hole, rules.entrance)


def name_of(hole: int, entrance: int) -> int | str:
    return hole if hole <= entrance else f"j{hole - entrance}"


def hole_in_words(rules: Rules, hole: int) -> str:
    """As the table's buttons name it."""
    if hole > rules.entrance:
        return f"jail {hole - rules.entrance}"
    return "Start" if hole == START else str(hole)
