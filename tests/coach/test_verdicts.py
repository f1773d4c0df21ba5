import pytest

from gunslick.coach import verdicts


@pytest.mark.parametrize(
    ("source", "moves", "error", "words"),
    [
        ("network", -0.06, 0, "your moves cost 6.0."),
        ("network", 0, 0, "your moves cost nothing."),
        ("playouts", 0, 0, "you played as a deputy would."),
        ("playouts", -0.1, 0.06, "your moves were as good as a deputy's, to within 12."),
        ("playouts", -0.2, 0.06, "your moves cost 20 ± 12, beside a deputy's."),
        ("playouts", 0.2, 0.06, "your moves gained 20 ± 12, beside a deputy's."),
    ],
)
def test_luck_is_told_apart_from_skill(source, moves, error, words):
    luck = {"change": 0.18, "error": 0}
    account = {"decisions": 3, "luck": luck, "moves": {"change": moves, "error": error}}
    told = verdicts.of_a_seat("slade", source, account)
    assert told == f"The spinner gave you +18 points; {words}"


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ("exact exact exact", "All figures are exact"),
        ("network network exact", "estimates, good to about 2.0 points."),
        ("network exact exact", "and exact from move 1 on."),
        ("playouts playouts exact", "All figures are estimates"),
    ],
)
def test_the_method_says_what_is_exact(sources, words):
    graph = [{"ply": n, "source": s, "error": 0.01} for n, s in enumerate(sources.split())]
    assert words in verdicts.method(graph)
