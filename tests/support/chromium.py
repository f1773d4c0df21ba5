"""Finds the Chromium that the browser tests drive, and installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys

# The headless shell opens a page in a fraction of the whole browser's time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FONTS = ("fonts-dejavu", "fonts-liberation")  # the tests of layout count on these
# The pages under test need no other host, so the browser should not look for one.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def installed() -> str | None:
    """The browser of $CHROMIUM or of the PATH. None stands for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def install() -> None:
    if debian_can_install():
        apt_install("chromium-headless-shell", *FONTS)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def apt_install(*packages: str) -> None:
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-qq", "-y", *packages],
        check=True,
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
    )


def debian_can_install() -> bool:
    """Debian's build brings its libraries along. Ubuntu's is a snap, which containers lack."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


if __name__ == "__main__" and not installed():
    install()
