"""Who in a draft could ever put whom out of play. In doubt, he could."""

from functools import cache
from typing import cast

from gunslick.showdown.rules.ground import WALL
from gunslick.showdown.rules.gunfire import WOUND_DIE, terms
from gunslick.showdown.rules.town import is_gun
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.draft import Draft
from gunslick.showdown.scenario.numbering import gunfire_of, weapon_of
from gunslick.showdown.scenario.whereabouts import Whereabouts

ARMS = ("weapon", "weapons", "skill")


class Harm:
    def __init__(self, draft: Draft, where: Whereabouts) -> None:
        self._draft, self._where, self._law = draft, where, len(draft.gangs)
        self._blows = cache(self._wounds_added)
        self.why_not = cache(self._why_not)

    def _why_not(self, side: int, victim: int) -> str:
        """Why the side's men can never kill, break or arrest him; or nothing, if they can."""
        where, man = self._where, self._where.men[victim]
        if victim not in where.in_play:
            return "a captive is no target until he is freed"
        if self._can_arrest(side, victim):
            return ""
        cause, deadly = self._fire(side, victim)
        nervous = bool(man.nerve) or self._draft.unread(man, "nerve")
        friends = [n for n in where.in_play if where.seats[n] == where.seats[victim]]
        if deadly or (nervous and (not cause or any(self._fire(side, n)[1] for n in friends))):
            return ""
        return cause or "no wound from its weapons can kill"

    def _fire(self, side: int, victim: int) -> tuple[str, bool]:
        """Why the side can never hit him, if so, and whether it can kill him."""
        where, wounds = self._where, self._draft.wounds
        ours = [man for man in where.in_play if where.seats[man] == side]
        if not (armed := [man for man in ours if self._blows(man)]):
            return "none of its men has a weapon that can hit", False
        if side == self._law and not (self._may_be_wanted(victim) or self._may_be_provoked()):
            return "the law harms only wanted men, and nothing here gives it cause", False
        start = where.starts[victim]
        if not (seeing := [man for man in armed if where.joined(where.starts[man], start, WALL)]):
            return "walls leave it no line of fire", False
        worst = WOUND_DIE + max(added for man in seeing for added in self._blows(man))
        return "", not wounds or wounds.per_earlier_wound > 0 or max(1, worst) > len(
            wounds.cards_down
        )

    def _wounds_added(self, number: int) -> list[int]:
        """For each weapon of his that has any chance."""
        draft, man = self._draft, self._where.men[number]
        known = draft.rules and draft.gunfire and all(map(draft.weapons.get, man.arms))
        if draft.unread(man, *ARMS) or (man.arms and not known):
            return [100]
        document = cast(Document, draft)  # which has all that these read
        return [
            weapon.wound
            for weapon in (weapon_of(document, key) for key in man.arms)
            if sum(
                terms(
                    gunfire_of(document),
                    weapon,
                    0,
                    weapon.volley,
                    False,
                    False,
                    man.wounds,
                    man.skill,
                    is_gun(weapon),
                )
            )
            > 0
        ]

    def _can_arrest(self, side: int, victim: int) -> bool:
        where, rules = self._where, self._draft.rules
        if side != self._law or (rules and not rules.arrest) or not self._may_be_wanted(victim):
            return False
        lawmen = (man for man in where.in_play if where.seats[man] == side)
        return any(where.joined(where.starts[man], where.starts[victim]) for man in lawmen)

    def _may_be_wanted(self, number: int) -> bool:
        """From the start, or for theft, an ordinance or a shot."""
        draft, man = self._draft, self._where.men[number]
        if man.wanted or draft.unread(man, "wanted") or "loot" in draft.stakes:
            return True
        broken = any(law.forbids == "prone" or man.arms for _, law in draft.ordinances)
        return broken or not draft.has_every_ordinance or bool(self._blows(number))

    def _may_be_provoked(self) -> bool:
        """A lawman who is fired at may fire at anybody."""
        where = self._where
        return any(self._blows(man) for man in where.in_play if where.seats[man] != self._law)
