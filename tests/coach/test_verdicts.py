import pytest

from gunslick.coach import verdicts


def told(source, luck=(0.18, 0), moves=(0, 0), others=(0, 0), closing=0, rest=0):
    parts = {"luck": luck, "moves": moves, "others": others}
    account = {part: {"change": change, "error": error} for part, (change, error) in parts.items()}
    end = 0.25 + sum(change for change, _ in parts.values()) + closing + rest
    whole = {"decisions": 3, "start": 0.25, "end": end, "closing": closing}
    return verdicts.of_a_seat("The spinner", source, account | whole)


@pytest.mark.parametrize(
    ("source", "moves", "words"),
    [
        ("exact", (-0.06, 0), "your moves cost 6.0."),
        ("exact", (0, 0), "your moves cost nothing."),
        ("network", (-0.06, 0.01), "your moves cost 6.0 ± 2.0."),
        ("network", (-0.01, 0.01), "your moves cost too little to measure."),
        ("playouts", (0, 0), "you played as the deputy bot would."),
        ("playouts", (-0.1, 0.06), "your moves were as good as the deputy bot's, give or take 12."),
        ("playouts", (-0.2, 0.06), "your moves cost 20 ± 12, compared with the deputy bot's."),
        ("playouts", (0.2, 0.06), "your moves gained 20 ± 12, compared with the deputy bot's."),
    ],
)
def test_moves_are_blamed_only_beyond_the_noise(source, moves, words):
    assert told(source, moves=moves).endswith(f" points; {words}")


@pytest.mark.parametrize(
    ("source", "luck", "words"),
    [
        ("exact", (-0.062, 0), "−6.2"),
        ("network", (-0.062, 0), "about −6"),
        ("network", (-0.002, 0), "about 0"),
        ("playouts", (0.18, 0.06), "+18 ± 12"),
    ],
)
def test_estimated_luck_never_looks_exact(source, luck, words):
    assert told(source, luck).startswith(f"The spinner gave you {words} points;")


def test_the_others_moves_make_up_the_rest():
    assert told("network", others=(0.3, 0.02)).endswith("The others' moves gave you +30 ± 4.")
    assert "others" not in told("network")


def test_what_the_parts_leave_over_is_named_and_a_resignation_is_no_error():
    assert told("network", rest=-0.07).endswith("The other −7 is error in the estimates.")
    assert told("network", closing=0.4).endswith("The way that the game ended gave you +40.")
    assert told("network", rest=0.004) == told("network")


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ("exact exact exact", "All figures are exact"),
        ("network network exact", "estimates. The graph may be off by 2 points."),
        ("network exact exact exact", "and exact from move 1 on."),
        ("network exact network exact exact", "estimates. The graph"),  # a win passed up
        ("playouts playouts exact", "All figures are estimates"),
        ("playouts playouts exact", "need not add up to a player's whole change: moves whose"),
        ("network network exact", "need not add up to a player's whole change: the estimate"),
    ],
)
def test_the_method_says_what_is_exact(sources, words):
    graph = [{"ply": n, "source": s, "error": 0.01} for n, s in enumerate(sources.split())]
    assert words in verdicts.method(graph)
