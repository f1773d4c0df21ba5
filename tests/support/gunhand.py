"""Plays Showdown by the table's buttons, as a plain player would: for the gold, by standing orders,
shooting at whoever gets in the way."""

import math
import re
from typing import Any

from tests.support.screen import Screen

WORTH_A_SHOT = 25
DISMOUNTS_WITHIN = 7

QUESTION = """() => ({
    headline: document.querySelector(".headline").textContent,
    stopped: document.querySelector(".choices .stopped")?.textContent ?? "",
    refusal: document.querySelector(".desk > .problem").textContent,
    labels: [...document.querySelectorAll(".choices button")].map(
        (button) => button.disabled ? "" : button.ariaLabel ?? button.textContent),
})"""
# A click has been answered once the choices or the refusal change.
LISTEN = """() => {
    window.answered = new Promise((resolve) => {
        setTimeout(resolve, 30_000);
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        for (const part of document.querySelectorAll(".choices, .desk > .problem")) {
            observer.observe(part, {childList: true});
        }
    });
}"""


def is_over(screen: Screen) -> bool:
    return screen.headline.inner_text().startswith(("Victory for", "Nobody wins"))


def play_to_the_end(screen: Screen) -> None:
    screen.page.locator(".desk.asking").wait_for()
    while not is_over(screen):
        answer(screen)
        screen.page.locator(".desk.asking").wait_for()


def answer(screen: Screen) -> None:
    """Make one click, or two to choose a house, on what the desk asks now."""
    question = screen.page.evaluate(QUESTION)
    labels = question["labels"]
    wishes = _wishes(question, screen.status()["view"])
    found = (n for wish in wishes for n, label in enumerate(labels) if re.fullmatch(wish, label))
    button = screen.choices.locator("button").nth(next(found))
    if question["headline"].endswith("hide?"):
        screen.press(button)
        button = screen.button("Hide here")
    screen.page.evaluate(LISTEN)
    screen.press(button)
    screen.page.evaluate("window.answered")


def _wishes(question: dict[str, Any], view: dict[str, Any]) -> list[str]:
    """Patterns for the buttons that he would press, the most wanted first."""
    headline, idle = question["headline"], ["Stay until .*", "Wait .*", "Pass .*", "Back"]
    always = ["Nobody else is looking", "House B", "Start the showdown", "Go", "Fire .*"]
    asked = (key for key in view["men"] if _letters(key) in _letters(headline))
    key = view["active"] or next(asked, None)
    if key is None or " aims at " in headline:
        return [*always, *idle]
    fight = _fight(question, view, view["men"][key])
    errand = [] if question["refusal"] else _errand(view, view["men"][key])
    return [*always, "Seize the sack", "Sling .*", *fight, "Stand up", *errand, *idle]


def _fight(question: dict[str, Any], view: dict[str, Any], man: dict[str, Any]) -> list[str]:
    provoked = man["wanted"] or re.search("has the sack|has a gun on him", question["stopped"])
    if not provoked and man["side"] != "law":
        return ["Holster"]
    if man["horse"] and man["horse"] == view["sack"]["on"]:
        return []
    odds = {
        int(aim[1]): label
        for label in question["labels"]
        if (aim := re.fullmatch(r"Aim at .*, (\d+)%", label))
    }
    best = [re.escape(odds[max(odds)])] if max(odds, default=0) >= WORTH_A_SHOT else []
    return ["Draw", *([] if man["rounds"] else ["Reload"]), *best]


def _errand(view: dict[str, Any], man: dict[str, Any]) -> list[str]:
    sack = view["sack"]
    if man["at"] is None:  # in hiding
        return ["Go to the gold"]
    if man["horse"] and man["horse"] == sack["on"]:
        return ["Go to the way out"]
    rider = sack["on"] and view["horses"][sack["on"]]["rider"]
    if rider and view["men"][rider]["side"] == man["side"]:
        return ["Hold until .*"]
    if man["horse"] and not rider and math.dist(man["at"], sack["at"]) < DISMOUNTS_WITHIN:
        return ["Dismount", "Stay until .*"]
    if sack["on"] and not rider and math.dist(man["at"], sack["at"]) <= 1:
        owner = sack["on"].removesuffix("-horse").replace("-", " ")
        return [f"(?i)Mount {owner}'s horse", "Mount his horse"]
    beside = not sack["on"] and math.dist(man["at"], sack["at"]) <= 1
    return ["Drag the sack", "Go to a horse", "Go to the way out"] if beside else ["Go to the gold"]


def _letters(words: str) -> str:
    return re.sub("[^a-z]", "", words.lower())
