"""A short run of scripts/soak.py, and proof that its audit can fail."""

import random

import pytest

from scripts.soak import QUICK_RACE, soak
from tests.server.client import Table, ok
from tests.support.ledger import Ledger, Spoilt


@pytest.mark.slow
def test_kills_under_load_lose_and_double_nothing(tmp_path):
    tally = soak(tmp_path, kills=2, seed=2)
    assert tally["kills"] == 2
    assert tally["moves acknowledged"] >= 2


@pytest.fixture
def ledger(client):
    wish = {**QUICK_RACE, "options": {"players": 2, "first": "red"}, "moves": ["spin 1", "enter"]}
    ledger = Ledger(client, wish, random.Random(1))
    ledger.moves = {0: "spin", 1: "enter"}
    ledger.audit(since=0)
    return ledger


def behind_its_back(ledger):
    return Table(ledger.http, ledger.path.rpartition("/")[2], ledger.tokens)


def test_the_audit_finds_a_lost_move(ledger):
    ok(behind_its_back(ledger).take_back("red"))
    with pytest.raises(Spoilt, match="'enter' after ply 1 is lost"):
        ledger.audit(since=0)


def test_the_audit_finds_a_token_that_was_not_given_up(ledger):
    table = behind_its_back(ledger)
    table.claim("red", **ok(table.post("/seats/red/invitations", "red")))
    with pytest.raises(Spoilt, match="a claim is lost, or a token is"):
        ledger.audit(since=0)


def test_the_audit_finds_a_move_too_many(ledger):
    behind_its_back(ledger).play("spin")
    with pytest.raises(Spoilt, match="nobody made"):
        ledger.audit(since=0)
