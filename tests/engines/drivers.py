"""Chromium, Firefox and WebKit behind the few commands that all three drivers have."""

import json
import os
import re
import subprocess
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.support import programs
from tests.support.screen import launched

# The pages under test need no other host: Firefox looks up no names, and has no errands of its own.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}
# As on a phone, and in the other two, scroll bars take no room from the page.
THIN_BARS = {"ui.useOverlayScrollbars": 1}
# Without this, the toolbar of WebKit's own browser keeps its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px; }"


class Driver(Protocol):
    def resize(self, width: int, height: int) -> None: ...
    def visit(self, url: str) -> None: ...
    def run(self, expression: str) -> Any: ...
    def click(self, x: int, y: int) -> None: ...
    def type(self, text: str) -> None: ...
    def picture(self) -> bytes: ...


class Chromium:
    def __init__(self, page) -> None:
        self.page = page
        self.visit, self.run, self.picture = page.goto, page.evaluate, page.screenshot
        self.click, self.type = page.mouse.click, page.keyboard.type

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})


class Firefox:
    """By WebDriver BiDi, which it speaks itself: Debian has no geckodriver."""

    def __init__(self, socket) -> None:
        self.socket, self.numbers = socket, count()
        self._send("session.new", capabilities={})
        self.tab = self._send("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.tab, viewport=size)

    def visit(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._send("script.evaluate", target={"context": self.tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, text):
        strokes = [(kind, key) for key in text for kind in ("keyDown", "keyUp")]
        self._perform("key", [{"type": kind, "value": key} for kind, key in strokes])

    def picture(self):
        return b64decode(self._send("browsingContext.captureScreenshot", context=self.tab)["data"])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self.tab, actions=[source])

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    def __init__(self, session) -> None:
        self.session = session
        self.visit, self.picture = session.get, session.get_screenshot_as_png

    def resize(self, width, height):
        toolbar = self.session.get_window_size()["height"] - self.run("innerHeight")
        self.session.set_window_size(width, height + toolbar)

    def run(self, expression):
        return self.session.execute_script(f"return {expression}")

    def click(self, x, y):
        actions = ActionBuilder(self.session, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        webdriver.ActionChains(self.session).send_keys(text).perform()


@contextmanager
def chromium(_folder: Path) -> Iterator[Driver]:
    with launched() as browser:
        yield Chromium(browser.new_page())


@contextmanager
def firefox(folder: Path) -> Iterator[Driver]:
    wishes = QUIET_FIREFOX | THIN_BARS
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(wishes[key])});\n" for key in wishes]
    (folder / "user.js").write_text("".join(lines))
    command = [programs.path_of("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
    with _running([*command, "--remote-debugging-port=0"], folder) as output:
        address = next(found[0] for line in output if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder: Path) -> Iterator[Driver]:
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    xvfb = [programs.path_of("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with _running([*xvfb, "-nolisten", "tcp"], folder) as output:
        display = next(line.strip() for line in output if line.strip().isdigit())
        surroundings = _home_in(folder) | {"DISPLAY": f":{display}"}
        service = webdriver.WebKitGTKService(programs.path_of("WebKitWebDriver"), env=surroundings)
        with webdriver.WebKitGTK(service=service) as session:
            yield WebKit(session)


def _home_in(folder):
    return {**os.environ, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}


@contextmanager
def _running(command, folder):
    """Yields its output."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=_home_in(folder), **pipes) as process:
        try:
            yield process.stdout
        finally:
            process.terminate()
