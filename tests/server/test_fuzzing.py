"""Schemathesis finds no 500. For a longer run, set GUNSLICK_FUZZ to the examples for each route."""

import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.server.client import SET_UP, bearer, ok

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("GUNSLICK_FUZZ", 5))
WISHES = [
    {"game": "slade", "options": {"players": 2, "first": "red"}, "seats": {"green": "guest"}},
    {"game": "showdown", "seats": {"doud": "guest"}, "moves": [*SET_UP, "card kid-grey"]},
]


@pytest.mark.filterwarnings("ignore")
def test_no_request_gets_a_500(server, client):
    schema = schemathesis.openapi.from_dict(ok(client.get("openapi.json")))
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 20
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        statuses = set().union(*(fuzz(each, server, client, session) for each in operations))
    assert statuses >= {200, 204, 403, 422}


def fuzz(operation, server, client, session):
    """Most requests go to a real table with a real token, or they would all end at a 404."""
    statuses, tables = set(), []
    strategies = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @seed(1)
    @settings(
        max_examples=EXAMPLES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(strategies), st.randoms(use_true_random=True))
    def ask(case, dice):
        if not tables or tables[-1][1] > 10:
            tables.append([client.table(**dice.choice(WISHES)), 0])
        table = tables[-1][0]
        tables[-1][1] += 1
        who = dice.choice([next(iter(table.tokens)), *table.tokens])
        real = {"table_id": table.id, "seat": who, "man": "sheff", "version": 0}
        for part in (case.path_parameters, case.query, case.body):
            for key in real.keys() & part.keys() if isinstance(part, dict) else ():
                if dice.random() < 0.9:
                    part[key] = real[key]
        response = case.call(server.url, session, bearer(table.tokens[who]))
        assert response.status_code < 500, case.as_curl_command()
        statuses.add(response.status_code)

    ask()
    return statuses
