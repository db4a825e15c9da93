"""Opening a new round: finding its shift, shoe, rules, limits and dealer."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from ledger.ids import new_id
from tables.blackjack.events import Deal, Settle, Void
from tables.blackjack.kept import Kept
from tables.blackjack.play import BadOpening
from tables.errors import Invalid, Unfollowable
from tables.journal.bettors import cards_of_players
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import Opening, Source
from tables.models import Limits, Round, RuleSet, Shift, Shoe, Table, rows
from tables.rounds.forms import NewRound
from tables.rounds.history import begin
from tables.rounds.kept import kept_in, kept_records, under_every_card
from tables.rounds.recorder import Recorder
from tables.rounds.store import HeldRound
from tables.values.money import Amount

Row = TypeVar("Row")


class Place(NamedTuple):
    source: Source
    shift: Shift
    shoe: Shoe | None
    ruleset: RuleSet
    seats: int
    min_bet: int
    max_bet: int | None
    dealer: str | None
    kept: tuple[Kept, ...]
    side_min_bet: int | None
    side_max_bet: int | None


def _side_limits(set_up: Table | Limits, ruleset: RuleSet) -> tuple[int | None, int | None]:
    """Where side bets have no maximum of their own, they have the table's.

    That is settled here and recorded, so that a round of release 1, which had no limit on them, replays as it was.
    """
    if not ruleset.rules.side_bets.offered():
        return None, None
    return set_up.side_min_bet, set_up.side_max_bet or set_up.max_bet


def live_place(locked: LockedTable) -> Place:
    shift, shoe, table = locked.require_shift(), locked.require_shoe(), locked.table
    locked.require_no_round()
    kept = under_every_card(kept_in(shift.kept), locked.kept_cards, table.min_bet) if shift.kept else ()
    limits, side = (table.seats, table.min_bet, table.max_bet), _side_limits(table, shoe.ruleset)
    return Place("live", shift, shoe, shoe.ruleset, *limits, shift.dealer, kept, *side)


def late_place(recorder: Recorder, form: NewRound) -> Place:
    """Without a named shoe the round is in none, and its cards count against no other round's."""
    locked = recorder.locked
    shoe = recorder.shoe(form.shoe) if form.shoe else None
    shift_id = form.shift or (shoe and shoe.last_shift_id)
    assert shift_id, "a late round names one or the other"
    shift = locked.shift_to_enter_in(shift_id)
    # Ids sort by time.
    if shoe and not shoe.shift_id <= shift.id <= shoe.last_shift_id:
        raise Invalid("That shoe was not in use in that shift.", pointer="/shoe")
    return Past(shift, locked.now).place(form.when(locked.now), shoe)


class Past:
    """How a table stood at each moment of one of its shifts."""

    def __init__(self, shift: Shift, now: datetime) -> None:
        self.shift, self.end = shift, shift.closed_at or now
        self._rulesets: dict[str, RuleSet] = {}
        self.turns = list(shift.turns.order_by("since", "id"))
        self.history = list(shift.table.history.order_by("id"))
        self.kept = [(shift.opened_at, []), *((record.time, kept) for record, kept in kept_records(shift))]
        ever_kept = [each.player for _, kept in self.kept for each in kept]
        self.cards = cards_of_players(ever_kept) if ever_kept else {}
        in_use = shift.table.shoes.filter(
            from_sheet=False, shift_id__lte=shift.id, last_shift_id__gte=shift.id
        )
        self.shoes = list(in_use.select_related("ruleset").order_by("opened_at", "id"))

    def place(self, moment: datetime, shoe: Shoe | None = None) -> Place:
        # A wrong clock must not pick the limits of another day.
        moment = min(max(moment, self.shift.opened_at), self.end)
        limits = _last_by(moment, self.history, lambda each: each.since)
        dealt_from = shoe or (
            _last_by(moment, self.shoes, lambda each: each.opened_at) if self.shoes else None
        )
        ruleset = dealt_from.ruleset if dealt_from else self._newest(limits.ruleset)
        dealer = _last_by(moment, self.turns, lambda each: each.since).dealer if self.turns else None
        _, kept = _last_by(moment, self.kept, lambda each: each[0])
        cards = under_every_card(kept, self.cards, limits.min_bet)
        bets, side = (limits.seats, limits.min_bet, limits.max_bet), _side_limits(limits, ruleset)
        return Place("late", self.shift, shoe, ruleset, *bets, dealer, cards, *side)

    def _newest(self, code: str) -> RuleSet:
        if code not in self._rulesets:
            versions = list(RuleSet.objects.filter(code=code).order_by("version"))
            self._rulesets[code] = _last_by(self.end, versions, lambda each: each.created_at)
        return self._rulesets[code]


