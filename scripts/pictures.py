"""Takes the pictures of the tables, workshop and coach: python -m scripts.pictures [NAME ...]"""

import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

import gunslick
from tests.support import crowds
from tests.support.screen import Screen, launched
from tests.support.serving import Server

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GUNFIGHT = 91  # the seed


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        launched() as browser,
    ):
        scenes = {"slade": a_choice_of_marbles, "showdown": a_gunfight}
        scenes |= {"workshop": a_study, "analysis": a_mistake}
        for name in sys.argv[1:] or scenes:
            screen = Screen(browser, server.url, speed="normal")
            screen.page.emulate_media(reduced_motion="reduce")
            scenes[name](screen)
            quality = 88 if name in ("slade", "showdown") else 70
            screen.page.screenshot(path=FOLDER / f"{name}.jpg", quality=quality)


def a_choice_of_marbles(screen: Screen) -> None:
    match, rng = gunslick.new("slade", money=True), random.Random(5)
    while len(match.record()["moves"]) < 380 or match.to_act != "red" or len(match.legal()) < 3:
        match.roll(rng) if match.to_act == "chance" else match.play(match.suggest("deputy", seed=1))
    sit_in(screen, match)
    expect(screen.page.locator(".landing").first).to_be_visible()


def a_gunfight(screen: Screen) -> None:
    """The most crowded moment of a game between deputies."""
    crowds.sit_in(screen, *crowds.most_crowded("gunslick", GUNFIGHT))
    screen.page.mouse.move(0, 0)


def a_study(screen: Screen) -> None:
    screen.page.goto(f"{screen.url}#/workshop")
    screen.press("Open")
    screen.press("Raid on Copper Junction")
    expect(screen.dialog).to_be_hidden()
    screen.press("Is it fair?")
    expect(screen.page.get_by_text("Wins in 10,000 games")).to_be_visible(timeout=600_000)
    expect(screen.button("Run a study")).to_be_visible(timeout=600_000)
    screen.page.mouse.move(0, 0)


def a_mistake(screen: Screen) -> None:
    match, rng = gunslick.new("slade", players=3), random.Random(4)
    while match.to_act:
        match.roll(rng) if match.to_act == "chance" else match.play(match.suggest("deputy", seed=1))
    sit_in(screen, match)
    screen.press(screen.page.get_by_role("link", name="Analyse the game"))
    screen.press(screen.page.locator(".account button").first)
    screen.page.mouse.move(0, 0)


def sit_in(screen: Screen, match: gunslick.Match) -> None:
    """Take the seat whose turn it is, against deputies."""
    record = match.record()
    bots = {seat: "deputy" for seat in match.seats if seat != match.to_act}
    screen.sit_down(record["game"], options=record["options"], moves=record["moves"], seats=bots)


if __name__ == "__main__":
    main()
