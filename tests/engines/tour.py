"""A walk through every screen. Dice are real, so that each browser sees the same games."""

import time

import httpx

from tests.browser.tables import DEPOT
from tests.support.screen import KEEP_KEYS

OUTAGE_SECONDS = 5  # time for several tries
THE_BOOK = ".book .campaign"  # it fills in after the rest of the front page


def everywhere(visitor, server):
    for leg in (front_page, a_race, a_showdown, the_editor, the_pad):
        leg(visitor)
    an_outage(visitor, server)
    the_rules(visitor)


def sit_down(visitor, game, **wish):
    wish = {"game": game, "real_dice": True, **wish}
    made = httpx.post(f"{visitor.url}api/tables", json=wish, timeout=60, trust_env=False).json()
    keys = {"tokens": made["tokens"], "host": made["host_token"], "since": 0}
    visitor.call(KEEP_KEYS, [made["id"], keys])
    visitor.go(f"#/table/{made['id']}")


def front_page(visitor):
    visitor.sees(".poster")
    visitor.sees(".course button")
    visitor.sees(THE_BOOK)
    visitor.look("front")
    visitor.press("Set up a table", "House rules")
    visitor.look("new-table")
    visitor.press("Start the game")
    visitor.sees(".headline", "Red: your spin")
    visitor.press("Spin")
    visitor.sees(".log", "Red spins")


def a_race(visitor):
    race = {"players": 2, "first": "red", "money": True, "position": {"red": [10, 30]}}
    sit_down(visitor, "slade", options=race, names={"red": "Ann"})
    visitor.press("2")
    visitor.sees(".landing")
    visitor.look("race")
    visitor.press("1From 10")
    visitor.sees('[data-marble="red 12"]')
    for dialog in ("Guide", "Seats", "Menu"):
        visitor.press(dialog)
        visitor.look(dialog.lower())
        visitor.press("Close")
    visitor.press("Seats", "Invite")
    visitor.sees(".qr")
    visitor.look("invitation")
    visitor.press("Close", "Close", "Menu", "Review the game", "To the end")
    visitor.sees('[data-marble="red 12"]')
    visitor.look("review")
    visitor.press("To the table", "Seats", "Resign", "Resign")
    visitor.sees(".headline", "Green wins!")
    visitor.look("ending")
    visitor.press("Analyse the game")
    visitor.sees(".account")
    visitor.look("analysis")


def a_showdown(visitor):
    sit_down(visitor, "showdown")
    visitor.sees(".curtain")
    visitor.look("curtain")
    visitor.press("Nobody else is looking", "Saloon", "Hide here", "Start the showdown")
    visitor.sees(".headline", "the Doud Gang")
    visitor.look("town")

    armed = ["ready ed", "done", "done", "deck drovers", "card ed"]
    sit_down(visitor, "showdown", options={"scenario": DEPOT}, moves=armed)
    visitor.sees(".reach")
    visitor.press("Whole town", "Aim at <b>")
    visitor.look("aiming")
    visitor.press("Fire 6")
    visitor.fill("1 to 100", "99")
    visitor.press("Enter", "Marshal")
    visitor.sees(".headline", "Marshal: your card")
    visitor.pick([26, 24])
    visitor.sees(".log", "Marshal moves")
    visitor.go("#/replay/1981")
    visitor.press("Pause", "To the end")
    visitor.sees(".headline", "Victory")
    visitor.look("reported-game")


def the_editor(visitor):
    visitor.go("#/workshop")
    visitor.fill("Name of the town", "Dry Gulch")
    visitor.press("Building")
    visitor.sees("h1", "Dry Gulch")
    visitor.pick((8, 2), (16, 8))
    visitor.press("Door")
    visitor.pick((12, 8))
    visitor.sees(".door")
    visitor.sees('[aria-label="Problems"][aria-busy="false"]')
    visitor.look("editor")
    for page in ("Sides", "Rules", "Balance"):
        visitor.press(page)
        visitor.look(f"editor-{page.lower()}")
    visitor.sees('[data-kept="true"]')


def the_pad(visitor):
    visitor.go("#/pad")
    visitor.press("We use real cards", "We use real dice")
    visitor.look("pad-opening")
    visitor.press("Start", "The Butters Bunch", "Jim Blue")
    visitor.sees(".dock", "Fire")
    visitor.look("pad")
    visitor.press("Fire", "Bad Bob", "9")
    visitor.look("pad-range")
    visitor.press("6 rounds", "1", "Enter", "6")
    visitor.sees('[data-man="bad-bob"]', "dead")


def an_outage(visitor, server):
    """No socket may fail meanwhile, as Firefox would hold the next one back."""
    sit_down(visitor, "slade", options={"players": 2, "first": "red", "position": {"red": [1]}})
    visitor.sees(".headline", "What did you spin?")
    visitor.call("""() => {
        window.sockets = 0;
        window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets++; } };
    }""")
    server.kill()
    visitor.sees(".trouble", "Trying again")
    visitor.look("outage")
    time.sleep(OUTAGE_SECONDS)
    assert visitor.call("() => sockets") == 0
    server.start()
    visitor.press("3")
    visitor.sees('[data-marble="red 4"]')
    visitor.go("#/")
    visitor.sees(".my-games", "Your turn")
    visitor.sees(THE_BOOK)
    visitor.look("my-games")
    visitor.press("The club")
    visitor.sees(".past", "Won by")
    visitor.look("club")
    visitor.go("#/")
    visitor.sees(THE_BOOK)
    visitor.sees(".my-games", "Your turn")


def the_rules(visitor):
    visitor.press("Rules")
    visitor.sees("dialog", "Milton Bradley")
    visitor.look("rules")
