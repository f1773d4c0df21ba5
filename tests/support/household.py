"""For the soak: a person who adds and revokes devices and begins games, and remembers what the
server promised him."""

import random

import httpx

from tests.support.ledger import PATIENCE, Spoilt

RACE = {"game": "slade", "options": {"players": 2}, "seats": {"green": "guest"}}


class Household:
    def __init__(self, url: str, dice: random.Random) -> None:
        self.url, self.dice = url, dice
        self.home, self.rival = self._device(), self._device()
        self.devices: list[httpx.Client] = []
        self.revoked: list[httpx.Client] = []
        self.tables: set[str] = set()
        self.wins: set[str] = set()
        self.pending: tuple[httpx.Client, str, dict[str, str]] | None = None  # safe to send again

    def _device(self) -> httpx.Client:
        limits = httpx.Limits(max_keepalive_connections=0)
        device = httpx.Client(
            base_url=self.url,
            headers={"x-gunslick": "1"},
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
            limits=limits,
        )
        device.post("api/me", json={}).raise_for_status()
        return device

    def live(self) -> None:
        """Until the server goes."""
        while True:
            self._add_a_device()
            self._win_a_game(self.dice.choice(self.devices))
            while len(self.devices) > 2:  # a kill may have left one more
                self._revoke(self.devices.pop(0))

    def _add_a_device(self) -> None:
        link, device = self.home.post("api/me/links").raise_for_status().json(), self._device()
        self._surely(device, "api/me/devices", {"link": link["link"]})
        self.devices.append(device)

    def _win_a_game(self, device: httpx.Client) -> None:
        table = device.post("api/tables", json=RACE).raise_for_status().json()["id"]
        self.tables.add(table)
        self._surely(self.rival, f"api/tables/{table}/seats/green/claim", {})
        resigning = {"authorization": "Bearer @green"}
        self.rival.post(
            f"api/tables/{table}/seats/green/resign", headers=resigning
        ).raise_for_status()
        self.wins.add(table)

    def _revoke(self, device: httpx.Client) -> None:
        [number] = (each["number"] for each in _person(device)["devices"] if each["this"])
        self.home.delete(f"api/me/devices/{number}").raise_for_status()
        self.revoked.append(device)

    def _surely(self, device: httpx.Client, path: str, body: dict[str, str]) -> None:
        self.pending = device, path, body
        device.post(path, json=body).raise_for_status()
        self.pending = None

    def audit(self) -> None:
        if self.pending:
            self._surely(*self.pending)
        me = _person(self.home)
        if any(_person(device)["number"] != me["number"] for device in self.devices):
            raise Spoilt("A device has lost its person")
        if any(map(_person, self.revoked[-3:])):
            raise Spoilt("A revoked device works")
        known = {
            each["number"]
            for device in (self.home, *self.devices)
            for each in _person(device)["devices"]
            if each["this"]
        }
        for stray in {each["number"] for each in me["devices"]} - known:  # cut off halfway
            self.home.delete(f"api/me/devices/{stray}").raise_for_status()
        page = self.home.get("api/me/games").json()
        playing, won = {game["id"] for game in page["unfinished"]}, list(page["finished"])
        while page["older"]:
            page = self.home.get("api/me/games", params={"before": page["older"]}).json()
            won += page["finished"]
        over = {game["id"] for game in won if game["winners"] == ["red"]}
        if missing := self.tables - playing - over:
            raise Spoilt(f"These games are missing from their person's list: {missing}")
        if going_on := self.wins - over:
            raise Spoilt(f"These games are not over in their person's list: {going_on}")
        rows = self.home.get("api/club").json()["standings"].get("slade", [])
        if sum(row["wins"] for row in rows if row["person"] == me["number"]) != len(won):
            raise Spoilt("A win is lost from the standings, or counted twice")


def _person(device: httpx.Client) -> dict:
    return device.get("api/me").raise_for_status().json()["person"]
