"""Work out the demo's odds while its past days are dealt, so that a visitor's first report does not wait for them."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context

from casino.audit.protection.odds import keep_odds
from tables.models import RuleSet
from tables.odds.summary import odds_of

PROCESSES = 2


@contextmanager
def working_out_odds() -> Iterator[None]:
    """Of every rule set so far. They are stored when the block ends."""
    rulesets = list(RuleSet.objects.all())
    # A fork would share the database connection and the data folder's locks. Ctrl-C is left to this process.
    with get_context("spawn").Pool(PROCESSES, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        worked_out = pool.imap(odds_of, [each.rules for each in rulesets])
        yield
        for ruleset, odds in zip(rulesets, worked_out, strict=True):
            keep_odds(ruleset, odds)
