"""Work out a shift's ratings and theoretical win from the journals, as far as a given record of each."""

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from math import fsum
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from casino.audit.models import Theory
from casino.audit.protection.odds import read_odds
from tables.accounting.chart import Purpose
from tables.blackjack.paid import WagerKey, wager_key
from tables.blackjack.play import BadOpening, CannotFollow
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView
from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import ShiftOpened
from tables.journal.records import Envelope
from tables.models import Exchange, Record
from tables.odds.summary import GameOdds
from tables.protection.guesses import Entered, with_guessed_decisions
from tables.protection.rating import Played, rate, theory_of
from tables.rounds.history import BrokenHistory, History
from tables.rounds.outcomes import check_outcome
from tables.rounds.reading import ShoeRules, bodies_of
from tables.values import codec
from tables.values.names import RuleSetName

log = logging.getLogger(__name__)

ROUNDS_AT_A_TIME = 500
# What each does to the chips that the player has been given.
MAKE_GOODS = {RecordKind.MAKE_GOOD: 1, RecordKind.MAKE_GOOD_REVERSED: -1}

_TURNING_POINTS = (
    RecordKind.SHIFT_OPENED,
    RecordKind.SHOE_CLOSED,
    RecordKind.SHIFT_CLOSED,
    RecordKind.SHIFT_SIGNED_OFF,
)
_DAMAGED = (BrokenHistory, BadOpening, CannotFollow, msgspec.DecodeError)


class _Round(NamedTuple):
    """`changed_at` is the time of its last record, and `underpaid` gives the wager of each such finding."""

    entered: Entered
    assumed: bool
    at: datetime
    number: int
    changed_at: datetime
    view: RoundView
    rules: Rules
    odds: GameOdds
    replaced: bool
    underpaid: dict[UUID, WagerKey]


