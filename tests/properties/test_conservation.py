"""Nothing comes from nowhere: each test keeps its own books from the moves alone."""

from collections import Counter

from tests.properties.games import RACES, SHOWDOWN, SLADE, over, start, steps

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


@over(SHOWDOWN)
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


@over(SHOWDOWN)
def test_rounds_are_conserved(case):
    before = start(case).view()
    full = {key: man["rounds"] for key, man in before["men"].items()}
    loaded = dict(full)
    for move, view in steps(case):
        if move.startswith("fire"):
            loaded[before["active"]] -= int(move.split()[-1])
        elif move == "reload":
            loaded[before["active"]] = full[before["active"]]
        assert {key: man["rounds"] for key, man in view["men"].items()} == loaded
        assert min(loaded.values()) >= 0
        before = view


@over(SHOWDOWN)
def test_riders_horses_and_the_sack_stay_together(case):
    for _, view in steps(case):
        men, horses, sack = view["men"], view["horses"], view["sack"]
        mounts = {key: man["horse"] for key, man in men.items() if man["horse"]}
        assert mounts == {horse["rider"]: key for key, horse in horses.items() if horse["rider"]}
        for key, horse in mounts.items():
            assert men[key]["at"] == horses[horse]["at"]
            assert not men[key]["prone"]
        assert sack["on"] is None or sack["at"] == horses[sack["on"]]["at"]
