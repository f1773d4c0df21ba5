import json

import pypdfium2
import pytest

from gunslick.showdown.scenario import reading
from tests.printing import towns
from tests.server.client import refused


def pages_of(response):
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "application/pdf"
    return list(pypdfium2.PdfDocument(response.content))


def test_a_shipped_scenario_is_printed_by_its_name(client):
    response = client.post(
        "api/kits/showdown?paper=Letter&tiles=false", json={"scenario": "gunslick"}
    )
    pages = pages_of(response)
    assert (len(pages), pages[0].get_size()) == (13, (612, 792))
    assert response.headers["content-disposition"] == 'attachment; filename="showdown-letter.pdf"'


def test_a_document_is_printed_and_its_notes_come_in_a_header(client):
    town = towns.duel("Ваня 🤠", picture=towns.halves(), story="x " * 900, size=(200, 200))
    response = client.post("api/kits/showdown", json={"scenario": town})
    assert "Dry Gulch" in pages_of(response)[0].get_textpage().get_text_range()
    names, tiles = json.loads(response.headers["x-kit-notes"])
    assert "'ваня'" in names
    assert "the limit is 120" in tiles


def test_slade_needs_no_body_but_takes_options(client):
    assert len(pages_of(client.post("api/kits/slade"))) == 12
    assert (
        len(pages_of(client.post("api/kits/slade", json={"options": {"rules": {"track": 96}}})))
        > 12
    )


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("showdown", {"scenario": str(reading.SHIPPED / "gunslick.toml")}, "There is no scenario"),
        ("showdown", {"scenario": {"format": 1}}, "name: This is missing"),
        ("showdown", {"scenario": 3}, "scenario: Should be a scenario or its name"),
        ("showdown", {"senario": "gunslick"}, "did you mean 'scenario'?"),
        ("showdown?paper=a3", {}, "paper"),
        ("slade", {"options": {"rules": {"track": 7}}}, "rules.track"),
    ],
)
def test_what_cannot_be_printed_is_refused(client, path, body, cause):
    refused(client.post(f"api/kits/{path}", json=body), 422, cause)
