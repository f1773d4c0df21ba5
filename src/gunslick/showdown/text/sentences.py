"""One row for each event, from which come its line in the log, its JSON and its effect."""

from typing import NamedTuple

from gunslick.showdown.rules.events import Crime, Event, Secret
from gunslick.showdown.rules.town import GoalKind, Offence


class Row(NamedTuple):
    # The numbers that the rules note, in order. A field that starts with _ stays out of JSON.
    fields: str
    # narration.py fills each field and slot. Without a sentence, the event is not sent at all.
    sentence: str | None
    # What is called out over the man, for how many milliseconds, and with which sound if any.
    # `python -m scripts.callouts` hands it to the client.
    effect: tuple[str, int, str | None] | None = None


ROWS = {
    # Other sides are told this one in place of all that follows it, up to END_SECRET.
    Event.SECRET: Row("man _hiding", "{Man} {hides}."),
    Event.END_SECRET: Row("", None),
    Event.HIDE: Row("man at", "{Man} hides in {house}."),
    Event.READY: Row("man _hand", "{Man} starts with his {arm} drawn.", ("Gun out", 350, "click")),
    Event.FIRST_DECK: Row("deck", "The first card comes from the deck of {deck}."),
    Event.BOUND: Row("bound", "The decks are shuffled for bound {bound}{if_last}."),
    Event.CARD: Row("deck card", ""),  # what is done on it says enough
    Event.STAYS_DOWN: Row("man cards", "{Man} {stirs}."),
    # The legs of a path come before the event that has its length.
    Event.LEG: Row("_start _end", None),
    Event.MOVE: Row("man _length", "{Man} moves {length}{way}{stop}."),
    Event.DRAG: Row("man _length loot", "{Man} drags {loot} {length}{way}{stop}."),
    Event.RIDE: Row("man _length horse gold", "{Man} rides {length}{way}{stop}."),
    Event.DRAW: Row("man _hand", "{Man} draws his {arm}.", ("Draws!", 500, "click")),
    Event.HOLSTER: Row("man _hand", "{Man} {puts_away}.", ("Holsters", 400, "card")),
    Event.RELOAD: Row("man", "{Man} reloads.", ("Reloads", 500, "click")),
    Event.PRONE: Row("man", "{Man} goes prone.", ("Goes prone", 400, "step")),
    Event.STAND: Row("man", "{Man} stands up.", ("Stands up", 400, "step")),
    Event.MOUNT: Row("man horse", "{Man} mounts {horse}.", ("Mounts", 400, "hooves")),
    Event.DISMOUNT: Row("man horse", "{Man} dismounts.", ("Dismounts", 400, "step")),
    Event.SLING: Row(
        "man horse loot", "{Man} slings {loot} onto {horse}.", ("Slings the gold", 800, "coins")
    ),
    Event.UNSLING: Row(
        "man horse loot", "{Man} takes {loot} off {horse}.", ("Takes the gold off", 800, "coins")
    ),
    Event.YELL: Row(
        "man named heard",
        "{Man} yells that {named} has {gold}{if_unheard}.",
        ("Thief!", 900, "bell"),
    ),
    Event.SEIZE: Row(
        "man",
        "{Man} seizes the sack in the name of the law.",
        ("In the name of the law!", 1100, "coins"),
    ),
    Event.WAIT: Row("man", "{Man} waits."),
    Event.FIRE: Row(
        "man target rounds percent", "{Man} fires {rounds} at {target} ({percent}% to hit)."
    ),
    Event.HIT: Row("man target roll percent", "A roll of {roll}: a hit!"),
    Event.MISS: Row("man target roll percent", "A roll of {roll}: a miss."),
    Event.DEAFENED: Row("man", "{Man} is deafened by the blast.", ("Deafened!", 800, None)),
    Event.DOWN: Row(
        "man die total _cards",
        "{Man} is down for {cards} (wound roll {wound}).",
        ("Down!", 800, "thud"),
    ),
    Event.KILLED: Row(
        "man die total", "{Man} is killed (wound roll {wound}).", ("Killed!", 1100, "thud")
    ),
    Event.REVEALED: Row("man at", "{Man} comes out of hiding in {house}."),
    Event.WARNED: Row(
        "man lawman ordinance",
        "{Lawman} warns {man}: {offence} is against {ordinance}.",
        ("Warned!", 650, "bell"),
    ),
    Event.WANTED: Row("man crime", "{Man} is wanted {crime}.", ("Wanted!", 900, "tough")),
    Event.DANDER: Row(
        "man", "{Man} has his dander up, and may now fire at anyone.", ("Dander up!", 800, None)
    ),
    Event.END: Row("winner ending", "{ending} {result}!"),
    Event.POSSE: Row(
        "man bound", "A posse sets out to avenge {man}. It will be here when bound {bound} ends."
    ),
    Event.PLACE: Row("man at", "{Man} takes his place in {his_zone}."),
    # A hidden man's `at` is null.
    Event.ARRIVE: Row("man at", "{Man} {arrives}.", ("Here he comes!", 900, "bell")),
    Event.TAKE: Row("man loot", "{Man} takes {loot}.", ("Takes it", 700, "coins")),
    Event.DROP: Row("man loot", "{Man} drops {loot}.", ("Drops it", 700, "coins")),
    Event.BRING: Row(
        "man loot zone", "{Man} gets {loot} to {zone}.", ("Got it away!", 1000, "coins")
    ),
    Event.SWITCH: Row("man weapon", "{Man} switches to his {weapon}.", ("Switches", 500, "click")),
    Event.STRIKE: Row(
        "man target weapon percent",
        "{Man} goes for {target} with his {weapon} ({percent}% to hit).",
    ),
    Event.AIM: Row(
        "man target rounds", "{Man} {takes_aim}, with {rounds}.", ("Takes aim", 600, "click")
    ),
    Event.SNAP: Row("man target", "{Man} has {target} in his sights.", ("Now!", 500, None)),
    Event.STEADY: Row(
        "man die nerve",
        "{Man} keeps his nerve (a roll of {die} against {nerve}).",
        ("Steady", 600, None),
    ),
    Event.BROKEN: Row(
        "man die nerve",
        "{Man} loses his nerve and quits the fight (a roll of {die} against {nerve}).",
        ("Breaks!", 1100, "tough"),
    ),
    Event.FREE: Row("man named", "{Man} sets {named} free.", ("You're free!", 900, "click")),
    Event.ARREST: Row(
        "man named", "{Man} arrests {named}.", ("You're under arrest!", 1100, "bell")
    ),
    Event.LEAVE: Row(
        "man at _laden", "{Man} gets clean away{if_laden}.", ("Adios!", 900, "hooves")
    ),
    Event.SCORE: Row("side points goal _subject", "That is {points} to {side}, for {feat}."),
    Event.UNOPPOSED: Row("side", "Nobody is left to stand in the way of {side}."),
}
SECRETS = {
    Secret.STAYS_HIDDEN: "stays hidden",
    Secret.HIDES: "hides somewhere in town",
    Secret.PLACED: "has chosen where he will come in",
}
FEATS = {
    GoalKind.BRING: "bringing off {}",
    GoalKind.ESCAPE: "the escape of {}",
    GoalKind.DEFEAT: "the defeat of {}",
    GoalKind.HOLD: "holding {}",
    GoalKind.KEEP: "keeping {}",
}
CRIMES = {
    Crime.DEFIANCE: "for defying a warning",
    Crime.GUNFIRE: "for firing a gun",
    Crime.THEFT: "for making off with {gold}",
    Crime.NAMED: "as a {thief}",
    Crime.ASSAULT: "for assault",
}
OFFENCES = {Offence.DRAWN_GUN: "a drawn gun", Offence.PRONE: "lying prone"}
