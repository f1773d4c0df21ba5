"""Turns what a kit's pen draws into pixels. A point is a pixel."""

import io
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from gunslick.core.extras import needs_extra
from gunslick.printing import fonts
from gunslick.printing.box import Box
from gunslick.printing.pen import Pen

with needs_extra("agents", "A picture"):
    import pypdfium2

OPAQUE, CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


class Raster:
    """The background is drawn once, and each frame's pieces on a clear sheet over it."""

    def __init__(self, whole: Box, background: Callable[[Pen], None]) -> None:
        fonts.load()
        self._whole = whole
        self._background = self._drawn(background, OPAQUE)

    def frame(self, pieces: Callable[[Pen], None]) -> NDArray[np.uint8]:
        both = Image.alpha_composite(self._background, self._drawn(pieces, CLEAR))
        return np.array(both.convert("RGB"))

    def _drawn(self, draw: Callable[[Pen], None], paper: tuple[int, ...]) -> Image.Image:
        file, whole = io.BytesIO(), self._whole
        canvas = Canvas(file, (whole.width, whole.height), pageCompression=0)
        canvas.transform(1, 0, 0, -1, 0, whole.height)
        # PDFium, like the fonts, is for one thread at a time.
        with fonts.IN_USE:
            draw(Pen(canvas))
            canvas.showPage()
            canvas.save()
            with pypdfium2.PdfDocument(file.getvalue()) as document:
                picture: Image.Image = document[0].render(fill_color=paper).to_pil().convert("RGBA")
        return picture
