"""The terms of a volley's odds, as they are shown."""

from gunslick.showdown.rules.gunfire import Terms


def told(terms: Terms) -> dict[str, int]:
    """Programs count on five, so the last two come only where one of them is not 0."""
    named = terms._asdict()
    extra = () if terms.skill or terms.aim else Terms._field_defaults
    return {name: term for name, term in named.items() if name not in extra}
