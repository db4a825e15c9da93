"""Searches and addresses ignore letter case and stray spaces."""

import pytest
from django import forms

from casino.console import urls  # noqa: F401 (it imports every page, and so every form)
from casino.console.forms.base import ActionForm
from tests.notation import WIN, events
from tests.pages import signed_in


def forms_under(base):
    return [each for form in base.__subclasses__() for each in (form, *forms_under(form))]


def test_every_field_for_a_table_finds_its_code():
    plain = {
        form.__name__
        for form in forms_under(ActionForm)
        if "table" in form.base_fields and type(form.base_fields["table"]) is forms.CharField
    }
    # A refused request may have named a table that never was.
    assert plain == {"RefusalsForm"}


def test_a_search_finds_the_same_however_it_is_spelled(casino):
    table = casino.table(dealer="D-1")
    bets = [{"seat": 1, "amount": 10, "player": "Ana"}]
    casino.pit.post(f"{table.path}/rounds", {"bets": bets, "events": events(f"{WIN}:1=0")})
    table.buy_in("50", player="Ana", tender="marker")
    table.slip("fill", 5, signers=[])
    casino.hire("dealer", badge="D-1")
    signed_in(casino.pit).post("/tables/BJ01/buy-in", {"amount": "-5", "tender": "cash"})
    auditor = signed_in(casino.auditor)
    searches = {
        "/rounds": {"table": "BJ01", "dealer": "D-1", "player": "Ana", "status": "settled"},
        "/findings": {"table": "BJ01", "dealer": "D-1", "code": "underpaid"},
        "/shifts": {"table": "BJ01", "dealer": "D-1"},
        "/slips": {"table": "BJ01", "kind": "fill"},
        "/markers": {"table": "BJ01", "player": "Ana"},
        "/tables": {"code": "BJ01", "ruleset": "BJ01"},
        "/accounts": {"badge": "D-1"},
        "/ledger": {"prefix": "tray:BJ"},
        "/ledger/entries": {"account": "tray:BJ01"},
        "/logs/refusals": {"table": "BJ01", "account": casino.pit.actor.name},
    }
    for path, filters in searches.items():
        found = len(auditor.get(path, filters).context["rows"])
        sloppy = {name: f" {value.swapcase()} " for name, value in filters.items()}
        assert len(auditor.get(path, sloppy).context["rows"]) == found > 0, path


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/floor/bj01", "/floor/BJ01"),
        ("/Floor/BJ%2001%20/", "/floor/BJ01"),
        ("/rules/bj01?version=1", "/rules/BJ01?version=1"),
        ("/ledger/accounts/TRAY:bj01", "/ledger/accounts/tray:BJ01"),
    ],
)
def test_an_address_leads_to_the_page_that_it_means(casino, table, typed, meant):
    page = signed_in(casino.auditor).get(typed, follow=True)
    assert (page.status_code, page.redirect_chain[-1][0]) == (200, meant)


@pytest.mark.parametrize("typed", ["/floor/bj02", "/Nowhere/", "/rules/BJ01?version=7"])
def test_an_address_that_means_nothing_is_not_found(casino, table, typed):
    assert signed_in(casino.auditor).get(typed).status_code == 404


def test_a_statement_is_run_for_an_account_however_it_is_spelled(casino, table):
    form = {"kind": "statement", "from_day": table.shift["gaming_day"], "account": " Tray: bj01"}
    page = signed_in(casino.auditor).post("/reports", form, follow=True)
    assert page.context["report"].parameters == {"account": "tray:BJ01"}
