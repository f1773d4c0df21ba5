"""Notices, against a push service and a mail server of our own."""

import time
from itertools import count

import pytest
from py_vapid import Vapid

from gunslick.server.notices import push
from tests.cli.shell import Shell
from tests.server.client import RED_FIRST, Person, eventually, limited, ok, refused
from tests.server.services import Browser, Mailbox, PushService

PATHS = (f"/push/{number}" for number in count())
LONG_ENOUGH = 4  # seconds in which a notice would have come
TURN = ("spin 2", "pass")


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def club(service, tmp_path_factory):
    server = limited(tmp_path_factory.mktemp("club"), notice_seconds=1, notice_retry_seconds=0.2)
    with service.trusted_by(server):
        yield server
    assert "Traceback" not in (log := server.log.read_text())
    assert "/push/" not in log


class Pair:
    """Ann is to move, and Bo wants notices."""

    def __init__(self, club, service, *plan):
        self.ann, self.bo = Person(club.url), Person(club.url)
        self.browser, path = Browser(), next(PATHS)
        self.heard, service.plans[path] = service.heard[path], list(plan)
        self.hers = self.ann.slade(RED_FIRST, seats={"green": "guest"}, real_dice=True)
        self.his = self.bo.sit(self.hers, "green")
        subscription = self.browser.subscription(f"https://{service.host}{path}")
        ok(self.bo.post("api/me/push", json=subscription))


@pytest.mark.slow
def test_one_push_comes_while_he_is_away_and_holds_no_secret(club, service):
    pair = Pair(club, service)
    with pair.his.line("@"):
        pair.hers.play(*TURN)
        time.sleep(LONG_ENOUGH)
        assert pair.heard == []
        pair.his.play(*TURN)
    pair.hers.play("spin 2")
    time.sleep(1)
    pair.hers.play("pass")
    [(_, headers, body)] = eventually(lambda: pair.heard)
    message = pair.browser.read(body)
    assert (message["title"], message["body"]) == ("Your turn", "It is your turn in Shotgun Slade.")
    assert pair.hers.id not in f"{message} {headers}"
    assert (headers["content-encoding"], int(headers["ttl"]) > 0) == ("aes128gcm", True)
    assert Vapid.verify(headers["authorization"])
    assert headers["authorization"].endswith(ok(pair.bo.get("api/push"))["key"])

    ok(pair.hers.take_back("red"))
    pair.hers.play("pass")
    time.sleep(LONG_ENOUGH)
    assert len(pair.heard) == 1
    pair.his.play(*TURN)
    time.sleep(1)
    pair.hers.play(*TURN)
    eventually(lambda: len(pair.heard) == 2)


@pytest.mark.slow
def test_each_failure_is_met_as_the_spec_says_and_no_move_waits(club, service):
    elsewhere = f"https://{service.host}/elsewhere"
    pairs = {
        "busy": Pair(club, service, (429, {"retry-after": "3"})),
        "failing": Pair(club, service, (500, {}), (503, {"retry-after": "soon"})),
        "hanging": Pair(club, service, "hang"),
        "refusing": Pair(club, service, (403, {})),
        "redirecting": Pair(club, service, (307, {"location": elsewhere})),
        "gone": Pair(club, service, (410, {})),
    }
    for pair in pairs.values():
        pair.hers.play(*TURN)
    eventually(lambda: pairs["hanging"].heard)
    assert pairs["gone"].ann.slade().play("spin")["ply"] == 1
    wanted = {"busy": 2, "failing": 3, "hanging": 2, "refusing": 1, "redirecting": 1, "gone": 1}
    eventually(lambda: all(len(pairs[kind].heard) >= tries for kind, tries in wanted.items()))
    time.sleep(LONG_ENOUGH)
    assert {kind: len(pair.heard) for kind, pair in pairs.items()} == wanted
    (first, *_), (second, *_) = pairs["busy"].heard
    assert second - first >= 3
    assert service.heard["/elsewhere"] == []
    pushed = {kind: pair.bo.me()["devices"][0]["pushed"] for kind, pair in pairs.items()}
    assert [kind for kind, still in pushed.items() if not still] == ["gone"]


@pytest.mark.slow
def test_a_notice_outlasts_a_crash_and_is_dropped_once_he_is_back(tmp_path, service):
    with service.trusted_by(limited(tmp_path, notice_retry_seconds=4)) as server:
        waiting, back = (Pair(server, service, (500, {})) for _ in range(2))
        for pair in (waiting, back):
            pair.hers.play(*TURN)
        eventually(lambda: waiting.heard and back.heard)
        back.his.look("green")
        back.bo.games()
        server.kill()
        server.start()
        eventually(lambda: len(waiting.heard) == 2)
        time.sleep(2)
        assert len(back.heard) == 1


@pytest.mark.slow
def test_mail_is_sent_once_he_asks_for_it_to_a_server_that_refuses_fails_and_hangs(
    club, service, tmp_path
):
    pair, mailbox = Pair(club, service), Mailbox()
    Shell(tmp_path).run(f"people channel {pair.bo.me()['number']} {mailbox.url} --data {club.data}")
    assert pair.bo.me()["channel"] is False
    ok(pair.bo.post("api/me/profile", json={"channel": True}))
    mailbox.plan = ["451 Try later", "hang"]
    pair.hers.play(*TURN)
    eventually(lambda: "it was not taken" in club.log.read_text())  # nothing listens yet
    with mailbox.open():
        [letter] = eventually(lambda: mailbox.letters)
    assert (letter["subject"], letter["to"], mailbox.tries) == ("Your turn", "bo@example.org", 3)
    assert "your turn in Shotgun Slade" in letter.get_body().get_content()
    assert pair.hers.id not in letter.as_string()
    assert "example.org" not in club.log.read_text()


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://notfcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\.push.apple.com/x",
        "https://example.org#.push.apple.com/x",
        "https://evilpush.apple.com/x",
        "https://127.0.0.1/x",
        "https://fcm.googleapis.com/x\n",
    ],
)
def test_only_https_at_a_listed_service_is_taken(person, endpoint):
    """This person has no game, so nothing could ever be sent."""
    refused(
        person().post("api/me/push", json=Browser().subscription(endpoint)),
        422,
        "on this server's list",
    )


def test_the_usual_services_are_listed_and_keys_are_checked(person):
    for host in (
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-par02p.notify.windows.com",
    ):
        assert push.host_of(f"https://{host}/w/?token=a%2B:b-c", push.SERVICES) == host
    spoilt = Browser().subscription("https://fcm.googleapis.com/x")
    spoilt["keys"]["p256dh"] = "AAAA"
    refused(person().post("api/me/push", json=spoilt), 422, "P-256")
