"""Replaying a journal's records in order, and adding its chips up again."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import assert_never
from uuid import UUID

from ledger.postings import net_by_account
from tables.accounting import chart
from tables.accounting.round_transfers import still_to_post
from tables.blackjack.cards import Card
from tables.blackjack.events import Burn, Deal
from tables.blackjack.play import BadOpening, CannotFollow
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView
from tables.journal.payloads import (
    exchanges,
    house,
    limits,
    markers,
    patrons,
    play,
    rating_slips,
    rundowns,
    shifts,
    slips,
    webhooks,
)
from tables.journal.records import AnyRecord, read_record
from tables.rounds.history import BrokenHistory, History
from tables.rounds.outcomes import check_outcome
from tables.values import codec
from tables.values.money import format_amount


class Replay:
    """It holds only the open shoe's and round's records, and those of rounds that `amended` says come again.

    `amended` gives, for each round that is written to after it closed, the number of its last record.
    """

    def __init__(self, table: str, amended: Mapping[UUID, int], *, whole: bool) -> None:
        self.table, self.amended, self.whole = table, amended, whole
        self.balances: Counter[str] = Counter()
        self.rounds: Counter[str] = Counter()
        self.due = self.paid = 0
        # For each round that today's engine works out differently: how, and why.
        self.corrected: dict[UUID, str] = {}
        # How many settled rounds were `inferred`, and how many have `assumed` bets.
        self.guesses: Counter[str] = Counter()
        # For a bundle of one round: what of it is a guess, and why each seat and rider was due what it was.
        self.sentences: list[str] = []
        self._rules: dict[UUID | None, Rules] = {}
        self._distinct_rules: dict[bytes, Rules] = {}
        self._open: dict[UUID, list[bytes]] = {}
        self._draws: dict[int, Card] = {}
        self._slips: dict[UUID | None, int] = {}

    @property
    def unfinished(self) -> int:
        return len(self._open)

    def check(self, line: bytes) -> Iterator[str]:
        """What is wrong with this record, given those before it."""
        record = read_record(line)
        moved = net_by_account(move for posting in record.posted for move in posting.moves)
        self.balances.update(moved)
        match data := record.data:
            case play.RoundData():
                yield from self._round(record, data, line)
            case play.ShoeOpened():
                self._rules[record.subject] = self._distinct_rules.setdefault(
                    codec.encode(data.rules), data.rules
                )
            case play.CardDrawn():
                if data.status != "unplaced":
                    self._draws[record.number] = data.card
            case play.ShoeClosed():
                self._draws.clear()
            case shifts.ShiftOpened() | shifts.ShiftClosed():
                tray, counted = self.balances[chart.tray(self.table)], data.chips.cents
                if self.whole and tray != counted:
                    added_up = f"The chips add up to a tray of {format_amount(tray)}"
                    yield f"{added_up}, but {format_amount(counted)} was counted."
            case exchanges.BoughtIn() | exchanges.ExchangeCorrected(kind="buy_in"):
                if moved[chart.players(self.table)] != data.amount:
                    yield "The chips posted are not the buy-in's amount."
            case slips.SlipRequested():
                self._slips[record.subject] = data.chips.cents * (-1 if data.kind == "fill" else 1)
            case slips.SlipSigned():
                if (
                    self.whole
                    and record.posted
                    and moved[chart.CAGE] != self._slips.pop(record.subject, None)
                ):
                    yield "The chips posted are not the slip's."
            case (
                play.CardsBurned()
                | play.RefusalTold()
                | play.StandingBetsSet()
                | shifts.DealerChanged()
                | shifts.Countersigned()
                | shifts.BoxCounted()
                | shifts.ShiftCorrected()
                | shifts.OpenerRebooked()
                | shifts.VariancesChanged()
                | shifts.UnrecordedPlay()
                | shifts.FindingResolved()
                | shifts.SelfReviewed()
                | shifts.ShiftSignedOff()
                | slips.SlipVoidAsked()
                | slips.SlipVoidWithdrawn()
                | slips.SlipVoided()
                | exchanges.MarkerRepaid()
                | exchanges.MadeGood()
                | exchanges.ExchangeCorrected()
                | exchanges.ExchangeReversed()
                | rating_slips.RatingSlipRecord()
                | rundowns.RundownRecord()
                | limits.MinimumsKept()
            ):
                pass  # Any chips that these move are checked in the sum, at the next opener or closer.
            case (
                shifts.DaySignedOff()
                | exchanges.MarkerToCage()
                | exchanges.ChipsSold()
                | exchanges.ChipsRedeemed()
                | exchanges.ChipsIssued()
                | exchanges.ChipsWithdrawn()
                | markers.MarkerRecord()
                | patrons.PatronState()
                | house.SetUpChanged()
                | house.AccessChanged()
                | house.LeadRaised()
                | house.DiscrepanciesFound()
                | house.SigningKeyChanged()
                | house.JournalBroken()
                | house.JournalRestored()
                | webhooks.WebhookState()
            ):
                yield f"A `{record.kind}` record belongs in the house's journal, and not in a table's."
            case _:
                assert_never(data)

    def _round(self, record: AnyRecord, data: play.RoundData, line: bytes) -> Iterator[str]:
        if (id_ := record.subject) is None:
            yield "It names no round."
            return
        lines = self._open.setdefault(id_, [])
        lines.append(line)
        if data.outcome is None:
            if record.posted:
                yield "It moves chips for a round that is not closed."
            return
        last = record.number >= self.amended.get(id_, 0)
        if last:
            del self._open[id_]
        try:
            history = History(lines)
            rules = history.opening.rules or self._rules.get(history.opening.shoe)
            if rules is None:
                raise BrokenHistory("Its shoe was never opened.")
            replayed = history.replay(rules)
        except (BrokenHistory, BadOpening, CannotFollow) as error:
            yield f"The round of record {record.number} cannot be replayed. {error}"
            return
        (view, _), false, corrected = check_outcome(history, replayed)
        name = f"Round {history.opening.number}"
        if corrected:
            self.corrected[id_] = f"{name}: {corrected}"
        self.sentences = (
            [] if self.whole else [*_guesses(history), *(each.text for each in replayed.explain())]
        )
        yield from (f"{name}: {fault}" for fault in self._faults(history, view, false))
        if last:
            self.rounds[view.status] += 1
            if view.status == "settled":
                self.guesses.update(inferred=bool(history.inferred), assumed=history.opening.assumed)
            self.due += sum(wager.due or 0 for wager in view.wagers)
            self.paid += sum(wager.paid_or_due for wager in view.wagers)

    def _faults(self, history: History, view: RoundView, false_outcome: str | None) -> Iterator[str]:
        if false_outcome:
            yield false_outcome[0].lower() + false_outcome[1:]
        elif lacking := still_to_post(self.table, view, history.posted):
            yield f"the chips posted are {format_amount(sum(each.cents for each in lacking))} off its result."
        for record in history.records:
            for each in record.data.drawn:
                event, drawn = record.data.events[each.place], self._draws.get(each.record)
                # Cards that fit no reading are burns.
                if drawn and isinstance(event, Deal | Burn) and event.card != drawn:
                    yield f"a card is not the one that the shoe sent in record {each.record}."


def _guesses(history: History) -> Iterator[str]:
    if inferred := history.inferred:
        cards = " ".join(inferred.cards)
        if not inferred.fits:
            yield f"This round was to be inferred from its cards, {cards}, and no reading fitted them."
        else:
            yield (
                f"This round was inferred from its cards, {cards}. What it says of decisions is a reading of "
                f"them, with a confidence of {inferred.confidence:.2%}, and no record of what was seen."
            )
    if history.opening.assumed:
        yield "Its bets are assumed: they are the table's standing bets, which nobody saw."
