from tests.server.client import ok, refused


def test_what_is_thrown_is_kept_in_the_entries(client):
    first = ok(client.post("api/pad", json={"add": ["deck", "card"]}))
    assert [len(entry.split()) for entry in first["entries"]] == [2, 2]
    kept = {key: first[key] for key in ("scenario", "entries")}
    assert ok(client.post("api/pad", json=kept)) == first


def test_the_odds_of_an_aim(client):
    aim = {"target": "Bad Bob", "inches": "9.5", "cover": True}
    asked = {"entries": ["deck doud", "card sheff"], "aim": aim}
    odds = ok(client.post("api/pad", json=asked))["odds"]
    assert [volley["percent"] for volley in odds] == list(range(22, 50, 3))


def test_refusals(client):
    refused(client.post("api/pad", json={"scenario": "town.toml"}), 422, "There is no scenario")
    refused(client.post("api/pad", json={"entries": ["roll 3"]}), 422, "entry 1 ('roll 3')")
    refused(client.post("api/pad", json={"entries": ["wait"] * 10_001}), 422, "limit of 10000")
    aim = {"target": "sheff", "inches": "3"}
    refused(client.post("api/pad", json={"aim": aim}), 422, "Nobody can fire")
