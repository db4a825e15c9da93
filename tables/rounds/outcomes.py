"""A closed round's outcome as the journal holds it, and checking that against a replay. No Django."""

from typing import NamedTuple

from tables.blackjack import revisions
from tables.blackjack.excusing import not_excused
from tables.blackjack.play import Play
from tables.blackjack.revisions import ENGINE_REVISION, RoundResult
from tables.blackjack.views import Finding, RoundView
from tables.inference.inferred import Inferred
from tables.journal.payloads.play import Opening, Outcome
from tables.rounds.history import History
from tables.values.money import format_amount


def findings_of(play: Play, opening: Opening, inferred: Inferred | None) -> list[Finding]:
    """The engine's, without those that would accuse somebody on a guess."""
    in_doubt = bool(inferred and inferred.excuses_mispays)
    return not_excused(play.findings(), bets_assumed=opening.assumed, dues_in_doubt=in_doubt)


def outcome_of(view: RoundView) -> Outcome | None:
    if view.status == "in_play":
        return None
    wagers = {str(wager.key): wager for wager in view.wagers}
    return Outcome(
        ENGINE_REVISION,
        view.status,
        {key: wager.due for key, wager in wagers.items() if wager.due is not None},
        {key: wager.paid for key, wager in wagers.items() if wager.paid is not None},
    )


class CheckedOutcome(NamedTuple):
    """`result` is the replay as the revision that recorded it gave it: the chips and stored rows must match that.

    `fault` says why the recorded outcome is false. `corrected` says how today's engine differs from a true one.
    """

    result: RoundResult
    fault: str | None = None
    corrected: str | None = None


def check_outcome(history: History, play: Play) -> CheckedOutcome:
    found = findings_of(play, history.opening, history.inferred)
    today, recorded = RoundResult(play.view(), found), history.outcome
    for record in history.records:
        if (outcome := record.data.outcome) and not revisions.is_known(outcome.engine):
            return CheckedOutcome(
                today, f"It names engine revision {outcome.engine}, which this Pitbook does not know."
            )
    revision = recorded.engine if recorded else ENGINE_REVISION
    then, corrections = revisions.as_given_by(revision, play.rules, today)
    replayed = outcome_of(then.view)
    if _facts(replayed) != _facts(recorded):
        fault = f"Its cards give {_dues(replayed)}, but the record says {_dues(recorded)}."
        return CheckedOutcome(then, fault + _where(then.view, recorded))
    if not corrections:
        return CheckedOutcome(then)
    now = outcome_of(today.view)
    difference = f"Engine revision {revision} gave {_dues(recorded)}, and today's gives {_dues(now)}."
    return CheckedOutcome(then, corrected=f"{difference} Corrected since: {'; '.join(corrections)}.")


def _facts(outcome: Outcome | None) -> object:
    return outcome and (outcome.status, outcome.due, outcome.paid)


def _where(view: RoundView, recorded: Outcome | None) -> str:
    """Names each seat and rider whose figures differ, since a full table has many."""
    if recorded is None:
        return ""
    return "".join(
        f" {wager.name} differs in what it was {what}."
        for wager in view.wagers
        for what, replayed, held in (("due", wager.due, recorded.due), ("paid", wager.paid, recorded.paid))
        if replayed != held.get(str(wager.key))
    )


def _dues(outcome: Outcome | None) -> str:
    return ", ".join(map(format_amount, outcome.due.values())) if outcome else "no result"
