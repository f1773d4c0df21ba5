"""The programs that the slow tests drive. As root on Debian it installs them, or else says how."""

import shutil
import sys

from tests.support import chromium

PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "nginx": "nginx-light",
}


def find(program: str) -> str | None:
    """Debian keeps nginx in a folder that only root has on the PATH."""
    return shutil.which(program) or shutil.which(program, path="/usr/sbin")


def path_of(program: str) -> str:
    if path := find(program):
        return path
    raise FileNotFoundError(_advice([program]))


def _advice(programs: list[str]) -> str:
    packages = " ".join(PACKAGES[program] for program in programs)
    return (
        f"The slow tests need {', '.join(programs)} on the PATH. "
        f"On Debian: sudo apt-get install {packages}"
    )


if __name__ == "__main__" and (missing := [name for name in PACKAGES if not find(name)]):
    if not chromium.debian_can_install():
        sys.exit(_advice(missing))
    chromium.apt_install(*(PACKAGES[program] for program in missing), *chromium.FONTS)
