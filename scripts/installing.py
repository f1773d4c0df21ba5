"""Installs Gunslick and its dependencies in each usual way, and tries it: `make test-installs`."""

import argparse
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from tests.support.installation import (
    ROOT,
    Installation,
    build,
    check_origin,
    check_study,
    check_table,
)
from tests.support.screen import launched

WAYS = ("wheel", "archive", "git", "read-only")
NOBODY = 65534
WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
TRY_TO_WRITE = """
import pathlib, sys
for folder in sys.argv[1:]:
    try:
        pathlib.Path(folder, "proof").touch()
    except PermissionError:
        continue
    sys.exit(f"{folder} can be written to, so this check would prove nothing")
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], help="interpreters")
    parser.add_argument("--ways", nargs="+", default=WAYS, choices=WAYS)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, launched() as browser:
        folder = Path(name)
        folder.chmod(0o755)
        archive, wheel = build(folder / "built")
        sources = {"archive": archive, "git": f"git+{ROOT.as_uri()}"}
        for number, python in enumerate(asked.python):
            for way in asked.ways:
                installation = Installation(folder / f"{way}-{number}", python)
                installation.install(sources.get(way, wheel))
                if way == "read-only":
                    with sealed(installation):
                        try_out(installation, browser)
                else:
                    installation.env.setdefault("GUNSLICK_CACHE", str(folder / "cache"))
                    try_out(installation, browser)
                version = installation.run("python", "--version").strip()
                print(f"{version}, {way}: passed", flush=True)


def try_out(installation: Installation, browser: Browser) -> None:
    check_origin(installation)
    check_table(installation, browser)
    check_study(installation, "slade --seats marshal,deputy --html study.html")
    check_study(installation, "showdown --save game.json")
    assert installation.json("replay game.json")["to_act"] is None
    assert installation.json("scenario print copper-junction --no-tiles --out kit.pdf")["pages"]


@contextmanager
def sealed(installation: Installation) -> Iterator[None]:
    """Only the working folder can be written to: no installation, no home and so no cache."""
    folders = (installation.venv, installation.home)
    paths = [path for folder in folders for path in (folder, *folder.rglob("*"))]
    modes = {path: path.stat().st_mode for path in paths if not path.is_symlink()}
    for path, mode in modes.items():
        path.chmod(mode & ~WRITE)
    installation.env.pop("GUNSLICK_CACHE", None)
    if os.geteuid() == 0:  # root writes anywhere
        os.chown(installation.work, NOBODY, NOBODY)
        installation.settings |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    try:
        try:
            installation.run("python", "-c", TRY_TO_WRITE, *map(str, folders))
        except PermissionError:
            sys.exit("An unprivileged user cannot run this Python: name another with --python")
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


if __name__ == "__main__":
    main()
