"""What men do besides shooting and stealing: hide, tell tales, and hear the law."""

from gunslick.showdown.text.gazette.deeds import Caution, Emergence, Yell
from gunslick.showdown.text.gazette.english import in_a_sentence
from gunslick.showdown.text.gazette.pen import Pen, Words


def emergence(pen: Pen, deed: Emergence, opener: Words = "") -> None:
    key = "hiding.found" if deed.found else "hiding.left"
    pen.say(key, opener, man=pen.man(deed.man), house=pen.landmarks.hideout(deed.at) or "town")


def emergences(pen: Pen, deeds: list[Emergence]) -> None:
    if len(deeds) == 1:
        emergence(pen, deeds[0])
    else:
        pen.say("hiding.several", men=pen.men(deed.man for deed in deeds))


def yells(pen: Pen, deeds: list[Yell]) -> None:
    first = deeds[0]
    chorus = (yell.man for yell in deeds if yell.named == first.named)
    key = "yell.heard" if first.heard else "yell.unheard"
    pen.say(key, men=pen.men(chorus), named=pen.man(first.named))


def warnings(pen: Pen, deeds: list[Caution]) -> None:
    """All for one ordinance. A man is judged by how he took his first."""
    first = deeds[0]
    answers = {deed.man: deed.obeyed for deed in reversed(deeds) if deed.lawman == first.lawman}
    pen.say(
        f"warning.{first.ordinance.forbids}",
        lawman=pen.man(first.lawman),
        men=pen.men(deed.man for deed in deeds if deed.man in answers),
        ordinance=in_a_sentence(first.ordinance.name),
    )
    obeyed = [man for man, answer in answers.items() if answer]
    if len(obeyed) == len(answers):
        pen.say(f"obeyed.{first.ordinance.forbids}")
    elif obeyed:
        pen.say("obeyed.some", men=pen.men(obeyed))
    elif False in answers.values():
        pen.say("obeyed.none")
