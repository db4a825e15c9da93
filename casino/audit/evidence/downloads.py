"""Bundles, checkpoints and the public key as downloads, for the API and the console alike."""

from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO

from django.http import FileResponse, HttpResponse
from django.utils.http import content_disposition_header

from casino.audit.evidence.export import Exported, export_journal, export_round
from casino.audit.evidence.sealing import seal
from casino.audit.evidence.signer import Signer
from tables.journal.records import HOUSE, journal_name
from tables.models import Round, Table


def checkpoint_download(table: Table | None) -> HttpResponse:
    made = seal(Signer(), journal_name(table.code) if table else HOUSE)
    return _text(made.note, f"{table.code if table else HOUSE}-{made.checkpoint.size}.checkpoint")


def key_download(*, with_retired: bool) -> HttpResponse:
    """A file for `verify --key`. Only bundles from before a change of key need the retired ones."""
    signer = Signer()
    keys = (signer.public_key, *(signer.keys.retired if with_retired else ()))
    return _text("".join(f"{key}\n" for key in keys), "house.key")


def journal_download(table: Table | None) -> FileResponse:
    return _bundle(lambda file: export_journal(table, file), table.code if table else HOUSE)


def round_download(round_: Round) -> FileResponse:
    return _bundle(lambda file: export_round(round_, file), f"{round_.table.code}-round-{round_.number}")


def _text(content: str | bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(content, "text/plain; charset=utf-8", headers=headers)


def _bundle(export: Callable[[IO[bytes]], Exported], name: str) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    export(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.zip", content_type="application/zip")
