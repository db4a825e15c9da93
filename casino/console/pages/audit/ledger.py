"""Reading the ledger: accounts, statements, entries and the trial balance."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from uuid import UUID

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.audit.reports.kinds.statement import statement_of
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField
from casino.console.forms.searching import AccountField, TableField
from casino.console.forms.spans import SpanForm
from casino.console.site.listing import listed, paged
from casino.console.site.routing import page
from casino.console.subjects import subjects
from casino.resources.ledger import ENTRIES, LEDGER_ACCOUNTS, EntryFilters, LedgerAccountFilters
from casino.staff.rights import Right
from ledger import reading
from ledger.models import Account, Asset, Entry, Transfer
from ledger.snapshot import snapshot
from tables.accounting import chart
from tables.accounting.chart import family_of
from tables.accounting.chip_position import chip_position
from tables.accounting.parties import party_in_words
from tables.actors import Actor
from tables.models import Round, Shift

USUAL_DAYS = 7

# By the part of an account's code before its table.
HOLDS = {
    "issued": "Chips put into service, below zero",
    "cage": "Chips in the cage",
    "tray": "Chips in the tray",
    "players": "Chips that patrons took, less those they gave back",
    "banker": "Chips that player-bankers won, less those they lost",
    "over_short": "Chips missing from the tray; below zero, over",
    "patrons_cash": "Cash paid to patrons, less cash taken from them",
    "cage_cash": "Cash in the cage",
    "drop": "Cash in the drop box, not yet counted",
    "drop_over_short": "Cash missing from the drop; below zero, over",
    "patrons_credit": "Credit that patrons have not repaid, below zero",
    "cage_markers": "Markers held by the cage",
    "markers": "Markers in the pit",
    "written_off": "Markers written off",
    "patrons_checks": "Checks that patrons gave for markers, below zero",
    "cage_checks": "Checks that the cage took for markers",
}


class AccountsForm(FilterForm):
    table = TableField()
    prefix = forms.CharField(  # type: ignore[assignment]  # Django takes fields off the class.
        label="Account begins with", widget=forms.TextInput(attrs={"placeholder": "tray:"})
    )
    asset = forms.ChoiceField(choices=[("", "Any"), *Asset.choices])

    def clean_prefix(self) -> str:
        return "".join(self.cleaned_data["prefix"].split())


class EntriesForm(FilterForm):
    account = AccountField(widget=forms.TextInput(attrs={"placeholder": "tray:BJ01"}))
    from_day = DayField(label="From gaming day")
    to_day = DayField(label="To")
    kind = forms.CharField(widget=forms.HiddenInput)
    shift = forms.CharField(widget=forms.HiddenInput)
    round = forms.CharField(widget=forms.HiddenInput)


@page("ledger", Right.AUDIT)
def ledger(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = AccountsForm(request.GET)
    # Each table has seven accounts, which would bury the house's.
    unfiltered = not any(request.GET.get(name) for name in ("table", "prefix", "asset"))

    def find(query: LedgerAccountFilters) -> QuerySet[Account]:
        rows, table = LEDGER_ACCOUNTS.matching(actor, query), form.cleaned_data["table"]
        if unfiltered:
            house = chart.HOUSE_ACCOUNTS | chart.WRITE_OFF_ACCOUNTS | chart.CHECK_ACCOUNTS
            return rows.filter(Q(code__in=house) | Q(code__startswith=chart.tray("")))
        return rows.filter(code__endswith=f":{table}") if table else rows

    found = listed(request, form, LedgerAccountFilters, find, descending=False)
    found["rows"] = [(each, _holds(each.code)) for each in found["rows"]]
    return render(
        request,
        "console/ledger/accounts.html",
        found | {"title": "Ledger", "house_and_trays": unfiltered, "chips": chip_position()},
    )


@page("ledger/accounts/<account:code>", Right.AUDIT)
def ledger_account(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    account, form = LEDGER_ACCOUNTS.get(actor, code=code), SpanForm(request, USUAL_DAYS)
    context = {"title": code, "account": account, "holds": _holds(code), "filters": form}
    if form.is_valid():
        with snapshot():
            statement = statement_of(account, *form.days)
        lines = paged(request, statement.lines)
        tables = _tables_of(each.shift or each.corrects for each in lines)
        known = subjects(each.entry for each in lines)
        rows = [(each, tables.get(each.shift or each.corrects), known.get(each.entry)) for each in lines]
        context |= {"statement": statement, "lines": lines, "rows": rows}
    return render(request, "console/ledger/statement.html", context)


@page("ledger/entries", Right.AUDIT)
def ledger_entries(request: HttpRequest, actor: Actor) -> HttpResponse:
    def find(query: EntryFilters) -> QuerySet[Entry]:
        rows = ENTRIES.matching(actor, query, but=("account",))
        return reading.touching(rows, query.account) if query.account else rows

    found = listed(request, EntriesForm(request.GET), EntryFilters, find)
    entries: list[Entry] = found["rows"]
    known = subjects(each.id for each in entries)
    booked = [each.subject for each in entries if each.subject]
    rounds = Round.objects.only("number", "inferred_json", "assumed").in_bulk(booked)
    tables = _tables_of(each.period or each.corrects for each in entries)
    found["rows"] = [
        (
            each,
            tables.get(each.period or each.corrects),
            rounds.get(each.subject),
            known[each.id],
            _transfers(each),
        )
        for each in entries
    ]
    return render(request, "console/ledger/entries.html", found | {"title": "Ledger entries"})


@page("ledger/trial-balance", Right.AUDIT)
def trial_balance(request: HttpRequest, actor: Actor) -> HttpResponse:
    """The tables' accounts of one kind are one line. Any account that differs is listed by itself."""
    trial = reading.trial_balance()
    assets: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for line in trial.lines:
        figures = {name: getattr(line, name) for name in ("received", "given", "recomputed", "balance")}
        kind, colon, _ = line.code.partition(":")
        assets[line.asset][kind + colon].update(figures, accounts=1)
        totals[line.asset].update(figures)
    context = {
        "title": "Trial balance",
        "balanced": trial.balanced,
        "assets": [(asset, list(kinds.items()), totals[asset]) for asset, kinds in assets.items()],
        "differing": [each for each in trial.lines if each.balance != each.recomputed],
    }
    return render(request, "console/ledger/trial_balance.html", context)


def _transfers(entry: Entry) -> list[tuple[Transfer, str]]:
    """Each with the seat or the rider that it is for."""
    return [(each, party_in_words(each.party) if each.party else "") for each in entry.transfers.all()]


def _holds(code: str) -> str:
    return HOLDS.get(family_of(code), "")


def _tables_of(shifts: Iterable[UUID | None]) -> dict[UUID | None, str]:
    return dict(Shift.objects.filter(id__in=set(filter(None, shifts))).values_list("id", "table__code"))
