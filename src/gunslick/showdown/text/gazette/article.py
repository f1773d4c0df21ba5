"""The whole article: headline, lead, the parties, the story and the last word."""

from dataclasses import dataclass

from gunslick.core.wording import listed
from gunslick.showdown.text.endings import ending_name
from gunslick.showdown.text.gazette import feats, sack
from gunslick.showdown.text.gazette.english import hour, number, some
from gunslick.showdown.text.gazette.moments import deciding_deed
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Paragraph, Pen, Words
from gunslick.showdown.text.gazette.story import Moment, Story


@dataclass(frozen=True)
class Outcome:
    ending: str  # one of the game's, or another case of phrases/front.toml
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
    if winner and ending == "wiped-out" and not all(map(notes.is_lawman, notes.men(dead=False))):
        return Outcome("rounded-up", winner)
    if not ending or winner:
        return Outcome(ending or "unfinished", winner)
    first = timeline.game.winners(timeline.played_state)
    return Outcome("forfeit", None, *first) if first else Outcome("stalemate", None)


def article(pen: Pen, notes: Notebook, outcome: Outcome) -> Article:
    facts, toll = _facts(pen, notes, outcome), _toll(notes)

    def fitting(topic: str) -> str:
        """The phrase for this ending with this toll, if there is one."""
        key = f"{topic}.{outcome.ending}"
        return pen.key_for(f"{key}_{toll}", key)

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
    if not notes.for_gold:
        feats.count(pen, notes)
    pen.say(fitting("last_word"), **facts)
    lead, *paragraphs = pen.paragraphs
    subheads = [pen.line(fitting("subhead"), **facts), pen.line(f"subhead.{toll}", **facts)]
    return Article(
        pen.line(fitting("headline"), **facts), subheads, lead, paragraphs, story.moments
    )


def _facts(pen: Pen, notes: Notebook, outcome: Outcome) -> dict[str, Words]:
    decider = deciding_deed(notes)
    losers = [side for side in notes.scenario.cast.sides.ids if side != outcome.winner]
    hurt, dead = notes.men(dead=False, hurt=True), notes.men(dead=True)
    ranked = sorted(notes.points.items(), key=lambda pair: -pair[1])
    return {
        "deed": feats.clause(pen, notes, decider),
        "sides": listed(map(pen.side, notes.points)),
        "score": ", ".join(f"{pen.side(side)} {points:,}" for side, points in ranked),
        "man": pen.man(decider.man) if decider else "",
        "winner": pen.side(outcome.winner) if outcome.winner else "",
        "quitter": pen.side(outcome.quitter) if outcome.quitter else "",
        "losers": listed(map(pen.side, losers)),
        "gangs": listed(pen.side(gang.key) for gang in notes.scenario.document.gangs),
        "hour": hour(notes.day),
        "rounds": some(notes.rounds, "round"),
        "dead": number(len(dead)),
        "hurt": number(len(hurt)),
        "harmed": number(len(dead + hurt)),
        "all": number(len(notes.men())),
    }


def _toll(notes: Notebook) -> str:
    hurt = notes.men(dead=False, hurt=True)
    if notes.volleys and not notes.rounds:
        return "cutting" if notes.men(hurt=True) else "scuffle"
    if notes.men(dead=True):
        return "bloody" if hurt else "deadly"
    return "painful" if hurt else "noisy" if notes.volleys else "quiet"


def _introduce(pen: Pen, notes: Notebook) -> None:
    document = notes.scenario.document
    if notes.for_gold:
        where, count = pen.landmarks.where(sack.start(notes)), len(document.gangs)
        pen.say("parties.gold" if count > 1 else "parties.lone", where=where, count=number(count))
    for place, side in enumerate(document.sides):
        case = "law" if side is document.law else "next" if place else "first"
        case = "alone" if [man.name for man in side.men] == [side.name] else case
        pen.say(f"parties.{case}", side=pen.side(side.key), men=pen.men(notes.men(side.key)))
        if not notes.for_gold:
            feats.objects(pen, notes, side.key)
            pen.new_paragraph(if_full=True)
    if not document.law:
        pen.say("parties.no_law")
    profiles = list(enumerate(notes.scenario.town.profiles))
    captives = [key for key, man in profiles if man.captive]
    hiders = [key for key, man in profiles if man.hides and man.arrives == 1]
    for case, men in (("captive", captives), ("hiding", hiders)):
        if men:
            pen.forget(men)
            pen.say(f"parties.{case}", men=pen.men(men))


def _count_survivors(pen: Pen, notes: Notebook, outcome: Outcome) -> None:
    if notes.deeds and (hiding := notes.men(hidden=True, present=True)):
        pen.say("after.hiding", men=pen.men(hiding))
    if len(deaf := notes.men(deaf=True, dead=False)) > 1:
        pen.say("after.deaf", men=pen.men(deaf))
    if outcome.ending == "gold":
        living, dead = (notes.men(outcome.winner, in_play=there) for there in (True, False))
        case = "alone" if len(living) == 1 else "fewer" if dead else "all"
        if len(living + dead) > 1:
            side = pen.side(outcome.winner or "")
            ways = {"ways": number(len(living)), "planned": number(len(living + dead))}
            pen.say(f"shares.{case}", men=pen.men(living), side=side, **ways)
