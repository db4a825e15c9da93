"""The pages of a PDF: their margins, numbers and bookmarks, and the heading that a long table repeats."""

from collections.abc import Callable, Sequence
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate
from reportlab.platypus.doctemplate import ActionFlowable

from casino.audit.reports.downloads.cover import MUTED
from casino.audit.reports.downloads.pdf_text import REGULAR

# In points. The first page has no running head, so it starts at the margin.
MARGIN, TOP, FOOT = 36, 54, 48
FOOTER_BASELINE = 29

# Spelling compressed pages out in ASCII only makes the file larger and slower to write.
rl_config.useA85 = 0


class Pages(BaseDocTemplate):
    """`draw_margins` is called for each page. `about` is the PDF's own title, author and so on."""

    def __init__(
        self,
        file: IO[bytes],
        paper: tuple[float, float],
        draw_margins: Callable[[Canvas, "Pages"], None],
        **about: Any,
    ) -> None:
        self.room, self.right = paper[0] - 2 * MARGIN, paper[0] - MARGIN
        self.repeated: Sequence[Flowable] = ()
        first, later = (
            Frame(MARGIN, FOOT, self.room, paper[1] - FOOT - top, 0, 0, 0, 0) for top in (MARGIN, TOP)
        )
        templates = [
            PageTemplate("first", [first], draw_margins, autoNextPageTemplate="later"),
            PageTemplate("later", [later], draw_margins),
        ]
        super().__init__(file, pagesize=paper, pageTemplates=templates, pageCompression=1, **about)

    def fill(self, story: list[Flowable]) -> None:
        self.build(story, canvasmaker=_NumberedCanvas)

    def handle_frameBegin(self, *args: Any, **kwargs: Any) -> None:
        super().handle_frameBegin(*args, **kwargs)
        for each in self.repeated:
            self.frame.add(each, self.canv)


class RepeatOnNewPages(ActionFlowable):
    """From here on, each new page starts with these. Give none to stop."""

    def __init__(self, *repeated: Flowable) -> None:
        super().__init__()
        self.repeated = repeated

    def apply(self, doc: Any) -> None:
        doc.repeated = self.repeated


class Bookmark(ActionFlowable):
    """An entry in the PDF's outline, for the current page."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title

    def apply(self, doc: Any) -> None:
        key = f"section{doc.seq.next('section')}"
        doc.canv.bookmarkPage(key)
        doc.canv.addOutlineEntry(self.title, key)


class _NumberedCanvas(Canvas):
    """Each page refers to its "Page N of M" as a PDF form, which is written once M is known."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.right = kwargs["pagesize"][0] - MARGIN

    def showPage(self) -> None:
        self.doForm(f"number{self.getPageNumber()}")
        super().showPage()

    def save(self) -> None:
        count = self.getPageNumber() - 1
        for number in range(1, count + 1):
            self.beginForm(f"number{number}")
            self.setFont(REGULAR, 7.5)
            self.setFillColor(MUTED)
            self.drawRightString(self.right, FOOTER_BASELINE, f"Page {number} of {count}")
            self.endForm()
        super().save()
