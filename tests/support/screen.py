"""A real browser at the table, worked as a person would: for tests, benchmarks and pictures."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, expect, sync_playwright

from tests.support import chromium

SIZES: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
PATIENCE_MS = 15_000
DOUBLE_TAP_SECONDS = 0.3  # the table takes a quicker second press for a slip

ON_SCREEN = """(drawing, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM());
    return [point.x, point.y];
}"""
KEEP_KEYS = """([id, keys]) => {
    const tables = JSON.parse(localStorage["gunslick:tables"] ?? "{}");
    localStorage["gunslick:tables"] = JSON.stringify({...tables, [id]: keys});
}"""


@contextmanager
def launched(*arguments: str) -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.installed(), args=[*chromium.QUIET, *arguments]
        )
        try:
            yield browser
        finally:
            browser.close()


class Screen:
    """One person's device, with a storage of its own. On a phone, every click is a tap."""

    def __init__(self, browser: Browser, url: str, size: str = "desktop", **settings: Any) -> None:
        self.url, self.touch = url, size == "phone"
        self.clicks = 0
        self._pressed_at = 0.0
        self.errors: list[str] = []
        self._disowned: list[str] = []
        self.context = browser.new_context(**SIZES[size])
        self.context.set_default_timeout(PATIENCE_MS)
        chosen = json.dumps(json.dumps({"speed": "instant", **settings}))
        self.context.add_init_script(
            f'try {{ localStorage["gunslick:settings"] ??= {chosen} }} catch {{}}'
        )
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error.stack)))
        self.page.on("console", self._overhear)
        self.headline = self.page.locator(".headline")
        self.choices = self.page.locator(".choices")
        self.refusal = self.page.locator(".desk > .problem")
        self.log = self.page.get_by_role("log", name="What happened")
        self.dialog = self.page.get_by_role("dialog").last
        self.page.goto(url)

    @property
    def table(self) -> str:
        return self.page.url.partition("#/table/")[2].partition("/")[0]

    def _overhear(self, said: Any) -> None:
        stale = any(table in said.location["url"] for table in self._disowned)
        if said.type == "error" and not stale:
            self.errors.append(said.text)

    def forget_the_person(self) -> None:
        """Requests to the open table may still be under way, and will now be refused."""
        self._disowned += re.findall(r"#/(?:table|replay)/(\w{16})", self.page.url)
        self.context.clear_cookies()

    def status(self) -> dict[str, Any]:
        """What the server tells a spectator of this table."""
        return self.ask(f"api/tables/{self.table}")

    def ask(self, path: str, data: Any = None) -> dict[str, Any]:
        """A GET, or with data a POST. It is sent again if the server closes an idle connection."""
        method = "GET" if data is None else "POST"
        answer = self.page.request.fetch(self.url + path, method=method, data=data, max_retries=2)
        return dict(answer.json())

    def sit_down(self, game: str, **wish: Any) -> None:
        """Open a table made through the HTTP interface, holding its seats for people."""
        made = self.ask("api/tables", {"game": game, **wish})
        assert "id" in made, made
        guests = {seat for seat, player in wish.get("seats", {}).items() if player == "guest"}
        tokens = {seat: token for seat, token in made["tokens"].items() if seat not in guests}
        keys = {"tokens": tokens, "host": made["host_token"], "since": 0}
        self.page.evaluate(KEEP_KEYS, [made["id"], keys])
        self.page.goto(f"{self.url}#/table/{made['id']}")
        expect(self.headline).to_be_visible()

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})

    def button(self, name: str | re.Pattern[str]) -> Locator:
        """In the dialog on top, if one is open."""
        place = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return place.get_by_role("button", name=name, exact=True)

    def press(self, target: str | re.Pattern[str] | Locator) -> None:
        control = target if isinstance(target, Locator) else self.button(target)
        self._click(control.tap if self.touch else control.click)

    def spot(self, at: Sequence[float]) -> tuple[float, float]:
        """Where a point of the board or the map lies on the screen."""
        drawing = self.page.locator(".stage .cross, .stage .map")
        drawing.scroll_into_view_if_needed()
        x, y = drawing.evaluate(ON_SCREEN, list(at))
        return x, y

    def pick(self, at: Sequence[float]) -> None:
        self._hit(*self.spot(at))

    def pick_drawn(self, figure: Locator) -> None:
        """Click where a part of the drawing is, whatever lies over it."""
        figure.scroll_into_view_if_needed()
        box = figure.bounding_box()
        assert box
        self._hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _hit(self, x: float, y: float) -> None:
        self._click(
            lambda: (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
        )

    def _click(self, click: Callable[[], None]) -> None:
        time.sleep(max(0, self._pressed_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        click()
        self.clicks += 1
        self._pressed_at = time.monotonic()
