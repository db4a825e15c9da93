"""Publishing a rule set or its next version, and finding the version that a table deals."""

from typing import Annotated, Any

from msgspec import Meta

from tables.actors import Actor
from tables.blackjack.rules import PRESETS, InvalidRules, resolve
from tables.errors import Invalid
from tables.forms import Code, Form
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import RuleSetPublished
from tables.models import RuleSet, Shoe, Table
from tables.values import codec


class NewRuleSet(Form):
    """A preset, and the settings that differ from it. A code that exists gets its next version."""

    code: Code
    preset: Annotated[str, Meta(extra_json_schema={"enum": list(PRESETS)})] = "shoe"
    rules: Annotated[dict[str, Any], Meta(description="Any settings of `Rules`.")] = {}


def newest(code: str) -> RuleSet | None:
    return RuleSet.objects.filter(code=code).order_by("-version").first()


def for_table(table: Table, shoe: Shoe | None = None) -> RuleSet:
    """The version that the table deals from this shoe. Without one it is the newest, as its next shoe will take."""
    ruleset = shoe.ruleset if shoe else newest(table.ruleset)
    assert ruleset, "a table names a rule set that exists"
    return ruleset


def publish_ruleset(form: NewRuleSet, *, by: Actor) -> RuleSet:
    try:
        rules = resolve(form.preset, form.rules)
    except InvalidRules as error:
        if form.preset not in PRESETS:
            raise Invalid(str(error), pointer="/preset") from None
        setting = (error.setting or "").replace("~", "~0").replace("/", "~1")
        raise Invalid(str(error), pointer=f"/rules/{setting}".rstrip("/")) from None
    with house_journal(by=by) as journal:
        last = newest(form.code)
        ruleset = RuleSet.objects.create(
            code=str(form.code),
            version=last.version + 1 if last else 1,
            preset=form.preset,
            rules_json=codec.encode(rules).decode(),
            created_at=journal.now,
            created_by=by.name,
        )
        journal.append(RuleSetPublished(ruleset.name, form.preset, rules))
    return ruleset
