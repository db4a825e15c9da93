"""Shoes, as their records opened, counted and closed them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from tables.blackjack.cards import UNSEEN
from tables.blackjack.pack import Seen, count_round, has_shuffle
from tables.journal.payloads.play import ShoeClosed, ShoeOpened
from tables.journal.records import AnyRecord, table_code
from tables.models import Record, Round, Shift, Shoe
from tables.reconciling.checking import Check, known, when
from tables.reconciling.rounds import Checked, Checker
from tables.reconciling.stored import Row, stored
from tables.shoes import burned_in

_CARDS_IN_A_DECK = 52


class Dealt(NamedTuple):
    """Cards that left a shoe, between the records `first` and `last`. After a shuffle they are its whole count."""

    first: int
    last: int
    cards: Seen
    shuffled: bool = False
    replaces: UUID | None = None


class ShoeCounts:
    """What each closed round took from its shoe, gathered as the rounds are replayed."""

    def __init__(self) -> None:
        self.rounds: dict[UUID, dict[UUID, Dealt]] = defaultdict(dict)

    def add(self, checked: Checked) -> None:
        history, play = checked.history, checked.play
        if not (history and play and history.opening.shoe) or play.rules.continuous_shuffle:
            return
        if closing := next((each for each in history.records if each.data.outcome), None):
            cards, _ = count_round(play.rules, {}, play)
            dealt = Dealt(
                history.records[0].number, closing.number, cards, has_shuffle(play), history.opening.replaces
            )
            self.rounds[history.opening.shoe][checked.id] = dealt


def check_shoes(
    check: Check, shift: Row, records: Sequence[AnyRecord], counts: ShoeCounts
) -> list[AnyRecord]:
    """Those that were in use in the shift, whose `records` these are. Gives the records that opened them."""
    id_ = shift["id"]
    named = {each.subject for each in records if isinstance(each.data, ShoeOpened | ShoeClosed)}
    in_use = Q(shift=id_) | Q(last_shift=id_) | Q(id__in=named | counts.rounds.keys())
    found = stored(Shoe.objects.filter(in_use))
    if shift["rolled_from_id"]:
        # One that was rolled in and out again names other shifts. Ids sort by time.
        through = Shoe.objects.filter(table=shift["table_id"], shift__lt=id_, last_shift__gt=id_)
        found += stored(through.exclude(in_use))
    by_shoe = defaultdict(list)
    for each in check.read(Record.objects.filter(subject__in=named | {row["id"] for row in found})):
        by_shoe[each.subject].append(each)
    after_closing = [
        each.number + 1 for its in by_shoe.values() for each in its if isinstance(each.data, ShoeClosed)
    ]
    following = Record.objects.filter(journal=shift["table_id"], number__in=after_closing)
    closers = {each.number - 1: each for each in check.read(following)}
    expected = []
    for its in by_shoe.values():
        if isinstance(opened := its[0].data, ShoeOpened):
            row = _shoe_row(check, opened, its, closers)
            if row.get("last_shift_id") == id_ and not opened.rules.continuous_shuffle:
                row |= known(seen=_seen(opened, its, id_, counts))
            expected.append(row)
    check.compare(Shoe, expected, found)
    return [its[0] for its in by_shoe.values()]


def _shoe_row(
    check: Check, opened: ShoeOpened, its: Sequence[AnyRecord], closers: dict[int, AnyRecord]
) -> Row:
    first, table_id = its[0], check.journal_id(its[0].journal)
    closed = next((each for each in its if isinstance(each.data, ShoeClosed)), None)
    # Only a sheet's shoe is closed by the write that opens it.
    from_sheet = closed is not None and closed.time == first.time
    row = {
        "id": first.subject,
        "shift_id": first.shift,
        "from_sheet": from_sheet,
        "cut_by": opened.cut_by,
        "reference": opened.reference,
        "opened_at": when(first),
        "burned": [card for each in its for card in burned_in(each.data)],
        **known(table_id=table_id, ruleset_id=check.ruleset_id(opened.ruleset)),
    }
    if closed is None:
        open_shift = Shift.objects.filter(table=table_id, status=Shift.Status.OPEN).values_list(
            "id", flat=True
        )
        return row | {"closed_at": None} | known(last_shift_id=open_shift.first())
    # The record after its closing is that of the new shoe or of the closer, which gives the time.
    closer = first if from_sheet else closers.get(closed.number)
    if closer is None or isinstance(closer.data, ShoeOpened):
        closed_at = closer and when(closer)
    else:
        closed_at = Shift.objects.filter(id=str(closed.shift)).values_list("closed_at", flat=True).first()
    return row | {"last_shift_id": closed.shift} | known(closed_at=closed_at)


def _seen(opened: ShoeOpened, its: Sequence[AnyRecord], shift_id: UUID, counts: ShoeCounts) -> Seen | None:
    """None if earlier shifts dealt more rounds from it than it has cards: they could be the whole history."""
    shoe_id, most = its[0].subject, opened.rules.decks * _CARDS_IN_A_DECK
    assert shoe_id, "its records were found by it"
    if its[0].shift != shift_id:
        earlier = Round.objects.filter(shoe=shoe_id).exclude(shift=shift_id).values_list("id", flat=True)
        if len(ids := list(earlier[: most + 1])) > most:
            return None
        for checked in Checker(table_code(its[0].journal)).check(ids):
            counts.add(checked)
    burns = [
        Dealt(
            each.number, each.number, dict(Counter(card for card in burned_in(each.data) if card != UNSEEN))
        )
        for each in its
    ]
    seen: Counter[str] = Counter()
    for each in _in_order(counts.rounds[shoe_id], burns):
        if each.shuffled:
            seen.clear()
        seen.update(each.cards)
    return dict(seen)


def _in_order(rounds: dict[UUID, Dealt], burns: Collection[Dealt]) -> Iterable[Dealt]:
    """Rounds are counted as they close. One that is entered again takes the place of the one that it replaces,
    and all before it are then counted anew, in the order in which they began."""
    replacements = {each.replaces: id_ for id_, each in rounds.items() if each.replaces}
    recounted_at = max((each.last for each in rounds.values() if each.replaces), default=0)
    places = [(each, each) for each in burns]
    for id_, place in rounds.items():
        if not place.replaces:
            while id_ in replacements:
                id_ = replacements.pop(id_)
            places.append((place, rounds[id_]))
    places.sort(key=lambda pair: pair[0].first if pair[0].last < recounted_at else pair[0].last)
    return (dealt for _, dealt in places)
