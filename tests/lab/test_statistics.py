import numpy as np
import pytest
from scipy import stats

from gunslick.lab.reports.numerals import spelt
from gunslick.lab.statistics import Estimate, mean, quantile, share


@pytest.mark.parametrize(("count", "cases"), [(0, 10), (10, 10), (1, 1), (3, 7), (2466, 10_000)])
def test_a_share_has_wilsons_interval(count, cases):
    expected = stats.binomtest(count, cases).proportion_ci(method="wilson")
    assert share(count, cases)[:3] == pytest.approx((count / cases, *expected))


def test_a_mean_has_students_interval():
    sample = np.array([40, 41, 41, 45, 52, 52, 52, 60])
    expected = stats.ttest_1samp((sample - 3) * 100, 0).confidence_interval()
    estimate = mean(np.bincount(sample), scale=100, shift=-3)
    assert estimate[:4] == pytest.approx(((sample.mean() - 3) * 100, *expected, 8))


def test_billions_of_long_games_do_not_overflow():
    histogram = np.zeros(50_001, np.int64)
    histogram[[49_998, 50_000]] = 2_000_000_000
    value, low, high, *_ = mean(histogram)
    assert value == 49_999
    assert high - low == pytest.approx(2 * 1.96 / 4e9**0.5, rel=1e-3)


def test_too_few_cases_give_no_interval():
    assert mean(np.bincount([5]))[:3] == (5, None, None)
    assert share(0, 0)[:3] == (None, None, None)


def test_quantiles_are_values_that_occurred():
    histogram = np.bincount([3, 3, 7, 9, 20])
    assert [quantile(histogram, part) for part in (0.05, 0.5, 0.95)] == [3, 7, 20]


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (share(30, 100), ("30.0%", "(21.9-39.6)")),
        (share(250_000, 1_000_000), ("25.00%", "(24.92-25.08)")),
        (Estimate(-1e-9, -0.02, 0.02, 99, "points"), ("+0.0 points", "(-2.0 to +2.0)")),
        (Estimate(2331.42, 2320.1, 2342.7, 99, "dollars"), ("$2,331.4", "(2,320.1-2,342.7)")),
        (mean(np.bincount([5])), ("5.0", "")),
        (share(0, 0), ("-", "")),
    ],
)
def test_an_estimate_is_spelt_to_the_width_of_its_interval(estimate, text):
    assert spelt(estimate) == text
