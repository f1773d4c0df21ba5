"""The Gunslick Gazette: a game's story, as one page to save or print."""

from html import escape
from typing import Any

from gunslick.core.timeline import Timeline


def page(timeline: Timeline[Any]) -> str:
    lines = (event["text"] for events in timeline.told(None) for event in events)
    return "".join(f"<p>{escape(line)}</p>" for line in lines if line)
