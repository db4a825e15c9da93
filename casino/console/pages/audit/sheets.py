"""Sheets of hands: the auditor's review, and the pit's import.

The server keeps no file. An import's page leaves it chosen while the preview is swapped in, and sends it again
with the preview's digest.
"""

import hashlib
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse

from casino.audit.models import Upload
from casino.audit.refusals import keep_refusal
from casino.audit.sheets import importing
from casino.audit.sheets.reviewing import ReviewOptions, review_sheet
from casino.audit.sheets.uploads import MAX_IMPORT_ROWS, MAX_REVIEW_ROWS, BadUpload, SheetFile, SheetResult
from casino.console.forms.base import ActionForm, FilterForm
from casino.console.forms.searching import TableField
from casino.console.site.actions import next_token, once
from casino.console.site.listing import listed, paged
from casino.console.site.routing import page
from casino.resources.sheets import UPLOADS, UploadFilters
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.rules import PRESETS
from tables.errors import Refused
from tables.models import RuleSet
from tables.values import codec

ROWS_SHOWN = 200
MOST_BYTES = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
TOO_LARGE = "A sheet may be 4 MiB at most. Split it between rounds, and send each part."


class SheetForm(ActionForm):
    file = forms.FileField(
        label="Sheet of hands",
        widget=forms.FileInput(attrs={"data-most-bytes": MOST_BYTES, "data-too-large": TOO_LARGE}),
        error_messages={"required": "Choose a file.", "empty": "That file is empty. Choose another."},
    )
    dates = forms.ChoiceField(
        required=False,
        choices=[("", "As the sheet shows"), ("dmy", "Day first: 14/11"), ("mdy", "Month first: 11/14")],
    )
    payouts = forms.ChoiceField(
        required=False, choices=[("", "Net: without the stake"), ("gross", "Gross: with the stake")]
    )
    bad_sheet: BadUpload | None = None

    def clean_file(self) -> SheetFile:
        file = self.cleaned_data["file"]
        if file.size > MOST_BYTES:
            raise forms.ValidationError(TOO_LARGE)
        return SheetFile(file.name, file.read())

    def attempt(
        self, request: HttpRequest, actor: Actor, work: Callable[[SheetFile], Upload]
    ) -> Upload | None:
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
        return {
            "shown": rows[:ROWS_SHOWN],
            "more": len(rows[ROWS_SHOWN:]),
            "count": len({each.row for each in rows}),
        }


def _rules() -> list[Any]:
    codes = RuleSet.objects.order_by("code").values_list("code", flat=True).distinct()
    return [
        ("", "The sheet's, or its table's"),
        ("The house's rule sets", [(f"ruleset:{code}", code) for code in codes]),
        ("Presets", [(f"preset:{name}", name) for name in PRESETS]),
    ]


class ReviewForm(SheetForm):
    table = TableField(required=False, help_text="For rows that name none.")
    rules = forms.ChoiceField(required=False, choices=_rules, help_text="For rounds that are not on record.")

    def options(self) -> ReviewOptions:
        source, _, name = self.cleaned_data["rules"].partition(":")
        return self.read(ReviewOptions, **({source: name} if name else {}))


class ImportForm(SheetForm):
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)


class EarlierSheets(FilterForm):
    kind = forms.ChoiceField(
        choices=[("", "Any"), ("review", "Review"), ("import", "Import"), ("dry_run", "Dry run")]
    )
    table = TableField()


@page("sheets", Right.AUDIT)
def sheets(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = ReviewForm(request.POST, request.FILES) if request.method == "POST" else ReviewForm()
    if upload := form.attempt(request, actor, lambda file: review_sheet(file, form.options(), by=actor)):
        return redirect("sheet", id=upload.id)
    context = listed(
        request,
        EarlierSheets(request.GET, auto_id="find_%s"),
        UploadFilters,
        lambda query: UPLOADS.matching(actor, query).defer("result"),
    )
    context |= {"title": "Sheets", "form": form, "once": next_token(request), "most_rows": MAX_REVIEW_ROWS}
    if form.bad_sheet and form.bad_sheet.result:
        context |= _beginning_of(form.bad_sheet.result)
    return render(request, "console/sheets/sheets.html", context, status=422 if form.is_bound else 200)


@page("sheets/<id:id>", Right.AUDIT)
def sheet(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    upload = UPLOADS.get(actor, id=id)
    result = codec.decode(upload.result, SheetResult)
    context = {
        "title": upload.name or "A sheet",
        "upload": upload,
        "result": result,
        "findings": paged(request, result.findings),
        "differences": paged(request, result.differences),
    }
    longer = max(("findings", "differences"), key=lambda name: len(getattr(result, name)))
    return render(request, "console/sheets/sheet.html", context | {"longer": context[longer]})


@page("shifts/<id:id>/import", Right.RUN_SHIFTS)
def import_sheet(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()

    def work(file: SheetFile) -> Upload:
        # Only what was previewed is imported. Another file, or another reading of it, gets a preview of its own.
        seen = form.cleaned_data["previewed"] == _seal(file, form)
        return importing.import_sheet(
            shift, file, form.read(importing.ImportOptions, dry_run=not seen), by=actor
        )

    context = {"title": f"Import a sheet at {shift.table.code}", "shift": shift, "most_rows": MAX_IMPORT_ROWS}
    if upload := form.attempt(request, actor, work):
        result = codec.decode(upload.result, SheetResult)
        if upload.kind == "import":
            rounds, findings = result.rounds, len(result.findings)
            messages.success(
                request,
                f"Imported {rounds:,} round{pluralize(rounds)}, with {findings:,} finding{pluralize(findings)}.",
            )
            then = reverse("shift", kwargs={"id": shift.id})
            return (
                HttpResponse(headers={"HX-Redirect": then})
                if "HX-Request" in request.headers
                else redirect(then)
            )
        context |= _beginning_of(result) | {"upload": upload, "seal": _seal(form.cleaned_data["file"], form)}
    status = 422 if form.is_bound and not upload else 200
    return render(
        request,
        "console/sheets/import.html",
        context | {"form": form, "once": next_token(request)},
        status=status,
    )


def _beginning_of(result: SheetResult) -> dict[str, Any]:
    """For a result that has no page of its own to list all of it."""
    return {
        "result": result,
        "findings": result.findings[:ROWS_SHOWN],
        "more_findings": len(result.findings[ROWS_SHOWN:]),
        "differences": result.differences[:ROWS_SHOWN],
        "more_differences": len(result.differences[ROWS_SHOWN:]),
    }


def _seal(file: SheetFile, form: SheetForm) -> str:
    return f"{hashlib.sha256(file.content).hexdigest()}{form.cleaned_data['dates']}{form.cleaned_data['payouts']}"
