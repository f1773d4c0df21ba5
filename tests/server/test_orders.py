"""Standing orders and automatic moves. With real dice, nothing happens that a test does not ask."""

import pytest

from tests.browser.tables import DEPOT, OPENING
from tests.server.client import NEARLY_WON, RED_FIRST, Client, bearer, eventually, ok, refused
from tests.support.serving import Server

DROVERS, MINERS = DEPOT["gangs"]
KID = {"id": "kid", "name": "Kid", "hides": True, "cards": 4, "weapon": "revolver"}
HIDEOUT = DEPOT | {"gangs": [DROVERS | {"men": [*DROVERS["men"], KID]}, MINERS]}
HIDDEN = ["hide kid 5,13", *OPENING]
GOLD_BY_THE_MARSHAL = DEPOT | {"gold": {"at": [26, 23], "exit": "trail"}}
GOLD_BY_ED = DEPOT | {"gold": {"at": [5.5, 20], "exit": "trail"}}
IDLE = ("card marshal", "wait")  # a card of the other deck


def depot(client, *moves, town=DEPOT, opening=OPENING):
    return client.showdown(options={"scenario": town}, moves=[*opening, *moves], real_dice=True)


def carry_on(table, seat):
    return ok(table.post("/carry-on", seat, version=table.look()["version"]))


def order(table, seat, man, **wish):
    ok(table.post(f"/orders/{man}", seat, **wish))
    return carry_on(table, seat)


def test_a_man_walks_on_until_he_is_there(client):
    table = depot(client, "card ed")
    made = order(table, "drovers", "ed", kind="go", to=[12, 22])
    assert made["moved"]
    assert made["orders"]["ed"]["doing"] == "walking to his flag"
    table.play(*IDLE, "card ed")
    assert carry_on(table, "drovers") == {"moved": True, "orders": {}, "automatic": None}
    assert table.look()["view"]["men"]["ed"]["at"] == pytest.approx([12, 22], abs=0.15)


