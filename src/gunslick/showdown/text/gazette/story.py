"""The body of the story: each key moment in full, and what lay between them in brief."""

from dataclasses import dataclass
from typing import Any

from gunslick.showdown.rules import state
from gunslick.showdown.text.gazette import feats, gunplay, sack, townsfolk
from gunslick.showdown.text.gazette.deeds import (
    A_WHILE,
    Arrival,
    Caution,
    Deed,
    Emergence,
    Feat,
    Haul,
    Seizure,
    Volley,
    Yell,
)
from gunslick.showdown.text.gazette.english import hour, quarter
from gunslick.showdown.text.gazette.moments import deciding_deed, key_moments
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Pen, Words
from gunslick.showdown.text.gazette.runs import Sorter
from gunslick.showdown.text.landmarks import Spot, spot

MOMENTS_A_CROSSHEAD = 3


@dataclass(frozen=True)
class Moment:
    number: int
    caption: str
    at: Spot
    fired_from: Spot | None = None


class Story:
    def __init__(self, pen: Pen, notes: Notebook) -> None:
        self.pen, self.notes = pen, notes
        self.moments: list[Moment] = []
        self._decider = deciding_deed(notes)
        self._clock = 0.0  # when the hour was last given
        self._last: Deed | None = None
        self._sorter = Sorter()
        self._since_crosshead = MOMENTS_A_CROSSHEAD

    def write(self, ending: str) -> None:
        keys = key_moments(self.notes)
        between: list[Deed] = []
        for deed in self.notes.deeds:
            if deed in keys:
                self._in_brief(between)
                self._in_full(deed)
                between = []
            else:
                between.append(deed)
        self._in_brief(between)
        if self.notes.for_gold and self._decider is None:
            self.pen.new_paragraph()
            at = spot(state.sack(self.notes.state).at)
            self._pin(self.pen.line("caption.sack", where=self.pen.landmarks.where(at)), at)
            sack.at_rest(self.pen, self.notes, ending)

    def _in_full(self, deed: Deed) -> None:
        pen, notes = self.pen, self.notes
        topic = self._topic(deed)
        first = topic in ("first_shot", "first_blow")
        pen.new_paragraph(if_full=deed is not self._decider and not first)
        self._crosshead(topic)
        opener = self._break_the_peace(deed, topic) if first else self._opener(deed)
        facts = feats.facts_of(pen, notes, [deed]) if isinstance(deed, Feat) else {}
        facts |= {"man": pen.man(deed.man), "where": pen.landmarks.where(deed.at)}
        if isinstance(deed, Volley):
            case = "deafening" if deed.deafened else deed.result
            caption = pen.line(f"caption.{case}", target=pen.man(deed.target), **facts)
            self._pin(caption, deed.at, deed.origin)
            gunplay.in_full(pen, notes, deed, opener)
            return
        self._pin(pen.line(f"caption.{topic}", **facts), deed.at)
        match deed:
            case Emergence():
                townsfolk.emergence(pen, deed, opener)
            case Feat():
                feats.tell(pen, notes, [deed], opener)
            case Seizure():
                sack.seizure(pen, notes, deed, opener)
            case Haul():
                (sack.getaway if deed is self._decider else sack.haul)(pen, notes, deed, opener)

    def _break_the_peace(self, deed: Deed, topic: str) -> Words:
        self._clock, self._last = deed.day, deed
        if quarter(deed.day) == 0:
            self.pen.say("peace.none")
            return ""
        self.pen.say("peace.broken" if topic == "first_shot" else "peace.blow", hour=hour(deed.day))
        return self.pen.phrase("opener.first_shot")

    def _topic(self, deed: Deed) -> str:
        if isinstance(deed, Volley):
            if deed is self.notes.volleys[0]:
                return "first_blow" if deed.blade else "first_shot"
            lawman = deed.result == "kill" and self.notes.is_lawman(deed.target)
            return "lawman" if lawman else deed.result
        if isinstance(deed, Feat):
            return deed.what
        if isinstance(deed, Haul):
            return "getaway" if deed is self._decider else deed.how.removeprefix("drag_and_")
        return {Emergence: "emergence", Seizure: "seizure"}[type(deed)]

    def _crosshead(self, topic: str) -> None:
        self._since_crosshead += 1
        paragraph, key = self.pen.paragraphs[-1], f"crosshead.{topic}"
        due = self._since_crosshead >= MOMENTS_A_CROSSHEAD
        if due and not paragraph.parts and self.pen.fresh(key):
            paragraph.crosshead, self._since_crosshead = self.pen.line(key), 0

    def _pin(self, caption: str, at: Spot, fired_from: Spot | None = None) -> None:
        self.moments.append(Moment(len(self.moments) + 1, caption, at, fired_from))
        self.pen.paragraphs[-1].parts.append(len(self.moments))

    def _opener(self, deed: Deed, *told_with_it: Deed) -> Words:
        """The hour if it has been a while, and otherwise a word that ties this to the last."""
        last, self._last = self._last, deed
        # A getaway is told by its end. Any other haul is told from its beginning.
        began = deed.began if isinstance(deed, Haul) and deed is not self._decider else deed.day
        ended = max(each.day for each in (deed, *told_with_it))
        if ended - self._clock >= A_WHILE:
            self._clock = ended
            case = "hour" if quarter(began) == quarter(ended) else "hours"
            return self.pen.phrase(f"opener.{case}", began=hour(began), hour=hour(ended))
        if last is not None and began < last.day:
            return self.pen.phrase("opener.meanwhile")
        if last is None or not self.pen.paragraphs[-1].parts:
            return ""
        if isinstance(deed, Volley) and deed.target == last.man:
            return self.pen.phrase("opener.answer")
        again = last.man == deed.man and type(last) is type(deed)
        return self.pen.phrase("opener.same" if again else "opener.next")

    def _in_brief(self, deeds: list[Deed]) -> None:
        for run in self._sorter.runs(deeds):
            self.pen.new_paragraph(if_full=True)
            self._tell_a_run(run)
            self._last = None if _all_wide(run) else run[-1]

    def _tell_a_run(self, run: list[Any]) -> None:
        pen, notes = self.pen, self.notes
        match first := run[0]:
            case Volley(result="miss"):
                gunplay.misses(pen, run)
            case Volley():
                gunplay.hits(pen, run, self._opener(*run))
            case Haul():
                sack.hauls(pen, notes, run, self._opener(*run))
            case Feat():
                feats.tell(pen, notes, run, self._opener(*run))
            case Arrival():
                sack.arrival(pen, notes, first)
            case Emergence():
                townsfolk.emergences(pen, run)
            case Yell():
                townsfolk.yells(pen, run)
            case Caution():
                townsfolk.warnings(pen, run)
            case _:
                raise LookupError(f"No words for a run of {type(first).__name__}")


def _all_wide(run: list[Deed]) -> bool:
    return isinstance(run[0], Volley) and run[0].result == "miss"
