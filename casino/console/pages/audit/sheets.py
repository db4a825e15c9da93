"""Sheets of hands: the auditor's review, and the pit's import."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse

from casino.audit.models import Upload
from casino.audit.sheets import importing
from casino.audit.sheets.reviewing import ReviewOptions, review_sheet
from casino.audit.sheets.uploads import MAX_IMPORT_ROWS, MAX_REVIEW_ROWS, SheetFile, SheetResult
from casino.console.forms.base import FilterForm
from casino.console.forms.searching import TableField
from casino.console.site.actions import next_token
from casino.console.site.listing import listed, paged
from casino.console.site.routing import page
from casino.console.site.uploads import ROWS_SHOWN, SheetField, UploadForm, dates_field, go_on_to
from casino.resources.sheets import UPLOADS, UploadFilters
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.rules import PRESETS
from tables.models import RuleSet
from tables.values import codec


class SheetForm(UploadForm):
    file = SheetField("Sheet of hands", split="Split it between rounds, and send each part.")
    dates = dates_field()
    payouts = forms.ChoiceField(
        required=False, choices=[("", "Net: without the stake"), ("gross", "Gross: with the stake")]
    )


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
        options = form.read(importing.ImportOptions, dry_run=not form.was_previewed())
        return importing.import_sheet(shift, file, options, by=actor)

    context = {"title": f"Import a sheet at {shift.table.code}", "shift": shift, "most_rows": MAX_IMPORT_ROWS}
    if upload := form.attempt(request, actor, work):
        result = codec.decode(upload.result, SheetResult)
        if upload.kind == "import":
            rounds, findings = result.rounds, len(result.findings)
            messages.success(
                request,
                f"Imported {rounds:,} round{pluralize(rounds)}, with {findings:,} finding{pluralize(findings)}.",
            )
            return go_on_to(request, reverse("shift", kwargs={"id": shift.id}))
        context |= _beginning_of(result) | {"upload": upload, "seal": form.seal()}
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
