"""Who saw a friend killed. On the range all did, so the umpire strikes off the rest."""

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import opening
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.workshop.pad.slate import Slate


def note_a_killing(slate: Slate, since: int) -> None:
    """Among the events from this place in the log on."""
    if any(event[0] == Event.KILLED for event in slate.log[since:]):
        slate.witnesses_named = False
    if slate.state.phase != Phase.NERVE:
        slate.witnesses_named = True


def possible(slate: Slate) -> list[int]:
    if slate.state.phase != Phase.NERVE or slate.witnesses_named:
        return []
    return [man for man in range(slate.town.men) if slate.state.shaken >> man & 1]


def name(slate: Slate, words: list[str]) -> None:
    if not (men := possible(slate)):
        raise IllegalMove("Witnesses are named only after a killing that may test their nerve")
    named = set(map(slate.cast.men.find, words[1:]))
    if others := named - set(men):
        man = opening(slate.cast.men.names[min(others)])
        raise IllegalMove(f"{man} does not have his nerve tested by this killing")
    slate.state.shaken, slate.witnesses_named = sum(1 << man for man in named), True
    turns.carry_on(slate.town, slate.state, slate.log)
