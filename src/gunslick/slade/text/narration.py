"""Events as words for the log, with the facts that a table needs to animate them."""

from collections.abc import Mapping

from gunslick.core import events
from gunslick.core.game import Json
from gunslick.core.wording import listed
from gunslick.slade.rules.board import opposite
from gunslick.slade.rules.money import DOLLARS_A_BILL
from gunslick.slade.rules.state import COLOURS, SIX, WAITING, Event, Rules
from gunslick.slade.text.holes import hole_in_words, hole_name
from gunslick.slade.text.notation import colours_in, title


class Narrator:
    def __init__(self, rules: Rules, names: Mapping[str, str]) -> None:
        self.rules = rules
        self.names = names

    def tell(self, event: events.Event) -> Json:
        kind, subject, a, b, c = Event(event[0]), *event[1:]
        if kind in (Event.TIE, Event.WIN):
            seats = colours_in(subject)
            facts = {"seats": list(seats), "text": self._of_several(kind, seats)}
        else:
            facts = {"seat": COLOURS[subject], **self._of_one(kind, subject, a, b, c)}
        return {"kind": kind.name.lower(), **facts}

    def _name(self, seat: str) -> str:
        return title(seat, self.names)

    def _of_several(self, kind: Event, seats: tuple[str, ...]) -> str:
        who = listed(self._name(seat) for seat in seats)
        if kind == Event.TIE:
            return f"{who} tie, and spin again."
        return f"{who} {'win' if len(seats) > 1 else 'wins'}!"

    def _of_one(self, kind: Event, colour: int, a: int, b: int, c: int) -> Json:
        who = self._name(COLOURS[colour])
        match kind:
            case Event.OPENING_SPIN:
                return {"spin": a, "text": f"{who} spins a {a} for the first turn."}
            case Event.FIRST:
                return {"text": f"{who} plays first."}
            case Event.SPIN:
                again = " again" if a == SIX and b > 1 else ""
                return {"spin": a, "sixes": b, "text": f"{who} spins a {a}{again}."}
            case Event.VOID_SIX:
                return {"text": f"One 6 too many! It does not count, and {who} loses a turn."}
            case Event.LOST_TURN:
                return {"text": f"{who} sits this turn out."}
            case Event.MOVE:
                return self._move(who, colour, a, b, c)
            case Event.PASS:
                return {"text": f"{who} cannot move."}
            case Event.SHOT | Event.TOUGH_LUCK:
                victim = self._name(COLOURS[a])
                text = (
                    f"Bang! {who} shoots {victim} out of Start."
                    if kind == Event.SHOT
                    else f"Tough Luck! {who} sends {victim} back."
                )
                return {"victim": COLOURS[a], "hole": b, "text": text}
            case Event.JAIL_FULL:
                return {"text": f"{who} has every outlaw in jail."}
            case Event.ANTE | Event.FINE | Event.PRIZE:
                dollars = a * DOLLARS_A_BILL
                return {"dollars": dollars, "text": _payment(kind, who, dollars)}
        raise LookupError(f"No words for the event {kind.name}")

    def _move(self, who: str, colour: int, owner: int, hole: int, target: int) -> Json:
        path = [hole_name(self.rules, step) for step in range(hole + 1, target + 1)]
        marble = f"a {COLOURS[owner]} marble" if owner == opposite(colour) else "a marble"
        start = None if hole == WAITING else hole_name(self.rules, hole)
        goal = hole_in_words(self.rules, target)
        if start is None:
            text = f"{who} puts {marble} in Start."
        elif hole <= self.rules.entrance < target:
            text = f"{who} locks {marble} up in {goal}."
        else:
            text = f"{who} moves {marble} from {hole_in_words(self.rules, hole)} to {goal}."
        return {"owner": COLOURS[owner], "from": start, "path": path, "text": text}


def _payment(kind: Event, who: str, dollars: int) -> str:
    if kind == Event.PRIZE:
        return f"{who} takes ${dollars:,} from the pot."
    if not dollars:
        return f"{who} is broke, and pays nothing."
    return f"{who} {'antes' if kind == Event.ANTE else 'pays'} ${dollars:,}."
