"""Twin games of a generated scene, in which one side makes different secret choices.

They differ in where its men hide or will come in, and in what they do while hidden: their aim, the
weapon in hand and its rounds. Until one of those men shows himself, no rival can tell them apart.
"""

import random
from collections import Counter

import pytest

from gunslick.showdown.adapters.table import ShowdownTableAdapter
from tests.properties.games import SCENES, last_events, over, scenario_of, start, state_of
from tests.properties.test_secrets import answer

MOST_MOVES = 150
PROBES = "fire {} 1", "aim {} 1", "yell {}", "arrest {}", "free {}", "mount {}-horse"


def secret_men(case):
    """The first side that has any, and those men."""
    scenario = scenario_of(case)
    for side in *scenario["gangs"], *filter(None, [scenario.get("law")]):
        late = [man for man in side["men"] if "arrives" in man and isinstance(man.get("at"), str)]
        if men := [man for man in side["men"] if man.get("hides") or man in late]:
            return side["id"], [man["name"].lower().replace(" ", "-") for man in men]
    return None


CASES = [case for case in SCENES if secret_men(case)]


class Twins:
    def __init__(self, case):
        self.matches, self.rng = [start(case), start(case)], random.Random(str(case))
        self.keeper, self.men = secret_men(case)
        self.table = ShowdownTableAdapter(self.matches[0]._timeline.game)
        self.others = [seat for seat in (None, *self.matches[0].seats) if seat != self.keeper]
        self.seen = Counter()

    def received(self, match, seat, seed):
        table, state = self.table, state_of(match)
        got = [match.to_act, match.chances(), match.view(seat), last_events(match, seat)]
        got += table.secret_keepers(state), table.is_secret(state), table.without_secrets(state)
        if seat and seat == match.to_act:
            got += match.legal(), [match.suggest(bot, seed) for bot in ("random", "deputy")]
            got += [answer(match, probe.format(man)) for probe in PROBES for man in self.men]
            got += [table.prompt(state)] if seed % 4 == 0 else []
        for man in self.men if seed % 16 == 0 else ():
            route = table.route(state, seat, man, (9, 8), drag=False, up_to=False)
            got += route, table.sight(state, seat, man)
        return got

    def shows_him(self, match):
        shown = [e["man"] for e in last_events(match) if e["kind"] == "revealed" or e.get("at")]
        return not set(shown).isdisjoint(self.men)

    def trial(self, moves):
        """The twins after these moves. They may differ only if one of the men has shown himself."""
        after, gave_away = [match.copy() for match in self.matches], []
        for match, move in zip(after, moves, strict=True):
            before = state_of(match)
            match.play(move)
            gave_away.append(self.table.gave_away(before, match._timeline.events[-1]))
        alike = all(len({str(last_events(m, seat)) for m in after}) == 1 for seat in self.others)
        shown = any(map(self.shows_him, after))
        assert shown or (alike and gave_away[0] == gave_away[1])
        if not alike and self.matches[0].to_act not in (self.keeper, "chance"):
            assert gave_away == [True, True], "it could be taken back, with what it showed"
            self.seen["a move that tells"] += 1
            self.seen["a shot from hiding"] += any("snap" in str(last_events(m)) for m in after)
        return None if shown else after

    def any_of(self, moves):
        """By its verb first, or moving and aiming would crowd out the rest."""
        verb = self.rng.choice(sorted({move.split()[0] for move in moves}))
        return self.rng.choice([move for move in moves if move.split()[0] == verb])

    def candidates(self):
        first = self.matches[0]
        if first.to_act == "chance":
            yield [first.copy().roll(self.rng)] * 2
            return
        view, legal = first.view(), first.legal()
        spots = [move.split()[:2] for move in legal if move.startswith(("hide", "place"))]
        if spots and spots[0][1] in self.men:
            start = " ".join(spots[0]) + " "
            yield [self.any_of([move for move in legal if move.startswith(start)]) for _ in "ab"]
        for _ in range(6):
            if view["active"] in self.men:
                yield [self.any_of(match.legal()) for match in self.matches]
            else:
                yield [self.rng.choice(legal)] * 2
        yield ["wait" if view["phase"] == "act" else "done"] * 2

    def play(self):
        for seed in range(MOST_MOVES):
            for seat in self.others:
                first, second = (self.received(match, seat, seed) for match in self.matches)
                assert first == second
            if not self.matches[0].to_act:
                break
            self.note_differences()
            after = next(filter(None, map(self.trial, self.candidates())), None)
            if not after:
                break
            self.matches = after
        return self.seen

    def note_differences(self):
        first, second = (match.view(self.keeper)["men"] for match in self.matches)
        keys = {
            key for man in self.men for key in first[man] if first[man][key] != second[man][key]
        }
        self.seen.update(keys)
        if keys:  # so the record cannot be had
            assert self.keeper in self.table.secret_keepers(state_of(self.matches[0]))


@over(CASES)
def test_nobody_can_tell_the_twins_apart(case):
    Twins(case).play()


@pytest.mark.slow
def test_the_twins_differ_in_every_kind_of_secret():
    seen = +sum((Twins(case).play() for case in CASES[:30]), Counter())
    secrets = {"at", "enters_at", "aim", "weapon", "rounds", "drawn", "prone"}
    assert seen.keys() >= secrets | {"a move that tells", "a shot from hiding"}
