import asyncio

import pytest

from gunslick.server.work.job import ANALYSES, CHORES, PLAY, QUICK, UNWATCHED, Job
from gunslick.server.work.queue import FairQueue


@pytest.fixture
def queue():
    return FairQueue()


@pytest.fixture
def add(queue):
    loop = asyncio.new_event_loop()

    def added(address, lane=CHORES, table=None, slow=True):
        job = Job(print, (), address, lane, table, result=loop.create_future(), proved_slow=slow)
        queue.add(job)
        return job

    yield added
    loop.close()


def started(queue):
    return list(iter(queue.take, None))


@pytest.mark.parametrize("lane", [PLAY, CHORES, ANALYSES])
def test_one_address_never_has_a_whole_lane(queue, add, lane):
    for table in range(20):
        add("greedy", lane, str(table))
    assert len(started(queue)) < lane.places
    other = add("other", lane)
    assert started(queue) == [other]


def test_an_addresss_own_tables_do_not_use_up_what_it_may_ask_for(queue, add):
    for table in range(5):
        queue.withdraw(job := add("a", PLAY, str(table)))
        job.always = table > 1
        queue.add(job)
    started(queue)
    assert queue.held_by("a", PLAY) == 2


def test_a_full_lane_holds_no_other_up(queue, add):
    for address in "abcdef":
        add(address, CHORES)
    assert len(started(queue)) == CHORES.places
    move = add("a", PLAY)
    assert started(queue) == [move]


def test_a_flood_of_one_kind_takes_one_quick_place_even_from_its_own_address(queue, add):
    for _ in range(50):
        add("home", slow=False)
    deputy = add("home", PLAY, "table", slow=False)
    assert len(first := started(queue)) == 2
    assert deputy in first
    assert set(queue.running.values()) == {QUICK}


def test_whoever_has_used_least_goes_first_and_so_does_his_least_used_table(queue, add):
    for address, table, seconds in (("a", "busy", 5), ("a", "calm", 1), ("b", "new", 2)):
        add(address, ANALYSES, table)
        queue.finish(queue.take(), seconds)
    busy, calm, new = add("a", PLAY, "busy"), add("a", ANALYSES, "busy"), add("b", PLAY, "new")
    assert started(queue)[:2] == [new, busy]
    for job in (new, busy, calm):
        queue.finish(job, 0)
    _, calm = add("a", ANALYSES, "busy"), add("a", ANALYSES, "calm")
    assert started(queue) == [calm]


def test_unwatched_bots_move_one_at_a_time_and_only_when_nobody_else_is_served(queue, add):
    first, _ = add("a", UNWATCHED, "1"), add("b", UNWATCHED, "2")
    awaited = add("c", PLAY, "3")
    assert started(queue) == [awaited]
    queue.finish(awaited, 1)
    assert started(queue) == [first]
