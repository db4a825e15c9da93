"""Pages that fill from the top. They are drawn last, once it is known how many there are."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from casino.audit.reports.downloads.cover import INK
from casino.audit.reports.downloads.lettering import REGULAR, printable, runs, width, wrap

MARGIN, TOP, FOOT = 36, 54, 48
LEADING = 1.25

_colour = cache(HexColor)


class Text(NamedTuple):
    x: float
    baseline: float
    line: str
    font: str
    size: float
    colour: str


class Box(NamedTuple):
    x: float
    top: float
    width: float
    height: float
    colour: str


@dataclass
class Page:
    """Places are in points from the top left corner."""

    texts: list[Text] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)

    def write(
        self,
        x: float,
        top: float,
        line: str,
        size: float,
        font: str = REGULAR,
        colour: str = INK,
        *,
        right: bool = False,
    ) -> None:
        if line:
            start = x - width(line, font, size) if right else x
            self.texts.append(Text(start, top + size * 0.92, line, font, size, colour))

    def fill(self, x: float, top: float, across: float, down: float, colour: str) -> None:
        self.boxes.append(Box(x, top, across, down, colour))


class Pages:
    def __init__(self, paper: tuple[float, float]) -> None:
        self.width, self.height = paper
        self.room, self.right = self.width - 2 * MARGIN, self.width - MARGIN
        self.all = [Page()]
        self.y: float = MARGIN

    @property
    def page(self) -> Page:
        return self.all[-1]

    @property
    def left_over(self) -> float:
        return self.height - FOOT - self.y

    def turn(self) -> None:
        self.all.append(Page())
        self.y = TOP

    def keep_together(self, height: float) -> None:
        if height > self.left_over and self.y > TOP:
            self.turn()

    def paragraph(
        self, text: str, size: float, font: str = REGULAR, colour: str = INK, room: float | None = None
    ) -> None:
        for line in wrap(printable(text), font, size, room or self.room):
            self.keep_together(size * LEADING)
            self.page.write(MARGIN, self.y, line, size, font, colour)
            self.y += size * LEADING

    def draw(self, canvas: Canvas) -> None:
        for number, page in enumerate(self.all):
            for index, title in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(title, f"{number}.{index}")
            for box in page.boxes:
                canvas.setFillColor(_colour(box.colour))
                canvas.rect(box.x, self.height - box.top, box.width, -box.height, stroke=0, fill=1)
            self._draw_texts(canvas, page)
            canvas.showPage()

    def _draw_texts(self, canvas: Canvas, page: Page) -> None:
        pen, held, colour = canvas.beginText(), None, None
        for text in page.texts:
            pen.setTextOrigin(text.x, self.height - text.baseline)
            if text.colour != colour:
                pen.setFillColor(_colour(colour := text.colour))
            for font, letters in runs(text.line, text.font):
                if (font, text.size) != held:
                    pen.setFont(*(held := (font, text.size)))
                pen.textOut(letters)
        canvas.drawText(pen)
