"""A user's own bot, named as `module:name`. Such a name must never come from the web."""

import importlib
import sys
import traceback
from pathlib import Path
from typing import NamedTuple

from gunslick.core.errors import GunslickError
from gunslick.core.match import Bot
from gunslick.core.wording import quoted


class OwnBot(NamedTuple):
    code: str  # module:function
    game: str | None  # the only one that it plays, if it is a policy


def load_bot(name: str) -> Bot:
    """A file below the current folder may stand for its module: `bots/hasty.py:choose`."""
    file, _, function = name.rpartition(":")
    path = Path(file.removesuffix(".py"))
    if path.anchor or ".." in path.parts:
        raise GunslickError(
            f"{quoted(name)} should lie below the current folder, and start from it"
        )
    # An installed command, unlike `python`, does not look in the current folder by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        bot: Bot = getattr(importlib.import_module(".".join(path.parts)), function)
    except (Exception, SystemExit) as error:  # whatever the user's module does wrong
        cause = f"{type(error).__name__}: {error}"
        raise GunslickError(f"{quoted(name)} cannot be loaded ({cause})") from None
    if not callable(bot):
        raise GunslickError(f"{quoted(name)} is not a function bot(view, legal, rng)")
    return bot


def raised(error: BaseException) -> str:
    """What a bot raised, and where if it got as far as running."""
    _caller, *frames = traceback.extract_tb(error.__traceback__)
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"raised {type(error).__name__}: {error}{place}"
