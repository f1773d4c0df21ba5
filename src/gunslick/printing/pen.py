"""Drawing on a ReportLab canvas, with y downward as everywhere else in the project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gunslick.printing import fonts
from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import INK
from gunslick.printing.lettering import LEADING, Style, fitted

Points = Sequence[Sequence[float]]
TOP, MIDDLE = 0.0, 0.5
BASELINE = 0.96  # below the top of a line, in ems
ROUND, BUTT = 1, 0


class Stroke(NamedTuple):
    ink: str = INK
    width: float = 0.8
    dash: tuple[float, ...] = ()
    blunt: bool = False


LINE = Stroke()


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._stamps: set[str] = set()

    @contextmanager
    def placed(self, at: Spot, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """`turn` is in degrees, clockwise."""
        self.canvas.saveState()
        self.canvas.translate(*at)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, outline: Box | Points) -> Iterator[None]:
        self.canvas.saveState()
        path = self._through([corners(outline) if isinstance(outline, Box) else outline], True)
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    def stamp(self, name: str, box: Box, draw: Callable[[], None]) -> None:
        """What is drawn many times is stored once."""
        if name not in self._stamps:
            self._stamps.add(name)
            self._carve(name, box, draw)
        self.canvas.doForm(name)

    def later(self, name: str, box: Box, draw: Callable[[], None]) -> Callable[[], None]:
        """Keeps a place on this page. Call the result, once all is known, to fill it."""
        self.canvas.doForm(name)
        return lambda: self._carve(name, box, draw)

    def picture(self, picture: ImageReader, box: Box) -> None:
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, box.x, box.bottom)
        self.canvas.drawImage(picture, 0, 0, box.width, box.height)
        self.canvas.restoreState()

    def lines(self, lines: Iterable[Points], stroke: Stroke = LINE) -> None:
        if lines := list(lines):
            self._paint(self._through(lines, False), stroke, None)

    def polygon(
        self, points: Points, stroke: Stroke | None = LINE, fill: str | None = None
    ) -> None:
        self._paint(self._through([points], True), stroke, fill)

    def rect(
        self, box: Box, stroke: Stroke | None = LINE, fill: str | None = None, radius: float = 0
    ) -> None:
        path = self.canvas.beginPath()
        path.roundRect(*box, radius) if radius else path.rect(*box)
        self._paint(path, stroke, fill)

    def disc(
        self, at: Spot, radius: float, stroke: Stroke | None = LINE, fill: str | None = None
    ) -> None:
        path = self.canvas.beginPath()
        path.circle(*at, radius)
        self._paint(path, stroke, fill)

    def shape(self, outline: str, stroke: Stroke | None = LINE, fill: str | None = None) -> None:
        """`outline` is the data of an SVG path."""
        parsed, path = SvgPath(outline), self.canvas.beginPath()
        steps: list[tuple[Callable[..., None], int]]
        steps = [(path.moveTo, 2), (path.lineTo, 2), (path.curveTo, 6), (path.close, 0)]
        numbers = iter(parsed.points)
        for operator in parsed.operators:
            step, count = steps[int(operator)]
            step(*(next(numbers) for _ in range(count)))
        self._paint(path, stroke, fill)

    def write(self, text: str, box: Box, style: Style, down: float = MIDDLE) -> float:
        """Wrapped and shrunk until it fits. Returns the y at which it ends."""
        lines, style = fitted(text, style, box.width, box.height)
        step = style.size * LEADING
        top = box.y + (box.height - len(lines) * step) * down
        for number, line in enumerate(lines):
            self.line_of_type(line, (box.x + box.width * style.align, top + number * step), style)
        return top + len(lines) * step

    def line_of_type(self, line: str, top: Spot, style: Style) -> None:
        x, y = top[0] - style.width(line) * style.align, top[1] + style.size * BASELINE
        text = self.canvas.beginText()
        text.setTextTransform(style.narrow, 0, 0, -1, x, y)
        text.setFillColor(style.ink)
        for font, piece in fonts.runs(line, style.face):
            text.setFont(font, style.size)
            text.textOut(piece)
        self.canvas.drawText(text)

    def _carve(self, name: str, box: Box, draw: Callable[[], None]) -> None:
        self.canvas.beginForm(name, int(box.x) - 1, int(box.y) - 1, box.right + 1, box.bottom + 1)
        draw()
        self.canvas.endForm()

    def _through(self, lines: Iterable[Points], closed: bool) -> PDFPathObject:
        path = self.canvas.beginPath()
        for first, *rest in lines:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
        return path

    def _paint(self, path: PDFPathObject, stroke: Stroke | None, fill: str | None) -> None:
        canvas = self.canvas
        if stroke:
            canvas.setStrokeColor(stroke.ink)
            canvas.setLineWidth(stroke.width)
            canvas.setDash(list(stroke.dash))
            canvas.setLineCap(BUTT if stroke.blunt else ROUND)
            canvas.setLineJoin(ROUND)
        if fill:
            canvas.setFillColor(fill)
        canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))


def corners(box: Box) -> list[Spot]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
