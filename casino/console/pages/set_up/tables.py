"""Adding, changing and retiring tables."""

from typing import Annotated, Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.console.forms.base import ActionForm, FilterForm
from casino.console.forms.fields import any_of, code_field, one_of
from casino.console.forms.limits import BetLimitsForm, typed_limits
from casino.console.site.actions import act
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.listing import Paging, Where
from casino.resources.set_up import LIMITS, TABLES, TableFilters
from casino.staff.rights import Right
from tables import floor
from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import MAX_TABLE_SEATS
from tables.journal.locked_table import hold_table
from tables.models import RuleSet, Table
from tables.models.floor import USUAL_ROUNDS_PER_HOUR
from tables.values.text import Name


def _ruleset_codes() -> list[tuple[str, str]]:
    return [
        (code, code)
        for code in RuleSet.objects.filter(version=1).order_by("code").values_list("code", flat=True)
    ]


class LimitsForm(BetLimitsForm):
    field_order = ["code", "ruleset", "seats"]
    ruleset = forms.ChoiceField(label="Rule set", choices=_ruleset_codes)
    seats = forms.IntegerField(label="Seats", min_value=1, max_value=MAX_TABLE_SEATS)
    rounds_per_hour = forms.IntegerField(
        label="Rounds an hour",
        required=False,
        min_value=1,
        max_value=600,
        help_text="The pace that rating slips assume, from the next slip on.",
    )
    decisions = one_of(
        "Decisions",
        {"keyed": "Keyed by a person or a device", "inferred": "Inferred from a card-reading shoe"},
        required=False,
        initial="keyed",
    )
    round_pause = forms.FloatField(
        label="Pause between rounds, in seconds",
        required=False,
        max_value=3600,
        help_text="Only for inferred decisions. A pause this long between two cards ends a round, and lets the pit "
        "set standing bets. Make it longer than a player thinks.",
    )

    def limits(self) -> dict[str, Any]:
        """The typed limits and the round pause. An empty field takes the pause away, and so do keyed decisions."""
        left_over = (
            self.cleaned_data["decisions"] == "keyed"
            and self["round_pause"].data == self["round_pause"].initial
        )
        return super().limits() | {"round_pause": None if left_over else self.cleaned_data["round_pause"]}


class TableForm(LimitsForm):
    code = code_field("Code", help_text="As the floor calls it, such as BJ01. It never changes.")


class TableQuery(TableFilters):
    code: Annotated[Name | None, Where("code__icontains")] = None


class TableSearch(FilterForm):
    code = code_field("Code")
    ruleset = forms.ChoiceField(label="Rule set", choices=lambda: [("", "Any"), *_ruleset_codes()])
    retired = any_of("Status", {"false": "In use", "true": "Retired"})

    def clean_code(self) -> str:
        return "".join(self.cleaned_data["code"].split())


def _set_up_of(table: Table) -> str:
    return reverse("table_history", kwargs={"code": table.code})


@page("tables", Right.READ_STAFF)
def tables(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(
        request,
        TableSearch(request.GET),
        TableQuery,
        lambda query: TABLES.matching(actor, query),
        by="code",
        descending=False,
    )
    return render(
        request,
        "console/set_up/tables.html",
        found | {"title": "Tables", "has_rules": RuleSet.objects.exists()},
    )


# No code has a plus in it, so a table may be called "new".
@page("tables/+new", Right.SET_UP)
def add_table(request: HttpRequest, actor: Actor) -> HttpResponse:
    last, rules = Table.objects.order_by("-id").first(), RuleSet.objects.order_by("-id").first()
    if rules is None:
        raise WrongState("no_ruleset", "A table needs a rule set. Add one under Rules first.")
    return act(
        request,
        actor,
        TableForm,
        lambda form, by: floor.add_table(form.read(floor.NewTable, **form.limits()), by=by),
        title="Add a table",
        intro=f"Filled in as {last.code} is set up." if last else "",
        submit="Add table",
        initial=_as_typed(last)
        if last
        else {"seats": 7, "ruleset": rules.code, "rounds_per_hour": USUAL_ROUNDS_PER_HOUR},
        back=reverse("tables"),
        done=lambda table: f"Table {table.code} is added. The pit can open it from the floor.",
    )


def _as_typed(table: Table) -> dict[str, object]:
    plain = {name: getattr(table, name) for name in ("ruleset", "seats", "rounds_per_hour", "decisions")}
    return plain | typed_limits(table) | {"round_pause": table.round_pause and f"{table.round_pause:g}"}


@page("tables/<code:code>", Right.READ_STAFF)
def table_history(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    found = listed(
        request, FilterForm(request.GET), Paging, lambda query: LIMITS.visible(actor).filter(table=table)
    )
    return render(request, "console/set_up/table.html", found | {"title": f"Table {code}", "table": table})


@page("tables/<code:code>/change", Right.SET_UP)
def change_table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    def save(form: LimitsForm, by: Actor) -> Table:
        form.keep_up(_as_typed(hold_table(code)))
        return floor.change_table(code, form.read(floor.TableChange, **form.limits()), by=by)

    table = TABLES.get(actor, code=code)
    return act(
        request,
        actor,
        LimitsForm,
        save,
        title=f"Change table {code}",
        intro="Limits, seats and decisions hold from the next round, and a rule set from the next shoe.",
        submit="Save changes",
        initial=_as_typed(table),
        form_kwargs={"on_record": _as_typed(table)},
        back=_set_up_of(table),
        done=f"Table {code} is saved.",
    )


@page("tables/<code:code>/retire", Right.SET_UP)
def retire_table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: floor.change_table(code, floor.TableChange(retired=True), by=by),
        title=f"Retire table {code}",
        intro="No shift can then be opened at it. Its records stay, and you can put it back in use.",
        submit="Retire table",
        back=_set_up_of(TABLES.get(actor, code=code)),
        done=f"Table {code} is retired.",
    )


@page("tables/<code:code>/restore", Right.SET_UP)
def restore_table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: floor.change_table(code, floor.TableChange(retired=False), by=by),
        title=f"Put table {code} back in use",
        intro="The pit can then open it again.",
        submit="Put back in use",
        back=_set_up_of(TABLES.get(actor, code=code)),
        done=f"Table {code} is in use again.",
    )
