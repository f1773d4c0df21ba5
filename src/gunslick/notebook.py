"""A match as a notebook shows it: what a spectator sees."""

from base64 import b64encode
from html import escape
from importlib.util import find_spec
from io import BytesIO
from typing import Any

from gunslick import catalog
from gunslick.core.game import Game, Json


def as_html(game: Game[Any], view: Json, caption: str) -> str:
    """A picture needs the extra `agents`. Without it, the position is given in words."""
    words = escape("\n".join(catalog.terminal_adapter(game).position(view)))
    shown = f"<pre>{words}</pre>"
    if find_spec("pypdfium2"):
        from PIL import Image

        painter = catalog.encoder_type(game.name)(game).painter()
        Image.fromarray(painter.picture(view)).save(png := BytesIO(), "PNG")
        shown = (
            f'<img alt="{words}" src="data:image/png;base64,{b64encode(png.getvalue()).decode()}">'
        )
    return f"<figure>{shown}<figcaption>{escape(caption)}</figcaption></figure>"
