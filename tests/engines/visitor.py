"""A person at any of the three browsers: real clicks and keys, and an eye for the layout."""

import json
import time
from pathlib import Path

from tests.support.screen import ON_SCREEN

PATIENCE_SECONDS = 90
BETWEEN_CLICKS_SECONDS = 0.5  # or the page takes the second for a slip

# The middle of a control, once nothing lies over it.
FIND = """(label) => {
    const place = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const control = [...place.querySelectorAll("button, a, summary, label")].find((each) =>
        each.getClientRects().length && !each.disabled &&
        (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(label));
    if (!control) return null;
    const aim = control.querySelector("input") ?? control;
    aim.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = aim.getBoundingClientRect();
    const at = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return aim.contains(document.elementFromPoint(...at)) ? at : null;
}"""
SPOT = f"""(at) => {{
    const drawing = document.querySelector(".stage .cross, .stage .map");
    drawing.scrollIntoView({{ block: "nearest" }});
    return ({ON_SCREEN})(drawing, at).map(Math.round);
}}"""
WATCH_FOR_ERRORS = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""
# WebKit's screenshot is of the last frame painted, which on a slow machine is seconds old.
PAINT_THRICE = """() => {
    window.painted = 0;
    const next = () => requestAnimationFrame(() => ++painted < 3 && next());
    next();
}"""
# Every drawing and picture counts as a main part: their sizes are where engines differ most.
PARTS = """svg:not(svg svg), img, dialog[open], .bar, .stage, .panel, .desk, .strip, .player, .man,
    .journal, .poster, .my-games, .dock, .opening, [role=tabpanel]"""
BOXES = """(selector) => {
    for (const part of [document.documentElement, ...document.querySelectorAll("*")]) {
        if (part.scrollTop) part.scrollTop = 0;
    }
    const counts = {};
    const place = [...document.querySelectorAll("dialog[open]")].at(-1);
    const parts = [...document.querySelectorAll(selector)].filter((part) =>
        part.getClientRects().length && (place?.contains(part) ?? true));
    const boxes = parts.map((part) => {
        const named = part.closest("[class]");
        const name = `${part.localName} ${named === part ? "" : "in "}.${named?.classList[0]}`;
        const { x, y, width, height } = part.getBoundingClientRect();
        counts[name] = (counts[name] ?? 0) + 1;
        return [`${name} ${counts[name]}`, [x, y, width, height].map(Math.round)];
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { ...Object.fromEntries(boxes), page: [0, 0, scrollWidth, scrollHeight] };
}"""


class Visitor:
    def __init__(self, driver, url: str, size: dict[str, int], album: Path) -> None:
        self.driver, self.url, self.album = driver, url, album
        self.seen: dict[str, dict[str, list[int]]] = {}
        self._clicked_at = 0.0
        driver.visit(url)
        driver.resize(**size)
        self.until(f"() => innerWidth === {size['width']} && innerHeight === {size['height']}")
        self.call("""() => { localStorage["gunslick:settings"] = '{"speed": "instant"}' }""")
        self.call(WATCH_FOR_ERRORS)

    def call(self, function, *arguments):
        return self.driver.run(f"({function})(...{json.dumps(arguments)})")

    def until(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.call(function, *arguments)):
            if time.monotonic() > deadline:
                (self.album / "stuck.png").write_bytes(self.driver.picture())
                page = self.call("() => [window.faults, document.body.innerText]")
                raise AssertionError(f"Waited in vain for {arguments or function}: {page}")
            time.sleep(0.1)
        return found

    def go(self, fragment):
        self.call("(fragment) => { location.hash = fragment }", fragment)

    def sees(self, selector, words=""):
        found = "(all, words) => [...document.querySelectorAll(all)].some((part) => "
        self.until(found + "part.textContent.includes(words))", selector, words)

    def press(self, *labels):
        for label in labels:
            self._click(FIND, label)

    def pick(self, *spots):
        for spot in spots:
            self._click(SPOT, spot)

    def fill(self, label, text):
        self.press(label)
        self.call("() => document.activeElement.select()")
        self.driver.type(text)

    def look(self, screen):
        """Note the boxes of the main parts once they stand still, and take a picture."""
        before = None
        while (boxes := self.call(BOXES, PARTS)) != before:
            before = boxes
            time.sleep(0.3)
        self.seen[screen] = boxes
        self.call(PAINT_THRICE)
        self.until("() => window.painted === 3")
        (self.album / f"{screen}.png").write_bytes(self.driver.picture())
        assert self.call("() => window.faults") == []

    def _click(self, finder, what):
        time.sleep(max(0, self._clicked_at + BETWEEN_CLICKS_SECONDS - time.monotonic()))
        self.driver.click(*self.until(finder, what))
        self._clicked_at = time.monotonic()
