from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numba.typed import List

from gunslick.core.events import note
from gunslick.core.rule import Capacity, Word, clone, narrowed, rule
from gunslick.jit.compiler import compiled, pack, unpack


class Gait(IntEnum):
    WALK = 0
    GALLOP = 1


@dataclass(slots=True)
class Horse:
    saddled: bool
    gait: Gait
    miles: Annotated[list[int], Capacity(3)]


@dataclass(slots=True)
class Posse:
    leader: Horse
    size: int
    horses: Annotated[list[Horse], Capacity(4)]


def posse(size=2):
    horses = [Horse(n == 0, Gait.WALK, [n, -(2**40)]) for n in range(size)]
    return Posse(Horse(True, Gait.GALLOP, [7]), size, horses)


@rule
def spur(horse, miles):
    if horse.saddled:
        horse.gait = Gait.GALLOP
        horse.miles[1] += miles


@rule
def ride(posse, miles):
    for index in range(posse.size):
        spur(posse.horses[index], miles)
    return posse.size


@rule
def scout(posse):
    trial = clone(posse)
    ride(trial, 5)
    return trial.horses[0].miles[1] - posse.horses[0].miles[1]


@rule
def set_off(posse, log):
    note(log, Gait.GALLOP, posse.size, posse.leader.saddled)


@pytest.mark.parametrize("size", [0, 2, 4])
def test_unpacking_gives_back_what_was_packed(size):
    again = unpack(pack(posse(size)), posse(size))
    assert again == posse(size)
    assert (type(again.size), type(again.leader.saddled)) == (int, bool)
    assert again.leader.gait is Gait.GALLOP


def test_a_list_beyond_its_capacity_is_never_cut_short():
    with pytest.raises(ValueError, match="broadcast"):
        pack(Horse(True, Gait.WALK, [1, 2, 3, 4]))


@pytest.mark.parametrize("inline", [False, True])
def test_a_compiled_rule_does_what_the_plain_one_does(inline):
    plain, packed = posse(), pack(posse())
    assert compiled(ride, inline=inline)(packed, 2**35) == ride(plain, 2**35)
    assert unpack(packed, plain) == plain != posse()


def test_lists_of_any_length_share_one_compilation():
    fast = compiled(ride)
    assert [fast(pack(posse(size)), 1) for size in (1, 4)] == [1, 4]
    assert len(fast.signatures) == 1


def test_a_compiled_clone_leaves_the_original_alone():
    packed = pack(posse())
    assert compiled(scout)(packed) == scout(posse()) == 5
    assert unpack(packed, posse()) == posse()


def test_a_compiled_rule_can_keep_a_log():
    log = List([(0, 0, 0, 0, 0)])  # numba cannot tell the type of an empty list
    compiled(set_off)(pack(posse()), log)
    assert list(log)[1:] == [(1, 2, 1, 0, 0)]


@dataclass(slots=True)
class Sums:
    big: int
    small: int
    pair: Annotated[list[int], Capacity(2)]
    halve: bool


@dataclass(slots=True)
class Slate:
    results: Annotated[list[Word], Capacity(6)]


@rule
def reckon(wide, slate):
    sums = narrowed(wide)
    big, small = sums.big, sums.small
    sums.pair[0] += Gait.GALLOP.value
    slate.results[0] = (big * 7 + small - (big << 3)) & 0xFFFF_FFFF
    slate.results[1] = big >> 9 if sums.halve else big // 3
    slate.results[2] = (big & -big | ~small ^ sums.pair[0]) & 0xFFFF_FFFF
    slate.results[3] = (small < 0) + 2 * (small >= sums.pair[1]) + 4 * (small == Gait.GALLOP)
    slate.results[4] = min(small, 5) + 1000
    slate.results[5] = 1 if big else narrowed(2)


compiled_reckon = compiled(reckon)
SMALL = st.integers(-1000, 1000)
PAIR = st.lists(SMALL, min_size=2, max_size=2)


@settings(derandomize=True, deadline=None, database=None)
@given(st.builds(Sums, st.integers(0, 2**32 - 1), SMALL, PAIR, st.booleans()))
def test_narrowed_arithmetic_agrees_with_pythons(sums):
    plain, packed, packed_sums = Slate([0] * 6), pack(Slate([0] * 6)), pack(sums)
    reckon(sums, plain)
    compiled_reckon(packed_sums, packed)
    assert unpack(packed, plain) == plain
    assert unpack(packed_sums, sums) == sums
