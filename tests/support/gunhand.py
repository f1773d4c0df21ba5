"""Plays any scene of Showdown by the table's buttons, as a plain player would: for the gold or his
goals, by standing orders, shooting at whoever gets in the way."""

import math
import re
from collections.abc import Callable
from typing import Any

from tests.support.screen import Screen

WORTH_A_SHOT = 25
DISMOUNTS_WITHIN = 7
ASKING = ".desk.asking, dialog.briefed[open]"

# He knows what a man can do, so his look under More is no click. Using it is.
QUESTION = """() => {
    const buttons = () => [...document.querySelectorAll(".choices button")];
    const labelOf = (button) => button.ariaLabel ?? button.firstChild.textContent;
    const labels = () => buttons().map((button) => (button.disabled ? "" : labelOf(button)));
    const press = (label) => buttons().find((button) => labelOf(button) === label).click();
    const question = {
        headline: document.querySelector(".headline").textContent,
        briefing: Boolean(document.querySelector("dialog.briefed[open]")),
        stopped: document.querySelector(".choices .stopped")?.textContent ?? "",
        refusal: document.querySelector(".desk > .problem").textContent,
        desk: labels(),
        more: [],
    };
    if (question.desk.includes("More")) {
        press("More");
        question.more = labels();
        press("Back");
    }
    return { ...question, labels: [...question.desk, ...question.more] };
}"""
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


def play_to_the_end(screen: Screen, before_each: Callable[[Screen], None] = lambda _: None) -> None:
    """For every seat at this screen. The table must throw its own dice."""
    screen.page.locator(ASKING).first.wait_for()
    while not is_over(screen):
        before_each(screen)
        answer(screen)
        screen.page.locator(ASKING).first.wait_for()
    if screen.page.evaluate(QUESTION)["briefing"]:
        answer(screen)


def answer(screen: Screen) -> None:
    """Make one click, or two to choose a house or to go by More, on what the desk asks now."""
    question = screen.page.evaluate(QUESTION)
    if question["briefing"]:
        screen.press("To the table")
        return
    labels, view = question["labels"], screen.status()["view"]
    board = screen.ask(f"api/tables/{screen.table}/board")["board"]
    wishes = _wishes(question, view, board)
    found = (n for wish in wishes for n, label in enumerate(labels) if re.fullmatch(wish, label))
    if (number := next(found)) >= len(question["desk"]):
        screen.press("More")
        number -= len(question["desk"])
    button = screen.choices.locator("button").nth(number)
    if question["headline"].endswith("hide?"):
        screen.press(button)
        button = screen.button("Hide here")
    screen.page.evaluate(LISTEN)
    screen.press(button)
    screen.page.evaluate("window.answered")


def _wishes(question: dict[str, Any], view: dict[str, Any], board: dict[str, Any]) -> list[str]:
    """Patterns for the buttons that he would press, the most wanted first."""
    headline, idle = question["headline"], ["Stay until .*", "Wait .*", "Pass .*", "Back"]
    always = [
        "Nobody else is looking",
        "Place him here",
        "Start the showdown",
        "Go",
        "Fire .*",
        "Strike",
    ]
    if headline.endswith("hide?"):
        return ["House B", "(?!Hide here).+"]
    if "Cancel his order" in question["labels"]:
        return ["Carry on"]
    asked = (key for key, man in board["men"].items() if headline == f"{man['name']} may ride")
    key = view["active"] or next(asked, None)
    if key is None or re.search(" aims at | faces ", headline):
        return [*always, *idle, "Done"]
    if not view["sack"]:
        return [*always, *_for_goals(question, view, board, key), *idle]
    fight = _fight(question, view, view["men"][key])
    errand = [] if question["refusal"] else _errand(view, view["men"][key])
    return [
        *always,
        "Seize the sack",
        "Sling .*",
        "Free .*",
        "Arrest .*",
        *fight,
        "Stand up",
        *errand,
        *idle,
    ]


def _fight(question: dict[str, Any], view: dict[str, Any], man: dict[str, Any]) -> list[str]:
    provoked = man["wanted"] or re.search("has the sack|has a gun on him", question["stopped"])
    if not provoked and man["side"] != "law":
        return ["Holster"]
    if man["horse"] and man["horse"] == view["sack"]["on"]:
        return []
    return ["Draw", *([] if man["rounds"] else ["Reload"]), *_best_shot(question)]


def _best_shot(question: dict[str, Any]) -> list[str]:
    odds = {
        int(aim[1]): label
        for label in question["labels"]
        if (aim := re.fullmatch(r"(?:Aim at|Shoot at|Go for) .*, (\d+)%", label))
    }
    return [re.escape(odds[max(odds)])] if max(odds, default=0) >= WORTH_A_SHOT else []


def _for_goals(
    question: dict[str, Any], view: dict[str, Any], board: dict[str, Any], key: str
) -> list[str]:
    """The table offers the most pressing place first, so he takes that."""
    man = view["men"][key]
    goals = [goal for goal in board["goals"] if goal["side"] == man["side"]]
    wanted = [view["loot"][p] for goal in goals if goal["kind"] == "bring" for p in goal["what"]]
    laden = man["carries"] or (man["horse"] and any(p["on"] == man["horse"] for p in wanted))
    deeds = ["Leave", "Free .*", "Arrest .*", *(["Take (?!aim|.* off ).*"] if wanted else [])]
    errand = [] if question["refusal"] else ["Go to .*"]
    if laden:
        return [*deeds, "Stand up", *errand]
    fight = ["Draw", *([] if man["rounds"] else ["Reload"]), *_best_shot(question)]

    def near(things: list[dict[str, Any]], inches: float) -> list[dict[str, Any]]:
        return [
            t for t in things if man["at"] and t["at"] and math.dist(man["at"], t["at"]) <= inches
        ]

    free = [
        p for p in wanted if not p["carrier"] and not view["horses"].get(p["on"], {}).get("rider")
    ]
    captives = [m for m in view["men"].values() if m["captive"] and m["side"] == man["side"]]
    handling = ["Dismount"] if near(free + captives, DISMOUNTS_WITHIN) else []
    for piece in near(free, board["rules"]["reach"]):
        handling += (
            ["Mount .*"] if piece["on"] else ["Sling .*", *(["Drag it to .*"] if errand else [])]
        )
    return [*deeds, *fight, "Stand up", *handling, *errand]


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
    return ["Drag it to a horse", "Drag it to the way out"] if beside else ["Go to the gold"]
