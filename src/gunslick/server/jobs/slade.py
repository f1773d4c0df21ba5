"""Jobs for Shotgun Slade alone."""

from collections.abc import Sequence
from typing import Any

from gunslick.core.game import Json
from gunslick.slade.game import Slade
from gunslick.slade.options import PRESETS, form_fields


def offer() -> Json:
    presets = {name: Slade({"rules": name}).options()["rules"] for name in PRESETS}
    return {"bots": Slade.bots, "presets": presets, "fields": form_fields()}


def kit(options: Json, paper: Any) -> tuple[bytes, Sequence[str]]:
    from gunslick.slade.adapters.kit import slade_kit

    made = slade_kit(Slade(options).rules, paper)
    return made.pdf, made.notes  # or the server would import ReportLab to unpickle it
