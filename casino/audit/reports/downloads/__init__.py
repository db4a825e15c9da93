"""Turn a finished report into a CSV, xlsx or PDF file."""

import re
from tempfile import TemporaryFile
from typing import IO, Literal

from casino.audit.models import Report
from casino.audit.reports import kinds
from casino.audit.reports.documents import Document
from casino.audit.reports.downloads.as_csv import draw_csv
from casino.audit.reports.downloads.as_xlsx import draw_xlsx
from casino.audit.reports.downloads.cover import Cover
from tables.errors import WrongState
from tables.journal.locked_house import the_house
from tables.sheets import saving

DownloadFormat = Literal["csv", "xlsx", "pdf"]

MEDIA_TYPES = {**saving.MEDIA_TYPES, "pdf": "application/pdf"}


def download(report: Report, kind: DownloadFormat) -> IO[bytes]:
    """A temporary file, which the caller closes."""
    if report.status == Report.Status.FAILED:
        ended = "was cancelled" if report.cancelled_by else "failed"
        raise WrongState("report_not_ready", f"This report {ended}, so it has no file. Ask for it again.")
    if report.status != Report.Status.DONE:
        raise WrongState("report_not_ready", f"This report is {report.status}. Download it once it is done.")
    return draw(kinds.document_of(report), _cover(report), kind)


def draw(document: Document, cover: Cover, kind: DownloadFormat) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 (the caller closes it)
    if kind == "csv":
        draw_csv(file, document, cover)
    elif kind == "xlsx":
        draw_xlsx(file, document, cover)
    else:
        # Imported late, so that a process that only takes cards never loads the PDF library.
        from casino.audit.reports.downloads.as_pdf import draw_pdf

        draw_pdf(file, document, cover)
    file.seek(0)
    return file


def file_name(report: Report, kind: DownloadFormat) -> str:
    """Such as `master-game-BJ01-2026-03-01-to-2026-03-31.pdf`."""
    days = f"{report.from_day}" + ("" if report.to_day == report.from_day else f"-to-{report.to_day}")
    stem = "-".join([report.kind, *map(str, report.parameters.values()), days])
    return f"{re.sub('[^A-Za-z0-9]+', '-', stem)}.{kind}"


def _cover(report: Report) -> Cover:
    house = the_house()
    return Cover(
        house=house.name,
        currency=house.currency,
        zone=house.zone,
        from_day=report.from_day,
        to_day=report.to_day,
        table=report.table,
        requested_by="The daily schedule" if report.scheduled else report.requested_by,
        requested_at=report.requested_at,
        report=report.id,
    )
