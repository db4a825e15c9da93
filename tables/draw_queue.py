"""The queue of cards that a card-reading shoe has sent and that no round has taken yet."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from uuid import UUID

from msgspec.structs import replace

from ledger import sql
from tables.blackjack.cards import Card
from tables.blackjack.events import Burn
from tables.journal.locked_table import LockedTable
from tables.models import Draw, Finding, rows

_SAVE = f"draws AS ({rows.insert(Draw, 'draws', or_update=True)})"


class DrawQueue:
    """Oldest first. At a table whose shoe sends no draws it is empty, and costs no statement.

    It changes draws in memory. `save` stores them.
    """

    def __init__(self, locked: LockedTable) -> None:
        self.locked = locked
        secret = []
        if locked.has_draws:
            secret = list(
                locked.table.draws.filter(secret=True).exclude(status=Draw.Status.UNPLACED).order_by("record")
            )
        self.waiting = [draw for draw in secret if draw.status == Draw.Status.WAITING]
        self._in_round = [draw for draw in secret if draw.status != Draw.Status.WAITING]
        self._changed: dict[UUID, Draw] = {}
        self.begin()

    def begin(self) -> None:
        """For each request: what waited when it began, and whether it has dealt any of that to a hand."""
        self.waited = self.waiting.copy()
        self.has_dealt = False

    @property
    def has_gap(self) -> bool:
        """Whether a card is missing before one that waits. Only an inferred table lets such a one wait."""
        return any(draw.gap for draw in self.waiting)

    @property
    def placed(self) -> list[Draw]:
        """In the round in play, oldest first."""
        placed = (draw for draw in self._in_round if draw.status == Draw.Status.PLACED)
        return sorted(placed, key=attrgetter("record"))

    @cached_property
    def last_numbered(self) -> Draw | None:
        """The last draw that had a `sequence` and could be placed."""
        numbered = self.locked.table.draws.filter(sequence__isnull=False)
        return numbered.exclude(status=Draw.Status.UNPLACED).order_by("-record").first()

    def add(self, draw: Draw) -> None:
        self._changed[draw.id] = draw
        if draw.status == Draw.Status.UNPLACED:
            self.locked.has_unplaced = True
            return
        self.waiting.append(draw)
        if draw.sequence is not None:
            self.last_numbered = draw

    def deal(self, round_id: UUID, position: int) -> Draw:
        self.has_dealt = True
        return self.take(Draw.Status.PLACED, round_id, position)

    def take(
        self, status: Draw.Status, round_id: UUID | None = None, position: int | None = None, which: int = 0
    ) -> Draw:
        draw = self.waiting.pop(which)
        self._change(draw, status=status, round_id=round_id, position=position, secret=round_id is not None)
        if round_id:
            self._in_round.append(draw)
        return draw

    def burn(self, burn: Burn) -> Burn:
        """A burn outside a round, naming the oldest waiting card if it claims one."""
        if burn.from_shoe or not self.waiting:
            return burn
        return replace(burn, card=Card.parse(self.take(Draw.Status.BURNED).card))

    def give_back(self, in_effect: Sequence[int]) -> None:
        """A drawn card that an undo has struck out is still on the felt, and waits again."""
        for draw in [each for each in self._in_round if each.position not in in_effect]:
            self._change(draw, status=Draw.Status.WAITING, round_id=None, position=None)
            self._in_round.remove(draw)
            self.waiting.append(draw)
        self.waiting.sort(key=attrgetter("record"))

    def round_is_over(self) -> None:
        while self._in_round:
            self._change(self._in_round.pop(), secret=False)
        # These are not read into memory, since a broken shoe can send any number.
        if self.locked.has_unplaced:
            self.locked.table.draws.filter(secret=True, status=Draw.Status.UNPLACED).update(secret=False)
            self.locked.has_unplaced = False

    def shoe_is_over(self) -> list[Finding]:
        """What still waits will never be placed."""
        left, findings = len(self.waiting), []
        if left and self.locked.shift:
            detail = f"The shoe closed with {left} drawn card{'s' * (left > 1)} that no round or burn took."
            findings.append(
                self.locked.shift_finding(self.locked.shift, "unplaced_card", detail, shoe=self.locked.shoe)
            )
        while self.waiting:
            self.take(Draw.Status.UNPLACED)
        self.round_is_over()
        self.save()
        return findings

    def save(self, writes: sql.Writes | None = None) -> None:
        """With that statement, or else at once."""
        if not self._changed:
            return
        changed, self._changed = rows.as_json(rows.values_of(self._changed.values())), {}
        if writes:
            writes.add(_SAVE, draws=changed)
        else:
            sql.execute(f"WITH {_SAVE} SELECT", {"draws": changed})

    def _change(self, draw: Draw, **columns: object) -> None:
        vars(draw).update(columns)
        self._changed[draw.id] = draw
