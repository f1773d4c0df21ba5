from collections import Counter

import pytest

from gunslick.core.dice import Dice, below, draw, reseed, rest, seeded, share
from gunslick.jit.compiler import compiled, pack, unpack


def draws(dice, count=20):
    return [draw(dice) for _ in range(count)]


def test_the_stream_follows_the_definition_of_sfc32():
    # Worked by hand: a + b + counter, then a = b ^ b >> 9, b = 9c, c = rotl(c, 21) + the draw.
    dice = Dice(a=1, b=1024, c=2049, counter=1)
    assert draw(dice) == 1026
    assert dice == Dice(a=1026, b=18441, c=2**21 + 1 + 1026, counter=2)


def test_a_seed_and_a_game_number_fix_the_stream():
    used = seeded(1)
    draws(used)
    reseed(used, 5, 9)
    assert draws(used) == draws(seeded(5, 9))


def test_neighbouring_seeds_and_games_share_no_draws():
    keys = [(0, 0), (1, 0), (0, 1), (1, 1), (2**32, 0), (-1, 0)]
    assert len({drawn for key in keys for drawn in draws(seeded(*key))}) == 20 * len(keys)


def test_the_first_throws_of_successive_games_are_even():
    faces = Counter(below(seeded(1, game), 6) for game in range(6000))
    assert sorted(faces) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in faces.values())


def test_the_rest_of_a_draw_does_not_depend_on_its_share():
    pairs = Counter((share(n, 6), share(rest(n, 6), 4)) for n in draws(seeded(2), 24_000))
    assert len(pairs) == 24
    assert all(880 < count < 1120 for count in pairs.values())


compiled_reseed, compiled_below = compiled(reseed), compiled(below)


@pytest.mark.parametrize("seed", [0, -1, 2**63 - 1])
def test_compiled_dice_throw_the_same_numbers(seed):
    plain, packed = seeded(seed, 3), pack(Dice())
    compiled_reseed(packed, seed, 3)
    for count in (1, 6, 100, 2**31) * 50:
        assert compiled_below(packed, count) == below(plain, count)
    assert unpack(packed, plain) == plain