@pytest.mark.slow
def test_an_order_is_followed_with_no_screen_open_and_after_a_restart(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        table = depot(client, "card ed")
        order(table, "drovers", "ed", kind="go", to=[12, 22])
        invitation = ok(table.post("/seats/drovers/invitations", "drovers"))["invitation"]
        table.tokens["drovers"] = table.claim("drovers", invitation=invitation)
        server.kill()
        server.start()
        assert ok(table.get("/orders", "drovers"))["orders"]["ed"]["to"] == [12, 22]
        table.play(*IDLE, "card ed")
        eventually(lambda: table.look()["to_act"] == "chance")
        assert table.moves()[-1].startswith("move 12,22")


def test_a_stop_is_told_while_its_card_lasts_and_the_order_can_be_resumed(client):
    table = depot(client, "card ed")
    order(table, "drovers", "ed", kind="hold")
    table.play("card zoe", "draw", "card ed")
    for _ in range(2):  # as from a second tab
        stopped = carry_on(table, "drovers")
        assert not stopped["moved"]
        assert stopped["orders"]["ed"]["why"].endswith("has a gun on him.")
    table.play("prone", *IDLE, "card ed")
    later = carry_on(table, "drovers")
    assert (later["moved"], later["orders"]["ed"]["why"]) == (False, None)
    ok(table.post("/orders/ed/resume", "drovers"))
    assert carry_on(table, "drovers")["moved"]


def test_no_order_passes_over_a_win(client):
    table = depot(client, "card marshal", "move 26,23.5", "card marshal", town=GOLD_BY_THE_MARSHAL)
    assert ok(table.get("/prompt", "law"))["prompt"]["win"]["move"] == "seize"
    assert (
        order(table, "law", "marshal", kind="hold")["orders"]["marshal"]["why"]
        == "You can win now."
    )
    ok(table.post("/orders/marshal/resume", "law"))
    assert not carry_on(table, "law")["moved"]
    assert not order(table, "law", "marshal", kind="go", to=[5, 27])["moved"]


def test_a_rider_does_not_stay_where_a_ride_would_win(client):
    slim = DROVERS["men"][1] | {"at": [15, 25]}
    town = DEPOT | {
        "gangs": [DROVERS | {"men": [slim]}, MINERS],
        "gold": {"at": [15, 25.5], "exit": "trail"},
    }
    deeds = ["dismount", "sling slim-horse", "mount slim-horse"]
    table = depot(
        client,
        *(
            m
            for deed in deeds
            for m in ("card slim", deed, "card horse", *["done"] * deed.startswith("mount"))
        ),
        "card horse",
        town=town,
    )
    assert not order(table, "drovers", "slim", kind="stay")["moved"]
    assert order(table, "drovers", "slim", kind="go", to=[15, 29], thing="zone:trail")["moved"]
    assert table.look()["winners"] == ["drovers"]


def test_a_cost_stops_a_drag_until_it_is_accepted(client):
    table = depot(client, "card ed", town=GOLD_BY_ED)
    told = order(table, "drovers", "ed", kind="go", to=[15, 29], thing="zone:trail", drag=True)
    assert not told["moved"]
    assert told["orders"]["ed"] | {"why": "", "to": None} == {
        "kind": "go",
        "doing": "dragging the sack to the way out",
        "to": None,
        "drag": True,
        "stopped": True,
        "why": "",
    }
    assert "makes him wanted" in told["orders"]["ed"]["why"]
    ok(table.post("/orders/ed/resume", "drovers"))
    assert carry_on(table, "drovers")["moved"]
    assert table.moves()[-1].startswith("drag")


def test_a_take_back_ends_the_order_of_that_move_alone(client):
    table = depot(client, "card slim")
    order(table, "drovers", "slim", kind="hold")
    table.play(*IDLE, "card ed")
    order(table, "drovers", "ed", kind="hold")
    ok(table.take_back("drovers"))
    assert list(ok(table.get("/orders", "drovers"))["orders"]) == ["slim"]


def test_rivals_hear_the_same_of_a_hidden_mans_order_as_of_his_choice(client):
    def heard(by_order):
        table = depot(client, "card kid", town=HIDEOUT, opening=HIDDEN)
        with table.line("drovers"), table.line("miners") as rival:
            if by_order:
                order(table, "drovers", "kid", kind="hold")
            else:
                table.play("wait")
            rival.until(to_act="chance")
            ok(table.post("/talk", "host", text="Well?"))
            rival.until("remarks")
            return rival.updates()

    assert heard(by_order=True) == heard(by_order=False)


def test_a_shared_screen_is_sent_no_hidden_mans_order(client):
    table = depot(client, "card kid", town=HIDEOUT, opening=HIDDEN)
    order(table, "drovers", "kid", kind="hold")
    ok(table.post("/orders/ed", "drovers", kind="hold"))
    with table.line("drovers", "miners") as shared, table.line("drovers") as own:
        assert list(shared.first["standing"]["drovers"]["orders"]) == ["ed"]
        assert list(own.first["standing"]["drovers"]["orders"]) == ["kid", "ed"]


@pytest.mark.slow
def test_an_absent_players_hidden_man_does_not_stop_the_game_for_what_he_sees(client):
    table = depot(client, "card kid", town=HIDEOUT, opening=HIDDEN)
    order(table, "drovers", "kid", kind="hold")
    table.play(
        "card zoe", "move 17,16", "card marshal", "wait", "card zoe", "move 14,13.5", "card kid"
    )
    eventually(lambda: table.look()["to_act"] == "chance")
    with table.line("drovers"):
        table.play(*IDLE, "card kid")
        assert "in his sights" in carry_on(table, "drovers")["orders"]["kid"]["why"]


def test_a_newcomer_to_a_seat_inherits_no_order(client):
    table = client.showdown(
        options={"scenario": HIDEOUT},
        moves=[*HIDDEN, "card kid"],
        real_dice=True,
        seats={"drovers": "guest"},
    )
    order(table, "drovers", "kid", kind="go", to=[3, 12])
    ok(table.post("/orders/ed", "drovers", kind="hold"))
    late = table.claim("drovers")
    assert ok(table.get("/orders", late))["orders"] == {}
    refused(table.post("/orders/kid", late, kind="hold"), 422, "for all that you know")


@pytest.mark.parametrize(
    ("who", "man", "wish", "status", "words"),
    [
        (None, "ed", {"kind": "hold"}, 401, "a player"),
        ("host", "ed", {"kind": "hold"}, 403, "a player"),
        ("miners", "ed", {"kind": "hold"}, 422, "not one of your men"),
        ("drovers", "edd", {"kind": "hold"}, 422, "did you mean"),
        ("drovers", "ed", {"kind": "go"}, 422, "needs a spot"),
        ("drovers", "ed", {"kind": "go", "to": [99, 1]}, 422, "off it"),
        ("drovers", "ed", {"kind": "go", "to": [9, 1], "thing": "zone:moon"}, 422, "moon"),
        ("drovers", "ed", {"kind": "aim", "move": "draw"}, 422, "is no aim"),
        ("drovers", "ed", {"kind": "aim", "move": " "}, 422, "move"),
        ("drovers", "ed", {"kind": "stay"}, 422, "no use"),
        ("drovers", "ed/resume", {}, 422, "has no order"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused(client, who, man, wish, status, words):
    table = depot(client, "card ed")
    refused(table.post(f"/orders/{man}", who, **wish), status, words)
    assert ok(table.get("/orders", "drovers"))["orders"] == {}


def test_only_its_own_seat_carries_on_or_cancels(client):
    table = depot(client, "card ed")
    ok(table.post("/orders/ed", "drovers", kind="hold"))
    version = table.look()["version"]
    refused(table.post("/carry-on", "miners", version=version), 403)
    refused(client.delete(f"{table.path}/orders/ed", headers=bearer(table.token("miners"))), 422)
    for _ in range(2):
        assert ok(table.post("/carry-on", "drovers", version=version))["moved"]
    assert table.look()["version"] == version + 1
    refused(client.slade().post("/orders/red", "red", kind="hold"), 404)


def test_no_move_is_automatic_until_it_is_asked_for(client):
    table = client.slade(RED_FIRST, moves=["spin 2"], real_dice=True)
    assert not carry_on(table, "red")["moved"]
    ok(table.post("/automatic", "red", passes=True, throws=True))
    assert carry_on(table, "red")["moved"]
    table.play("spin 2", "pass")
    assert not carry_on(table, "red")["moved"]  # real dice are never thrown for him
    table.play("spin 6")
    assert not carry_on(table, "red")["moved"]
    ok(table.post("/automatic", "red", forced=True))
    assert carry_on(table, "red")["moved"]


@pytest.mark.slow
def test_spins_go_on_with_no_screen_open_and_into_the_rematch(client):
    table = client.slade(NEARLY_WON, seats={"green": "deputy"})
    wish = {"throws": True, "forced": True, "passes": True}
    ok(table.post("/automatic", "red", **wish))
    eventually(lambda: table.look()["ply"] >= 2)
    table.post("/abandon", "host")
    again = client.at(
        {"id": ok(table.post("/rematch", "red"))["id"], "tokens": table.tokens, "host_token": ""}
    )
    assert ok(again.get("/orders", "red"))["automatic"] == wish
    ok(again.post("/automatic", "red"))
