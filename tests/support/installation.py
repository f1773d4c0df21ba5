"""Gunslick as a user has it: built, installed outside the checkout, and tried out."""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, expect

from tests.support import gunhand
from tests.support.screen import Screen
from tests.support.serving import Server

ROOT = Path(__file__).parents[2]
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
# They would lead back to the checkout, or to the folders of whoever runs this.
NOT_INHERITED = ("PYTHON", "XDG_", "MPL", "VIRTUAL_ENV")


def build(folder: Path, source: Path = ROOT) -> tuple[Path, Path]:
    """The source archive, and the wheel that is made from it."""
    command = [sys.executable, "-m", "hatchling", "build", "--directory", str(folder), "--target"]
    subprocess.run([*command, "sdist"], cwd=source, check=True, capture_output=True)
    [archive] = folder.glob("*.tar.gz")
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    unpacked = folder / archive.name.removesuffix(".tar.gz")
    subprocess.run([*command, "wheel"], cwd=unpacked, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    return archive, wheel


class Installation:
    """A new virtual environment, with a home and a working folder beside it."""

    def __init__(self, folder: Path, python: str = sys.executable) -> None:
        self.venv, self.home, self.work = folder / "venv", folder / "home", folder / "work"
        for made in (self.home, self.work):
            made.mkdir(parents=True)
        subprocess.run([python, "-m", "venv", "--without-pip", self.venv], check=True)
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        self.env["HOME"] = str(self.home)
        self.settings: dict[str, Any] = {"cwd": self.work, "env": self.env}

    def install(self, *what: str | Path) -> None:
        pip = [sys.executable, "-I", "-m", "pip", "--python", self.venv]
        _output([*pip, "install", "--no-compile", *what], cwd=self.work)

    def run(self, program: str, *arguments: str) -> str:
        return _output([self.venv / PROGRAMS / program, *arguments], **self.settings)

    def json(self, line: str) -> Any:
        return json.loads(self.run("gunslick", *line.split(), "--json"))

    def server(self) -> Server:
        server = Server(self.work)
        server.command[0] = str(self.venv / PROGRAMS / "python")
        server.settings = self.settings
        return server


def _output(command: list[Any], **settings: Any) -> str:
    ended = subprocess.run(command, capture_output=True, encoding="utf-8", **settings)
    assert ended.returncode == 0, ended.stderr
    return str(ended.stdout)


def check_origin(installation: Installation) -> None:
    found = installation.run("python", "-c", "import gunslick; print(gunslick.__file__)")
    assert Path(found.strip()).resolve().is_relative_to(installation.venv.resolve()), found
    assert installation.run("gunslick", "--version").startswith("gunslick ")


def check_study(installation: Installation, arguments: str) -> None:
    result = installation.json(f"simulate {arguments} --games 20 --workers 1")
    assert sum(result["wins"].values()) + result["draws"] == result["games"] == 20, result


def check_table(installation: Installation, browser: Browser, clicks: int = sys.maxsize) -> None:
    """Reads each game's rules, and plays it to its end or for so many clicks."""
    with installation.server() as server:
        screen = Screen(browser, server.url)
        for title, words in (("Shotgun Slade", "Milton Bradley"), ("Showdown", "Horse Card")):
            poster = screen.page.get_by_role("region", name=title)
            screen.press(poster.get_by_role("button", name="Rules"))
            expect(screen.dialog).to_contain_text(words)
            screen.page.keyboard.press("Escape")
        short = {"players": 2, "rules": {"marbles": 1, "track": 24}}
        screen.sit_down("slade", options=short, seats={"green": "deputy"})
        _play(screen, _spin_or_move, clicks)
        screen.sit_down("showdown", seats={"doud": "deputy", "law": "deputy"})
        _play(screen, gunhand.answer, clicks)
        for page in ("docs", f"api/tables/{screen.table}/gazette"):
            assert screen.page.request.get(server.url + page, max_retries=2).ok, page
        screen.context.close()
    assert screen.errors == []
    assert not (log := server.log.read_text(encoding="utf-8")), log


def _play(screen: Screen, answer: Callable[[Screen], None], clicks: int) -> None:
    before, asking = screen.status()["version"], screen.page.locator(".desk.asking")
    for _ in range(clicks):
        asking.wait_for()
        if screen.button("Rematch").is_visible():
            break
        answer(screen)
    asking.wait_for()
    assert screen.status()["version"] > before


def _spin_or_move(screen: Screen) -> None:
    spins = "your spin" in screen.headline.inner_text()
    screen.pick_drawn(screen.page.locator(".spinner .pin" if spins else ".glow").first)
