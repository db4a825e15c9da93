"""Rule sets in plain words, their versions, and the form that publishes one."""

from functools import partial

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import code_field
from casino.console.forms.rules import (
    FIELDS,
    PRESET_NAMES,
    RulesForm,
    as_typed,
    differences,
    settings_in_words,
)
from casino.console.site.actions import act, safe_address
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.listing import Paging
from casino.resources.set_up import RULESETS
from casino.staff.rights import Right
from tables import rulesets as service
from tables.actors import Actor
from tables.blackjack.rules import PRESETS, Rules
from tables.blackjack.wording import describe
from tables.errors import NotFound, WrongState
from tables.journal.locked_house import locked_house
from tables.models import RuleSet, Table


class NewRulesForm(RulesForm):
    code = code_field("Code", help_text="A short name without spaces, such as main-floor.")


def _newest(code: str) -> RuleSet:
    if newest := service.newest(code):
        return newest
    raise NotFound(f"There is no rule set {code}. Choose one under Rules.")


def _page_of(ruleset: RuleSet) -> str:
    return reverse("ruleset", kwargs={"code": ruleset.code})


def _main_settings(rules: Rules) -> dict[str, str]:
    """What a player would ask first."""
    words = settings_in_words(rules)
    main = {
        name: words[str(FIELDS[name].label)] for name in ("decks", "natural_pays", "double_on", "surrender")
    }
    return main | {
        "side_bets": ", ".join(str(FIELDS[f"side-{bet}"].label) for bet in rules.side_bets.offered())
    }


@page("rules", Right.READ_SET_UP)
def rulesets(request: HttpRequest, actor: Actor) -> HttpResponse:
    newest = RuleSet.objects.order_by("code", "-version").distinct("code").values("id")
    found = listed(
        request,
        FilterForm(request.GET),
        Paging,
        lambda query: RULESETS.visible(actor).filter(id__in=newest),
        by="code",
        descending=False,
    )
    dealt_at = dict(Table.objects.filter(retired=False).values_list("ruleset").annotate(Count("id")))
    rows = [(row, _main_settings(row.rules), dealt_at.get(row.code, 0)) for row in found["rows"]]
    return render(request, "console/set_up/rulesets.html", found | {"title": "Rules", "rows": rows})


@page("rules/<code:code>", Right.READ_SET_UP)
def ruleset(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """`?version=` is the one shown, and `?against=` the one it is compared with: by default the one before."""
    newest = _newest(code)
    versions = {
        str(row.version): row for row in RULESETS.visible(actor).filter(code=code).order_by("-version")
    }
    for name in ("version", "against"):
        if request.GET.get(name) not in (None, "", *versions):
            raise NotFound(f"Rule set {code} has no such version. Its newest is {newest.version}.")
    shown = versions.get(request.GET.get("version", ""), newest)
    other = versions.get(request.GET.get("against") or str(shown.version - 1 or 2))
    context = {
        "title": f"Rule set {code}",
        "ruleset": shown,
        "newest": newest,
        "sentences": describe(shown.rules),
        "versions": versions.values(),
        "other": other,
        "differences": differences(other.rules, shown.rules) if other else [],
        "dealt_at": Table.objects.filter(ruleset=code, retired=False).count(),
    }
    return render(request, "console/set_up/ruleset.html", context)


# No code has a plus in it, so a rule set may be called "new".
@page("rules/+new", Right.SET_UP)
def add_ruleset(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _publish(request, actor, None)


@page("rules/<code:code>/change", Right.SET_UP)
def change_ruleset(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    return _publish(request, actor, _newest(code))


def _as_typed(ruleset: RuleSet) -> dict[str, object]:
    return as_typed(ruleset.rules) | {"preset": ruleset.preset}


def _first_version(form: RulesForm, by: Actor) -> RuleSet:
    asked = form.read(service.NewRuleSet, rules=form.settings())
    with locked_house():
        if taken := RuleSet.objects.filter(code__iexact=asked.code).first():
            # The service would take it for that rule set's next version, and change the game at its tables.
            raise WrongState(
                "already_exists",
                f"There is a rule set {taken.code} already. Choose another code.",
                pointer="/code",
            )
        return service.publish_ruleset(asked, by=by)


def _next_version(code: str, form: RulesForm, by: Actor) -> RuleSet:
    with locked_house():
        last = _newest(code)
        form.keep_up(_as_typed(last))
        if form.rules == last.rules:
            raise WrongState(
                "unchanged", f"These are the rules of version {last.version}. Change a setting, or cancel."
            )
        return service.publish_ruleset(form.read(service.NewRuleSet, rules=form.settings(), code=code), by=by)


def _publish(request: HttpRequest, actor: Actor, last: RuleSet | None) -> HttpResponse:
    preset = request.GET.get("preset", "")
    if preset not in PRESETS:
        preset = "" if last else "shoe"
    rules = last.rules if last and not preset else PRESETS[preset]

    return act(
        request,
        actor,
        RulesForm if last else NewRulesForm,
        partial(_next_version, last.code) if last else _first_version,
        title=f"Next version of {last.code}" if last else "Add a rule set",
        intro="Tables take it up with their next shoe. Rounds keep the version they were dealt with."
        if last
        else "",
        submit=f"Publish version {last.version + 1}" if last else "Add rule set",
        initial=as_typed(rules) | {"preset": last.preset if last and not preset else preset},
        form_kwargs={"on_record": last and _as_typed(last)},
        back=_page_of(last) if last else reverse("rulesets"),
        done=lambda made: f"Version {made.version} of {made.code} is published.",
        then=None if safe_address(request, request.GET.get("back")) else _page_of,
        template="console/set_up/ruleset_form.html",
        context={"presets": PRESET_NAMES, "preset": preset, "last": last}
        | (_preview(request) if request.method == "POST" else {"sentences": describe(rules)}),
    )


def _preview(request: HttpRequest) -> dict[str, object]:
    form = RulesForm(request.POST)
    if form.is_valid():
        return {"sentences": describe(form.rules)}
    faults = [f"{field.label}: {error}" for field in form for error in field.errors]
    return {"faults": [*faults, *form.non_field_errors()]}


@page("rules/+preview", Right.SET_UP)
def preview_ruleset(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "console/set_up/sign.html", _preview(request))
