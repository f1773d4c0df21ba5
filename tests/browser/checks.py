"""What must hold on every screen, and ways to see what passes too quickly for a locator."""

import re
from pathlib import Path

from playwright.sync_api import expect

ZOE = "<b>Zoë</b>"
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const serious = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
    const least = matchMedia("(pointer: coarse)").matches ? 44 : 32;
    const small = [...document.querySelectorAll("a, button, input, select, summary")]
        .filter((control) => control.checkVisibility())
        .filter((control) => {
            const { width, height } = (control.closest(".tick") ?? control).getBoundingClientRect();
            return Math.min(width, height) < least - 0.1;
        })
        .map((control) => `under ${least} px: ${control.outerHTML.slice(0, 120)}`);
    const wide = [document.documentElement, ...document.querySelectorAll("dialog[open]")]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => `scrolls sideways: ${part.tagName}`);
    const markup = [...document.querySelectorAll("b")]
        .filter((bold) => bold.textContent.includes("Zoë"))
        .map(() => "a name became markup");
    return [...serious, ...small, ...wide, ...markup];
}"""

WATCH = """([selector, attribute]) => {
    window.seen = [];
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(() => {
        for (const part of document.querySelectorAll(selector)) {
            const value = attribute ? part.getAttribute(attribute) : part.textContent;
            if (!window.seen.includes(value)) window.seen.push(value);
        }
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def assert_fit_for_all(screen):
    """Nothing serious for axe, room for a finger, nothing off the edge, and names as text."""
    if not screen.page.evaluate("'axe' in window"):
        screen.page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = screen.page.evaluate(FAULTS)
    assert not faults, "\n".join(faults)


def assert_in_view(screen, part):
    """All of it, without scrolling, and not cut off by the edge of the map."""
    expect(part).to_be_in_viewport(ratio=0.99)
    assert screen.page.evaluate("scrollY") == 0


def watch(screen, selector, attribute=None):
    """Returns a function that lists each text, or each value of an attribute, seen from now on."""
    screen.page.evaluate(WATCH, [selector, attribute])
    return lambda: screen.page.evaluate("window.seen")


def expect_refused(screen, *statuses):
    """The browser logs each refused request as an error. These were asked for."""
    screen.page.evaluate("0")  # lets the console catch up
    asked_for = [e for e in screen.errors if any(f"status of {code}" in e for code in statuses)]
    assert asked_for
    screen.errors[:] = [error for error in screen.errors if error not in asked_for]


def forget_lost_connections(screen):
    lost = re.compile("WebSocket|net::ERR|status of 502")
    screen.errors[:] = [error for error in screen.errors if not lost.search(error)]


def downloaded(screen, label):
    with screen.page.expect_download() as download:
        screen.press(label)
    return Path(download.value.path())
