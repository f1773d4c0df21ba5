"""The whole article: headline, lead, the parties, the story and the last word."""

from dataclasses import dataclass

from gunslick.core.wording import listed
from gunslick.showdown.text.endings import ending_name
from gunslick.showdown.text.gazette import sack
from gunslick.showdown.text.gazette.english import hour, number, some
from gunslick.showdown.text.gazette.moments import deciding_deed
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Paragraph, Pen, Words, phrase_book
from gunslick.showdown.text.gazette.story import Moment, Story


@dataclass(frozen=True)
class Outcome:
    ending: str  # one of the game's, or stalemate, unfinished, resigned, abandoned or forfeit
    winner: str | None
    quitter: str | None = None  # in a forfeit: the side that came in first, but had resigned


@dataclass(frozen=True)
class Article:
    headline: str
    subheads: list[str]
    lead: Paragraph
    paragraphs: list[Paragraph]
    moments: list[Moment]


def outcome_of(notes: Notebook) -> Outcome:
    timeline = notes.timeline
    winner = next(iter(timeline.winners), None)
    ending = ending_name(notes.state.ending) if notes.state.ending else None
    if timeline.closed:
        return Outcome("resigned" if winner else "abandoned", winner)
    if not ending or winner:
        return Outcome(ending or "unfinished", winner)
    first = timeline.game.winners(timeline.played_state)
    return Outcome("forfeit", None, *first) if first else Outcome("stalemate", None)


def article(pen: Pen, notes: Notebook, outcome: Outcome) -> Article:
    facts, toll = _facts(pen, notes, outcome), _toll(notes)

    def fitting(topic: str) -> str:
        """The phrase for this ending with this toll, if there is one."""
        key = f"{topic}.{outcome.ending}"
        return f"{key}_{toll}" if f"{key}_{toll}" in phrase_book() else key

    pen.say(fitting("lead"), **facts)
    early = (outcome.ending, toll) == ("unfinished", "quiet")
    pen.say("toll.not_yet" if early else f"toll.{toll}", **facts)
    pen.new_paragraph()
    _introduce(pen, notes)
    pen.new_paragraph()
    story = Story(pen, notes)
    story.write(outcome.ending)
    pen.new_paragraph()
    _count_survivors(pen, notes, outcome)
    pen.say(fitting("last_word"), **facts)
    lead, *paragraphs = pen.paragraphs
    subheads = [pen.line(fitting("subhead"), **facts), pen.line(f"subhead.{toll}", **facts)]
    return Article(
        pen.line(fitting("headline"), **facts), subheads, lead, paragraphs, story.moments
    )


def _facts(pen: Pen, notes: Notebook, outcome: Outcome) -> dict[str, Words]:
    decider = deciding_deed(notes)
    losers = [side for side in notes.scenario.cast.sides.ids if side != outcome.winner]
    return {
        "man": pen.man(decider.man) if decider else "",
        "winner": pen.side(outcome.winner) if outcome.winner else "",
        "quitter": pen.side(outcome.quitter) if outcome.quitter else "",
        "losers": listed(map(pen.side, losers)),
        "gangs": listed(pen.side(gang.key) for gang in notes.scenario.document.gangs),
        "hour": hour(notes.day),
        "rounds": some(sum(volley.rounds for volley in notes.volleys), "round"),
        "dead": number(len(notes.men(dead=True))),
        "hurt": number(len(notes.men(dead=False, wounds=True))),
        "all": number(len(notes.men())),
    }


def _toll(notes: Notebook) -> str:
    hurt = notes.men(dead=False, wounds=True)
    if notes.men(dead=True):
        return "bloody" if hurt else "deadly"
    return "painful" if hurt else "noisy" if notes.volleys else "quiet"


def _introduce(pen: Pen, notes: Notebook) -> None:
    document = notes.scenario.document
    where = pen.landmarks.where(sack.start(notes))
    pen.say("parties.gold", where=where, count=number(len(document.gangs)))
    for place, gang in enumerate(document.gangs):
        key = "parties.next" if place else "parties.first"
        pen.say(key, side=pen.side(gang.key), men=pen.men(notes.men(gang.key)))
    if document.law:
        pen.say("parties.law", men=pen.men(notes.men(document.law.key)))
    else:
        pen.say("parties.no_law")
    if hiders := [n for n, (_, man) in enumerate(notes.scenario.cast.roster) if man.hides]:
        pen.forget(hiders)
        pen.say("parties.hiding", men=pen.men(hiders))


def _count_survivors(pen: Pen, notes: Notebook, outcome: Outcome) -> None:
    if notes.deeds and (hiding := notes.men(hidden=True)):
        pen.say("after.hiding", men=pen.men(hiding))
    if len(deaf := notes.men(deaf=True, dead=False)) > 1:
        pen.say("after.deaf", men=pen.men(deaf))
    if outcome.ending == "gold":
        living, dead = (notes.men(outcome.winner, dead=dead) for dead in (False, True))
        case = "alone" if len(living) == 1 else "fewer" if dead else "all"
        if len(living + dead) > 1:
            side = pen.side(outcome.winner or "")
            ways = {"ways": number(len(living)), "planned": number(len(living + dead))}
            pen.say(f"shares.{case}", men=pen.men(living), side=side, **ways)
