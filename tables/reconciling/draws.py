"""Draws, as the records queued and placed them. It follows `DrawQueue`, without the database."""

from collections.abc import Iterator, Sequence
from itertools import count
from uuid import UUID

from tables.blackjack.events import Burn, Deal, Event, Undo
from tables.blackjack.play import BadOpening, CannotFollow
from tables.journal.payloads.play import CardDrawn, CardsBurned, Opening, RoundData, ShoeClosed, ShoeOpened
from tables.journal.payloads.shifts import ShiftOpened
from tables.journal.records import AnyRecord
from tables.models import Draw, Record
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row
from tables.rounds.history import begin

RECORDS_AT_A_TIME = 1000


def draw_rows(
    check: Check, table_id: int, papers: Sequence[AnyRecord], shoes: Sequence[AnyRecord]
) -> list[Row]:
    """Those of a shift. `papers` begin with its opener, and `shoes` are the records that opened its shoes."""
    numbers = [each.number for each in papers if isinstance(each.data, CardDrawn)]
    if not numbers:
        return []
    opener, queue = papers[0], _Queue(table_id, papers[0].shift)
    start = opener.number
    if carried := max(
        (each for each in shoes if each.number < start), key=lambda each: each.number, default=None
    ):
        if isinstance(opener.data, ShiftOpened) and isinstance(opener.data.waiting, list):
            queue.shoe, queue.waiting = carried, [{"record": number} for number in opener.data.waiting]
        else:
            start = carried.number  # Format 1 does not say what was waiting at a roll.
    for record in _from(check, table_id, start):
        queue.apply(record)
        # A card that the shift left waiting is played out in the next.
        if record.number >= numbers[-1] and not queue.holds_own:
            break
    return queue.own


def _from(check: Check, table_id: int, start: int) -> Iterator[AnyRecord]:
    for first in count(start, RECORDS_AT_A_TIME):
        part = Record.objects.filter(journal=table_id, number__range=(first, first + RECORDS_AT_A_TIME - 1))
        if not (records := check.read(part)):
            return
        yield from records


class _Queue:
    def __init__(self, table_id: int, shift_id: UUID | None) -> None:
        self.table_id, self.shift_id = table_id, shift_id
        self.own: list[Row] = []
        self.shoe: AnyRecord | None = None
        self.waiting: list[Row] = []
        # Those that wait no more, and stay secret until the round is over.
        self._taken: list[Row] = []
        self._closed = False
        self._round: tuple[UUID | None, Opening, list[Event]] | None = None

    @property
    def holds_own(self) -> bool:
        """Whether any of the shift's draws is still secret."""
        return any(draw["secret"] for draw in reversed(self.own))

    def apply(self, record: AnyRecord) -> None:
        data = record.data
        if self._closed:
            # A new shoe's burn cards are taken from the old one's queue, though its record comes second.
            self._take_between_rounds(
                Draw.Status.BURNED, len(data.burn) if isinstance(data, ShoeOpened) else 0
            )
            self._take_between_rounds(Draw.Status.UNPLACED, len(self.waiting))
            self._round_is_over()
            self.shoe, self._closed = None, False
        match data:
            case ShoeOpened() if not self.shoe:
                self.shoe = record
            case ShoeClosed() if self.shoe and self.shoe.subject == record.subject:
                self._closed = True
            case CardsBurned():
                self._take_between_rounds(Draw.Status.BURNED, sum(not each.from_shoe for each in data.events))
            case CardDrawn():
                self._arrive(record, data)
            case RoundData():
                if data.opening and data.opening.source == "live":
                    self._round = record.subject, data.opening, []
                if self._round and self._round[0] == record.subject:
                    self._play(data, *self._round)

    def _arrive(self, record: AnyRecord, data: CardDrawn) -> None:
        draw = {
            "id": record.subject,
            "table_id": self.table_id,
            "shoe_id": self.shoe and self.shoe.subject,
            "record": record.number,
            "received_at": record.time,
            **{name: getattr(data, name) for name in ("card", "sequence", "status", "gap", "at")},
            "round_id": None,
            "position": None,
            "secret": True,
        }
        (self.waiting if data.status == Draw.Status.WAITING else self._taken).append(draw)
        if record.shift == self.shift_id:
            self.own.append(draw)

    def _take_between_rounds(self, status: Draw.Status, number: int) -> None:
        for draw in self.waiting[:number]:
            draw.update(status=status, secret=False)
        del self.waiting[:number]

    def _play(self, data: RoundData, round_id: UUID | None, opening: Opening, events: list[Event]) -> None:
        inferred = opening.decisions == "inferred"
        # A keyed round takes the oldest draw for each card. An inferred one says which it took, if any.
        named = {each.place: each.record for each in (*data.drawn, *data.claimed)}
        for place, event in enumerate(data.events):
            takes = (each for each in self.waiting if not inferred or each["record"] == named.get(place))
            has_draw = isinstance(event, Deal) or (isinstance(event, Burn) and not event.from_shoe)
            if has_draw and (draw := next(takes, None)):
                status = Draw.Status.PLACED if isinstance(event, Deal) else Draw.Status.BURNED
                position = None if inferred and data.inferred else len(events)
                draw.update(status=status, round_id=round_id, position=position)
                self.waiting.remove(draw)
                self._taken.append(draw)
            events.append(event)
            if isinstance(event, Undo):
                self._give_back(opening, events)
        if data.outcome:
            self._round_is_over()

    def _give_back(self, opening: Opening, events: list[Event]) -> None:
        if not (self.shoe and isinstance(self.shoe.data, ShoeOpened)):
            return
        try:
            play = begin(opening, self.shoe.data.rules).after(events)
        except (BadOpening, CannotFollow):
            return  # The round's own check says that it cannot be replayed.
        in_effect = {None, *(each.position for each in play.drawn)}
        struck = [draw for draw in self._taken if draw["position"] not in in_effect]
        self._taken = [draw for draw in self._taken if draw["position"] in in_effect]
        for draw in struck:
            draw.update(status=Draw.Status.WAITING, round_id=None, position=None)
        self.waiting = sorted(self.waiting + struck, key=lambda draw: draw["record"])

    def _round_is_over(self) -> None:
        for draw in self._taken:
            draw["secret"] = False
        self._taken, self._round = [], None