class ShiftPlay:
    """A shift as its table's journal tells it. `through` is the last record to read, by table's id.

    Rounds count once their shoe or the shift has closed, and at once if they have no shoe.
    """

    def __init__(self, shift: UUID, through: Mapping[int, int]) -> None:
        self.shift, self._through = shift, through
        self._rules = ShoeRules()
        self._odds: dict[RuleSetName, GameOdds] = {}
        self._rounds: dict[UUID | None, list[_Round]] = defaultdict(list)
        self._as_signed: dict[UUID | None, list[_Round]] = defaultdict(list)
        records = list(Record.objects.filter(shift=shift, kind__in=_TURNING_POINTS))
        reached = [each for each in records if self._reaches(each)]
        self._passed = {each.kind: each for each in reached}
        self._closed_shoes = {each.subject for each in reached if each.kind == RecordKind.SHOE_CLOSED}
        self._day = _gaming_day(self._passed.get(RecordKind.SHIFT_OPENED))
        # The shift is in the journal, but only after the last record to read.
        self.lies_ahead = bool(records) and not reached

    def is_over(self, shoe: UUID | None) -> bool:
        return shoe is None or shoe in self._closed_shoes or RecordKind.SHIFT_CLOSED in self._passed

    def read(self, round_ids: Collection[UUID]) -> None:
        """Take these rounds in."""
        ids = list(round_ids) if self._day else []
        for start in range(0, len(ids), ROUNDS_AT_A_TIME):
            for id_, bodies in bodies_of(ids[start : start + ROUNDS_AT_A_TIME]).items():
                try:
                    history = History(bodies)
                    self.take(history, self._rules.of(history.opening))
                except _DAMAGED:
                    # The reconciliation names it.
                    log.warning("Round %s is left out of the ratings: its records are damaged", id_)

    def take(self, whole: History, rules: Rules, view: RoundView | None = None) -> None:
        """Take one round in. `view` saves a replay, if the caller has made one to the round's end."""
        opened = self._passed.get(RecordKind.SHIFT_OPENED)
        history = whole.until(self._through[opened.journal]) if opened else None
        if history is None or not self.is_over(history.opening.shoe):
            return
        round_ = self._replay(history, rules, view if history is whole else None)
        self._rounds[history.opening.shoe].append(round_)
        # The theoretical win is one of the day's figures, which a sign-off makes final.
        signed = self._passed.get(RecordKind.SHIFT_SIGNED_OFF)
        if before := history.until(signed.number) if signed else history:
            as_signed = round_ if before is history else self._replay(before, rules, None)
            self._as_signed[history.opening.shoe].append(as_signed)

    def ratings(self) -> Iterator[dict[str, Any]]:
        """Each one's columns but for its id. A shift can have thousands, and a model's instance is slow to make."""
        made_good = self._made_good()
        for shoe, rounds in self._rounds.items():
            guessed = with_guessed_decisions(
                each.entered for each in sorted(rounds, key=lambda each: each.number)
            )
            played = [
                Played(
                    *(each.at, each.view, each.rules, each.odds, _by_wager(each, made_good)),
                    guessed=each.entered.id in guessed,
                    assumed=each.assumed,
                )
                for each in sorted(rounds, key=lambda each: (each.at, each.number))
                if not each.replaced
            ]
            where = self._where(shoe)
            for play in rate(played):
                yield {**where, **play.rounded()}

    def theories(self) -> Iterator[Theory]:
        for shoe, rounds in self._as_signed.items():
            settled = [
                theory_of(each.rules, each.odds, each.view)
                for each in rounds
                if each.view.status == "settled"
            ]
            yield Theory(
                **self._where(shoe),
                studied_at=max(each.changed_at for each in rounds),
                rounds=len(settled),
                # Added up exactly, so that the order in which the rounds were read makes no difference.
                win=round(fsum(each.win for each in settled)),
                variance=fsum(each.variance for each in settled),
                due=sum(each.due for each in settled),
                coupon_wins=sum(each.coupon_wins for each in settled),
            )

    def _where(self, shoe: UUID | None) -> dict[str, Any]:
        return {"shift_id": self.shift, "shoe_id": shoe, "gaming_day": self._day}

    def _reaches(self, record: Record) -> bool:
        return record.number <= self._through.get(record.journal, 0)

    def _replay(self, history: History, rules: Rules, view: RoundView | None) -> _Round:
        opening, records = history.opening, history.records
        if opening.ruleset not in self._odds:
            self._odds[opening.ruleset] = read_odds(opening.ruleset, rules)
        raised = (each for record in records for each in record.raised)
        return _Round(
            entered=Entered(records[0].subject, opening.replaces, bool(history.inferred)),
            assumed=opening.assumed,
            at=opening.at or records[0].time,
            number=opening.number,
            changed_at=records[-1].time,
            # As the engine of its day gave it, which is what the books hold.
            view=view or check_outcome(history, history.replay(rules)).result.view,
            rules=rules,
            odds=self._odds[opening.ruleset],
            replaced=any(record.data.replaced_by for record in records),
            underpaid={
                each.id: wager_key(each.seat, each.rider)
                for each in raised
                if each.code == "underpaid" and each.seat
            },
        )

    def _made_good(self) -> Counter[UUID]:
        """What has been paid on each finding, at any table. The exchanges' rows only help to find the records."""
        findings = [id_ for rounds in self._rounds.values() for each in rounds for id_ in each.underpaid]
        paid_on: dict[Any, Any] = dict(
            Exchange.objects.filter(finding__in=findings).values_list("id", "finding")
        )
        paid = Counter[UUID]()
        for record in filter(self._reaches, Record.objects.filter(subject__in=paid_on, kind__in=MAKE_GOODS)):
            with suppress(msgspec.DecodeError):
                posted = codec.decode(record.body, Envelope[Any]).posted
                cents = sum(
                    move.cents for each in posted for move in each.moves if move.purpose == Purpose.MISPAY
                )
                paid[paid_on[record.subject]] += MAKE_GOODS[RecordKind(record.kind)] * cents
        return paid


def _gaming_day(opened: Record | None) -> date | None:
    """None if the shift's first record is not reached, or is damaged."""
    with suppress(msgspec.DecodeError):
        return codec.decode(opened.body, Envelope[ShiftOpened]).data.gaming_day if opened else None
    return None


def _by_wager(round_: _Round, made_good: Counter[UUID]) -> dict[WagerKey, int]:
    wagers: dict[WagerKey, int] = {}
    for finding, wager in round_.underpaid.items():
        wagers[wager] = wagers.get(wager, 0) + made_good[finding]
    return wagers
