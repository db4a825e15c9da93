"""The events of a round, such as a bet, a card or a hit. A malformed one fails when it is decoded."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tables.blackjack.cards import Card
from tables.blackjack.paid import Paid
from tables.values.money import Cents, Stake, Sum
from tables.values.text import HandNumber, Moment, Name, Note, Reason, SeatNumber

Recipient = SeatNumber | Literal["dealer"]
SideStakes = Annotated[dict[Name, Stake], Meta(max_length=20)]
MAX_RIDERS = 4
RiderNumber = Annotated[int, Meta(ge=1, le=99, description="A seat's riders are numbered from 1.")]
Followers = Annotated[
    tuple[RiderNumber, ...], Meta(max_length=MAX_RIDERS, description="The riders that do the same.")
]


class Rider(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Other money on a seat's cards: a `back` bet from someone standing behind, or a `tip` for the dealer."""

    kind: Literal["back", "tip"]
    amount: Stake
    player: Name | None = None


Riders = Annotated[tuple[Rider, ...], Meta(max_length=MAX_RIDERS)]


class Bet(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An opening bet. `side` maps a side bet's name to its stake; `fee` is flat and goes to the house.
    `coupon` is the face value of a match-play coupon."""

    seat: SeatNumber
    amount: Stake
    player: Name | None = None
    side: SideStakes | None = None
    fee: Sum | None = None
    coupon: Stake | None = None
    riders: Riders | None = None


class Banker(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The player who banks the round. Without a `stake` the bank covers every seat in full."""

    player: Name
    seat: SeatNumber
    stake: Stake | None = None
    fee: Sum | None = None


class _Event(
    Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, omit_defaults=True, kw_only=True
):
    at: Moment | None = None


class _Markable(_Event, frozen=True, kw_only=True):
    irregular: Annotated[
        bool, Meta(description="This did happen: record it as a misdeal, where it would be refused.")
    ] = False


class PlaceBet(_Event, frozen=True, tag="bet"):
    """Places or changes a bet; an amount of 0 withdraws it. What a change leaves out stays as it was.
    A `coupon` of 0 and an empty list of `riders` take those away. After the first card the bet stands as
    it is, and a change is the finding `bet_changed`."""

    seat: SeatNumber
    amount: Sum
    player: Name | None = None
    side: SideStakes | None = None
    fee: Sum | None = None
    coupon: Sum | None = None
    riders: Riders | None = None


class Deal(_Markable, frozen=True, tag="card"):
    """A card left the shoe. Without `to` it goes to whoever is owed one. With `to` it implies a hit on a
    hand that has to decide, and a stand on each hand before that one."""

    card: Card
    to: Recipient | None = None
    hand: HandNumber | None = None


class Decision(_Markable, frozen=True):
    seat: SeatNumber
    hand: HandNumber | None = None


class Hit(Decision, frozen=True, tag="hit"):
    """The hand asks for a card."""


class Stand(Decision, frozen=True, tag="stand"):
    """The hand takes no more cards. It changes nothing where there is no decision to make."""


class Split(Decision, frozen=True, tag="split"):
    """The hand's second card starts a new hand, just after it and at the same stake."""

    followed_by: Followers | None = None


class Surrender(Decision, frozen=True, tag="surrender"):
    """The hand is given up for half its stake."""


class Rescue(Decision, frozen=True, tag="rescue"):
    """A doubled hand is given up, and gets back what `double_rescue` says."""


class Double(Decision, frozen=True, tag="double"):
    """The hand's stake goes up by `amount` (by default its stake so far), for one more card."""

    amount: Stake | None = None
    followed_by: Followers | None = None


class Insure(_Markable, frozen=True, tag="insure"):
    """Insurance, once a seat. `amount` is by default half the opening bet, down to the cent."""

    seat: SeatNumber
    amount: Stake | None = None
    followed_by: Followers | None = None


class EvenMoney(_Markable, frozen=True, tag="even_money"):
    """A natural that is not insured takes 1:1, whatever the dealer holds."""

    seat: SeatNumber
    followed_by: Followers | None = None


class Peek(_Event, frozen=True, tag="peek"):
    """The dealer checked the hole card. Optional: the first play implies it."""


class Reveal(_Event, frozen=True, tag="reveal"):
    """Names the oldest card of that hand that was dealt as `??`."""

    card: Card
    to: Recipient
    hand: HandNumber | None = None


class Burn(_Event, frozen=True, tag="burn"):
    """A card left the shoe and is not in play: burned, found face up, or dealt in error."""

    card: Card | None = None
    note: Note | None = None
    from_shoe: Annotated[
        bool, Meta(description="The shoe sent this card as a burn and not as a draw, so it claims no draw.")
    ] = False


class Shuffle(_Event, frozen=True, tag="shuffle"):
    """The shoe ran out and the discards were shuffled. The cards on the table still count against it."""


class Ruling(_Event, frozen=True, tag="ruling"):
    """A supervisor fixes what a seat or its `rider` is due, before or after `settle`. A ruling on the seat
    itself finishes its hands."""

    seat: SeatNumber
    due: Cents
    reason: Reason
    rider: RiderNumber | None = None


class Payout(_Event, frozen=True, tag="payout"):
    """The net of a seat or its `rider` that was seen to change hands, before or after `settle`. The latest counts."""

    seat: SeatNumber
    paid: Cents
    rider: RiderNumber | None = None


class Settle(_Markable, frozen=True, tag="settle"):
    """Closes the round. `paid` maps a seat, or a rider as in `"1/2"`, to the net that was seen to change hands.
    `wagered` is for an inferred table, and maps them to their stakes at the end."""

    paid: Paid | None = None
    wagered: Paid | None = None


class Void(_Event, frozen=True, tag="void"):
    """Closes the round with nothing due, or reverses a settled one. `paid` is what was not given back."""

    reason: Reason
    paid: Paid | None = None


class Undo(_Event, frozen=True, tag="undo"):
    """Strikes out the last event that is not yet struck out. Both stay on record."""


Replacement = (
    PlaceBet
    | Deal
    | Hit
    | Stand
    | Split
    | Surrender
    | Rescue
    | Double
    | Insure
    | EvenMoney
    | Peek
    | Reveal
    | Burn
    | Shuffle
    | Ruling
    | Payout
)


class Correct(_Event, frozen=True, tag="correct"):
    """Replaces the event at `position` (counted from 0, struck ones included), if the round can still be
    followed. The replacement is no `correct`, `undo`, `settle` or `void`."""

    position: Annotated[int, Meta(ge=0, le=1_000_000)]
    event: Replacement
    reason: Reason


Holdable = Deal | Hit | Stand | Split | Surrender | Rescue | Double | Peek


class Hold(_Event, frozen=True, tag="hold"):
    """Pitbook writes this for an event that was keyed out of turn at an inferred table. It changes nothing on
    the table, and binds the reading when the round ends. `waiting` is how many draws were waiting."""

    event: Holdable
    waiting: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


Event = Replacement | Undo | Correct | Settle | Void | Hold


def is_marked(event: Event) -> bool:
    return isinstance(event, _Markable) and event.irregular