def _last_by(moment: datetime, rows: Sequence[Row], since: Callable[[Row], datetime]) -> Row:
    """The row in force at a moment; before any was, the first."""
    return next((row for row in reversed(rows) if since(row) <= moment), rows[0])


def place_of(recorder: Recorder, old: HeldRound) -> Place:
    was = old.opening
    shoe = recorder.shoe(was.shoe) if was.shoe else None
    return Place(
        "late",
        old.shift,
        shoe,
        old.round.ruleset,
        was.seats,
        was.min_bet,
        was.max_bet,
        was.dealer,
        was.kept,
        was.side_min_bet,
        was.side_max_bet,
    )


def is_read_at_its_end(table: Table, form: NewRound) -> bool:
    """A round that comes whole is taken as it is sent, at any table."""
    if table.decisions != "inferred" or form.late or form.cards is not None:
        return False
    kinds = set(map(type, form.events))
    return Deal not in kinds or kinds.isdisjoint((Settle, Void))


def new_round(locked: LockedTable, form: NewRound, place: Place, *, assumed: bool = False) -> HeldRound:
    rules = place.ruleset.rules
    opening = Opening(
        number=locked.table.rounds_dealt + 1,
        shoe=place.shoe.id if place.shoe else None,
        ruleset=place.ruleset.name,
        rules=None if place.shoe else rules,
        seats=place.seats,
        min_bet=Amount(place.min_bet),
        max_bet=Amount.of(place.max_bet),
        side_min_bet=Amount.of(place.side_min_bet),
        side_max_bet=Amount.of(place.side_max_bet),
        kept=place.kept,
        dealer=form.dealer or place.dealer,
        bets=form.bets,
        banker=form.banker,
        source=place.source,
        at=form.at,
        reference=form.reference,
        replaces=form.replaces,
        reason=form.reason,
        order_unknown=form.order_unknown,
        decisions="inferred"
        if place.source == "live" and is_read_at_its_end(locked.table, form)
        else "keyed",
        assumed=assumed,
    )
    try:
        play = begin(opening, rules)
    except BadOpening as error:
        if error.malformed:
            raise Invalid(str(error), pointer=error.pointer) from None
        raise Unfollowable(str(error), pointer=error.pointer, expected=None) from None
    locked.table.rounds_dealt = opening.number
    columns = {
        **columns_from(opening),
        "id": new_id(),
        "table_id": locked.table.id,
        "shift_id": place.shift.id,
        "ruleset_id": place.ruleset.id,
        "gaming_day": place.shift.gaming_day,
        "recorded_at": locked.now,
        "at": form.when(locked.now),
        "status": "in_play",
    }
    round_ = rows.bare(Round, rows.with_defaults(Round, columns))
    round_._state.fields_cache.update(table=locked.table, ruleset=place.ruleset)
    round_.standing = []
    return HeldRound(round_, opening, play, place.shift, [])


def columns_from(opening: Opening) -> dict[str, object]:
    """The part of a round's row that repeats its opening."""
    return {
        "number": opening.number,
        "shoe_id": opening.shoe,
        "dealer": opening.dealer,
        "source": opening.source,
        "reference": opening.reference,
        "replaces": opening.replaces,
        "assumed": opening.assumed,
    }
