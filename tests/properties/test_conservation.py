"""Nothing comes from nowhere: each test keeps its own books from the moves alone."""

from collections import Counter

from tests.properties.games import (
    BOOK,
    RACES,
    SCENES,
    SHOWDOWN,
    SLADE,
    over,
    played,
    start,
    steps,
    whole_view,
)

COLOURS = ("red", "blue", "green", "yellow")


def holes_taken(view, track):
    """Whose marble stands in each hole, with the track counted from red's Start."""
    taken = [
        ((colour, hole) if isinstance(hole, str) else (hole + n * track // 4) % track, colour)
        for n, colour in enumerate(COLOURS)
        for hole in view["marbles"].get(colour, [])
    ]
    assert len(dict(taken)) == len(taken), "two marbles share a hole"
    return dict(taken)


@over(SLADE)
def test_marbles_are_conserved(case):
    rules, before = start(case).record()["options"]["rules"], {}
    for move, view in steps(case):
        for colour, holes in view["marbles"].items():
            assert len(holes) + view["waiting"][colour] == rules["marbles"]
        after = holes_taken(view, rules["track"])
        left, reached = before.keys() - after.keys(), after.items() - before.items()
        # One hole changes hands, so a marble can go back to waiting only from that one.
        verb = move.split()[0]
        assert (len(left), len(reached)) == {"move": (1, 1), "enter": (0, 1)}.get(verb, (0, 0))
        assert all(before[hole] == colour for hole in left for _, colour in reached)
        before = after


@over([case for case in SLADE if case[0] != "maedn"])
def test_bills_are_conserved(case):
    given = RACES[case[0]].get("purses")
    dealt = sum(given.values()) if given else 4 * 1200
    for _, view in steps(case):
        heaps = [*view["purses"].values(), view["pot"]]
        assert (sum(heaps), view["aside"]) == (dealt, 5000 - dealt)
        assert all(dollars >= 0 and dollars % 100 == 0 for dollars in heaps)
    assert view["pot"] == 0


@over(SHOWDOWN + SCENES + BOOK)
def test_cards_are_conserved(case):
    before = start(case).view()
    full = {gang: Counter(deck) for gang, deck in before["decks"].items()}
    drawn = {gang: Counter() for gang in full}
    for move, view in steps(case):
        if move.startswith("card"):
            drawn[before["deck"]][move.split()[1]] += 1
        if view["bound"] != before["bound"]:
            assert drawn == full
            drawn = {gang: Counter() for gang in full}
        assert {gang: drawn[gang] + Counter(deck) for gang, deck in view["decks"].items()} == full
        before = view


@over(SHOWDOWN + SCENES + BOOK)
def test_rounds_are_conserved(case):
    match = start(case)
    weapons = match.record()["options"]["scenario"]["weapons"]

    def loaded(man):
        return man["rounds"] + sum(stowed["rounds"] for stowed in man["stowed"])

    before = whole_view(match)
    books, aims = {key: loaded(man) for key, man in before["men"].items()}, {}
    for move in played(case).record()["moves"]:
        match.play(move)
        view, (verb, *words), active = whole_view(match), move.split(), before["active"]
        full = {
            key: weapons.get(man["weapon"], {}).get("rounds", 0) for key, man in view["men"].items()
        }
        if verb == "aim":
            aims[active] = int(words[-1])
        elif verb == "reload":
            books[active] += full[active] - before["men"][active]["rounds"]
        elif verb == "fire":
            books[active] -= int(words[-1]) if full[active] else 0
        elif view["phase"] == "roll":
            books[view["firer"]] -= aims.pop(view["firer"])
        assert {key: loaded(man) for key, man in view["men"].items()} == books
        assert all(0 <= man["rounds"] <= full[key] for key, man in view["men"].items())
        before = view


@over(SHOWDOWN + SCENES + BOOK)
def test_riders_and_horses_stay_together(case):
    for _, view in steps(case):
        men, horses = view["men"], view["horses"]
        mounts = {key: man["horse"] for key, man in men.items() if man["horse"]}
        assert mounts == {horse["rider"]: key for key, horse in horses.items() if horse["rider"]}
        for key, horse in mounts.items():
            assert men[key]["at"] == horses[horse]["at"] is not None
            assert (men[key]["prone"], men[key]["out"]) == (False, None)


@over(SHOWDOWN + SCENES + BOOK)
def test_each_piece_of_loot_is_in_one_place_and_only_a_man_moves_it(case):
    before = start(case).view()["loot"]
    for move, view in steps(case):
        men, loot = view["men"], view["loot"]
        loads = {man["carries"]: key for key, man in men.items() if man["carries"]}
        assert loads == {key: piece["carrier"] for key, piece in loot.items() if piece["carrier"]}
        assert not any(men[key]["out"] or men[key]["down"] for key in loads.values())
        for key, piece in loot.items():
            assert sum(bool(piece[place]) for place in ("on", "carrier", "gone_with")) <= 1
            bearer = view["horses"].get(piece["on"]) or men.get(piece["carrier"])
            assert (
                piece["at"] == bearer["at"]
                if bearer
                else bool(piece["at"]) != bool(piece["gone_with"])
            )
            if before[key]["gone_with"]:
                assert piece == before[key]
            elif before[key]["at"] and not (before[key]["on"] or before[key]["carrier"]):
                assert piece == before[key] or move.split()[0] in ("drag", "sling", "take")
        before = loot


@over(SHOWDOWN + SCENES + BOOK)
def test_a_man_who_is_out_stays_out(case):
    out = {}
    for _, view in steps(case):
        assert {key: view["men"][key]["out"] for key in out} == out
        out = {key: man["out"] for key, man in view["men"].items() if man["out"]}
        assert view["phase"] != "act" or view["active"] not in out
