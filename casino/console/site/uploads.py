"""Serving a form that uploads a sheet.

The server keeps no file. An import's page leaves it chosen while the preview is swapped in, and sends it again
with the preview's seal.
"""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.conf import settings
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casino.audit.refusals import keep_refusal
from casino.audit.sheets.uploads import BadUpload, SheetFile
from casino.console.forms.base import ActionForm
from casino.console.site.actions import once
from tables.actors import Actor
from tables.errors import Refused
from tables.values import codec

M = TypeVar("M", bound=Model)

ROWS_SHOWN = 200
MOST_BYTES = settings.DATA_UPLOAD_MAX_MEMORY_SIZE


class SheetField(forms.FileField):
    def __init__(self, label: str, *, split: str) -> None:
        """`split` says what to do with a file that is too large."""
        self._too_large = f"A sheet may be 4 MiB at most. {split}"
        super().__init__(
            label=label,
            widget=forms.FileInput(attrs={"data-most-bytes": MOST_BYTES, "data-too-large": self._too_large}),
            error_messages={"required": "Choose a file.", "empty": "That file is empty. Choose another."},
        )

    def clean(self, data: Any, initial: Any = None) -> SheetFile:
        file = super().clean(data, initial)
        if file.size > MOST_BYTES:
            raise forms.ValidationError(self._too_large)
        return SheetFile(file.name, file.read())


def dates_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        required=False,
        choices=[("", "As the sheet shows"), ("dmy", "Day first: 14/11"), ("mdy", "Month first: 11/14")],
    )


class UploadForm(ActionForm):
    """Its `file` is a `SheetField`. An import's has `previewed` too, for the seal."""

    bad_sheet: BadUpload | None = None
    # None for all of them.
    bad_rows_shown: int | None = ROWS_SHOWN

    def attempt(self, request: HttpRequest, actor: Actor, work: Callable[[SheetFile], M]) -> M | None:
        """Work on the file once, or note why not."""
        if not self.is_valid():
            return None
        file = self.cleaned_data["file"]
        options = {name: value for name, value in self.cleaned_data.items() if name != "file"}
        asked = codec.encode(
            {"file": file.name, "sha256": hashlib.sha256(file.content).hexdigest(), **options}
        )
        try:
            return once(request, actor, lambda: work(file), asked)
        except Refused as refusal:
            keep_refusal(refusal, by=actor, request=f"POST {request.path}", body=asked, path={})
            if isinstance(refusal, BadUpload):
                self.bad_sheet = refusal
            else:
                self.show(refusal)
            return None

    def bad_rows(self) -> dict[str, Any]:
        rows = self.bad_sheet.rows if self.bad_sheet else []
        shown = rows[: self.bad_rows_shown]
        return {"shown": shown, "more": len(rows) - len(shown), "count": len({each.row for each in rows})}

    def seal(self) -> str:
        options = (
            str(value) for name, value in self.cleaned_data.items() if name not in ("file", "previewed")
        )
        return hashlib.sha256(self.cleaned_data["file"].content).hexdigest() + "".join(options)

    def was_previewed(self) -> bool:
        """Only what was previewed is imported. Another file, or another reading of it, gets a preview of its own."""
        return bool(self.cleaned_data["previewed"] == self.seal())


def go_on_to(request: HttpRequest, address: str) -> HttpResponse:
    return (
        HttpResponse(headers={"HX-Redirect": address})
        if "HX-Request" in request.headers
        else redirect(address)
    )
