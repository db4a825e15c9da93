"""The queue of cards that a card-reading shoe has sent and that no round has taken yet."""

from collections.abc import Sequence
from uuid import UUID

from msgspec.structs import replace

from tables.blackjack.cards import Card
from tables.blackjack.events import Burn
from tables.journal.locked_table import LockedTable
from tables.models import Draw, Finding


class DrawQueue:
    """Oldest first. At a table whose shoe sends no draws it is empty, and costs no statement."""

    def __init__(self, locked: LockedTable) -> None:
        self.locked = locked
        self.waiting = (
            list(locked.table.draws.filter(status=Draw.Status.WAITING, secret=True).order_by("record"))
            if locked.has_draws
            else []
        )
        # What waited when this request began, and whether it has dealt any of that to a hand.
        self.waited = self.waiting.copy()
        self.has_dealt = False

    @property
    def has_gap(self) -> bool:
        """Whether a card is missing before one that waits. Only an inferred table lets such a one wait."""
        return any(draw.gap for draw in self.waiting)

    def deal(self, round_id: UUID, position: int) -> Draw:
        self.has_dealt = True
        return self.take(Draw.Status.PLACED, round_id, position)

    def take(
        self, status: Draw.Status, round_id: UUID | None = None, position: int | None = None, which: int = 0
    ) -> Draw:
        draw = self.waiting.pop(which)
        draw.status, draw.round_id, draw.position, draw.secret = (
            status,
            round_id,
            position,
            round_id is not None,
        )
        draw.save(update_fields=["status", "round", "position", "secret"])
        return draw

    def take_oldest(self, count: int, status: Draw.Status, round_id: UUID) -> None:
        """For a round that is read, in one statement."""
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        for draw in taken:
            draw.status, draw.round_id = status, round_id
        Draw.objects.filter(id__in=[draw.id for draw in taken]).update(status=status, round=round_id)

    def burn(self, burn: Burn) -> Burn:
        """A burn outside a round, naming the oldest waiting card if it claims one."""
        if burn.from_shoe or not self.waiting:
            return burn
        return replace(burn, card=Card.parse(self.take(Draw.Status.BURNED).card))

    def give_back(self, round_id: UUID, in_effect: Sequence[int]) -> None:
        """A drawn card that an undo has struck out is still on the felt, and waits again."""
        if self.locked.has_draws:
            struck = Draw.objects.filter(round=round_id).exclude(position__in=in_effect)
            if struck.update(status=Draw.Status.WAITING, round=None, position=None):
                self.waiting = DrawQueue(self.locked).waiting

    def round_is_over(self) -> None:
        if self.locked.has_draws:
            self.locked.table.draws.filter(secret=True).exclude(status=Draw.Status.WAITING).update(
                secret=False
            )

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
        return findings
