"""The forms for recording rounds and their events."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from tables.blackjack.cards import Card
from tables.blackjack.events import Banker, Bet, Event
from tables.blackjack.paid import Paid
from tables.forms import MAX_TABLE_SEATS, FloorForm, Form
from tables.inference.readings import MAX_CARDS
from tables.values.text import Name, Reason

MAX_EVENTS = 500
MAX_BATCH = 1000

Position = Annotated[int, Meta(ge=0, description="How many events the sender believes the round has.")]


class NewRound(FloorForm):
    """A round's bets, with none, some or all of its events.

    One that names a `shift`, a `shoe` or the round it `replaces` is a late entry, and must be whole.
    With `cards` in place of `events`, the decisions are inferred.
    """

    bets: Annotated[list[Bet], Meta(max_length=MAX_TABLE_SEATS)] = []
    banker: Banker | None = None
    events: Annotated[list[Event], Meta(max_length=MAX_EVENTS)] = []
    dealer: Name | None = None
    shift: UUID | None = None
    shoe: UUID | None = None
    replaces: (
        Annotated[UUID, Meta(description="A closed round to void and enter again. Pit only.")] | None
    ) = None
    reason: Annotated[Reason, Meta(description="Why that round is entered again.")] | None = None
    order_unknown: Annotated[
        bool, Meta(description="The events are only one order that gives these hands.")
    ] = False
    cards: (
        Annotated[list[Card], Meta(max_length=MAX_CARDS, description="All of its cards, in the order drawn.")]
        | None
    ) = None
    wagered: Annotated[Paid, Meta(description="With `cards`: a seat's stakes at the end.")] | None = None
    paid: Annotated[Paid, Meta(description="With `cards`: the net that was seen to change hands.")] | None = (
        None
    )

    @property
    def late(self) -> bool:
        return bool(self.shift or self.shoe or self.replaces)


class Batch(Form):
    """Rounds in the order they were played. All are recorded, or none."""

    rounds: Annotated[list[NewRound], Meta(min_length=1, max_length=MAX_BATCH)]


class MoreEvents(Form):
    """What happened next."""

    events: Annotated[list[Event], Meta(min_length=1, max_length=MAX_EVENTS)]
    position: Position | None = None


class TableEvents(MoreEvents):
    """What happened next at a table. A `burn` needs no round."""

    round: Annotated[UUID, Meta(description="The round that the sender means.")] | None = None
