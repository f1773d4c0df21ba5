import numpy as np
import pytest

from gunslick.showdown.bots.marshal.contest import lead, sift

LUCK = np.random.default_rng(1).random(5_000)


def sifted(chances, playouts, keep):
    spent = []

    def play(line, numbers):
        spent.append(len(numbers))
        return LUCK[numbers.start : numbers.stop] < chances[line]

    return sift(play, len(chances), playouts, keep), sum(spent)


def test_the_best_line_comes_first_and_the_first_is_never_dropped():
    left, _ = sifted([0.1, 0.3, 0.7, 0.5, 0.4, 0.2], 1_000, keep=2)
    assert list(left) == [2, 0]
    assert len(left[2]) == len(left[0]) > 1_000 / 6


@pytest.mark.parametrize("playouts", [0, 3, 100, 999])
@pytest.mark.parametrize(("lines", "keep"), [(2, 2), (3, 2), (7, 2), (6, 5), (23, 5)])
def test_the_budget_is_kept(lines, keep, playouts):
    left, spent = sifted([0.5] * lines, playouts, keep)
    assert playouts - lines < spent <= playouts
    assert len(left) == keep


def test_a_lead_is_surer_under_the_same_luck():
    gain, same = lead(LUCK[:400] < 0.55, LUCK[:400] < 0.5)
    _, other = lead(LUCK[:400] < 0.55, LUCK[400:800] < 0.5)
    assert gain == pytest.approx(0.05, abs=3 * same)
    assert same < other / 2


def test_a_few_playouts_that_agree_prove_little():
    assert lead(LUCK[:10] < 0.5, LUCK[:10] < 0.5) == (0, pytest.approx(0.13, abs=0.01))
