"""Work out each rule set's odds once, in a Celery task, and store them."""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache

from django.utils import timezone

from casino.audit.models import KeptOdds
from casino.audit.queue import enqueue
from tables.blackjack.rules import Rules
from tables.models import RuleSet
from tables.odds.summary import GameOdds, odds_of
from tables.values import codec
from tables.values.names import RuleSetName

ASK_AGAIN_AFTER = timedelta(minutes=1)

_odds_of = lru_cache(maxsize=64)(odds_of)


def odds_if_ready(ruleset: RuleSet) -> GameOdds | None:
    """The rule set's stored odds. If there are none yet, it asks a worker for them and gives None."""
    now = timezone.now()
    kept, new = KeptOdds.objects.get_or_create(ruleset=ruleset, defaults={"asked_at": now})
    if kept.result:
        return codec.decode(kept.result, GameOdds)
    lost = KeptOdds.objects.filter(ruleset=ruleset, asked_at__lt=now - ASK_AGAIN_AFTER).update(asked_at=now)
    if new or lost:
        enqueue("work_out_odds", ruleset.id)
    return None


def read_odds(ruleset: RuleSetName, rules: Rules) -> GameOdds:
    """The stored odds, or else those worked out here. It stores nothing, so it serves in a read-only snapshot."""
    kept = KeptOdds.objects.filter(ruleset__code=ruleset.code, ruleset__version=ruleset.version).first()
    return codec.decode(kept.result, GameOdds) if kept and kept.result else _odds_of(rules)


def house_edges(rulesets: Iterable[RuleSet]) -> dict[int, float]:
    """Each rule set's house edge in percent, by its id."""
    return {each.id: read_odds(each.name, each.rules).house_edge_percent for each in rulesets}


def work_out(ruleset: RuleSet) -> GameOdds:
    # Many rule sets have the very same settings.
    done = KeptOdds.objects.filter(ruleset__rules_json=ruleset.rules_json, result__isnull=False).first()
    odds = codec.decode(done.result, GameOdds) if done and done.result else _odds_of(ruleset.rules)
    if not (done and done.ruleset_id == ruleset.id):
        keep_odds(ruleset, odds)
    return odds


def keep_odds(ruleset: RuleSet, odds: GameOdds) -> None:
    kept = {"result": codec.encode(odds).decode(), "asked_at": timezone.now()}
    KeptOdds.objects.update_or_create(ruleset=ruleset, defaults=kept)
