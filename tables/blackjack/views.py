"""The types in which the engine shows a round. Amounts are the player's net; unknown or secret is None."""

from typing import Literal, Protocol

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Holdable
from tables.blackjack.paid import WagerKey, wager_key
from tables.values.finding_codes import RoundCode
from tables.values.money import Amount

Status = Literal["in_play", "settled", "void"]
Action = Literal["hit", "stand", "double", "split", "surrender", "rescue"]
Offer = Literal["insure", "even_money", "surrender"]
Ending = Literal["surrender", "rescue", "even_money"]
Outcome = Literal[
    "natural", "even_money", "bonus", "charlie", "win", "push", "lose", "bust", "surrender", "rescue"
]
RiderKind = Literal["back", "tip"]
WagerKind = Literal["own", RiderKind]
FindingCode = RoundCode


def wager_name(seat: int, rider: int | None) -> str:
    return f"Seat {seat}" if rider is None else f"Seat {seat}, rider {rider}"


class Next(Struct, frozen=True, omit_defaults=True):
    """What the table expects. `allowed` holds the decisions of the hand in turn, and `offers` what a seat
    may take out of turn until the peek or the first play. `free` are those of `allowed` that the house
    stakes, and `riders` those that are on the hand and can follow."""

    expects: Literal["bet", "card", "decision", "peek", "reveal", "settle"]
    to: int | Literal["dealer"] | None
    hand: int | None
    allowed: list[Action]
    offers: tuple[Offer, ...] = ()
    free: tuple[Action, ...] = ()
    riders: tuple[int, ...] = ()


class DealerView(Struct, omit_defaults=True):
    """The up card comes first. The last `overdrawn` cards came after the dealer had to stand, and are
    not in `total`."""

    cards: list[Card]
    total: int | None
    overdrawn: int = 0


class HandView(Struct, omit_defaults=True):
    """One hand. `doubles` holds what each double added to `stake`. `ended_by` is the player's choice
    not to play it out, which `outcome` does not tell where a dealer natural overrode it. `free` is the
    part of `stake` that cannot be lost. With `missing_card`, play moved on while it was owed one."""

    cards: list[Card]
    total: int | None
    stake: Amount
    outcome: Outcome | None
    due: Amount | None
    soft: bool = False
    doubles: tuple[Amount, ...] = ()
    ended_by: Ending | None = None
    free: Amount | None = None
    missing_card: bool = False


class InsuranceView(Struct):
    """The insurance of a seat or a rider."""

    stake: Amount
    due: Amount | None


class SideView(Struct):
    """A side bet. `line` is the line of the pay table that it won, or `returned` if it was not on offer."""

    stake: Amount
    line: str | None
    due: Amount | None


class CouponView(Struct):
    """A match-play coupon. `dropped` says that it went into the drop box, as on a win or a loss."""

    amount: Amount
    due: Amount | None
    dropped: bool | None


class RiderHandView(Struct, omit_defaults=True):
    """What a rider has on its seat's hand of that number."""

    hand: int
    stake: Amount
    outcome: Outcome | None
    due: Amount | None
    doubles: tuple[Amount, ...] = ()
    free: Amount | None = None


class _Owed(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def rider(self) -> int | None: ...
    @property
    def due(self) -> Amount | None: ...
    @property
    def paid(self) -> Amount | None: ...


class _WagerView(Struct, omit_defaults=True):
    """What a seat and a rider have in common. Each has the fields of `_Owed`, in an order of its own."""

    @property
    def key(self: _Owed) -> WagerKey:
        """As in a `paid` map."""
        return wager_key(self.seat, self.rider)

    @property
    def name(self: _Owed) -> str:
        return wager_name(self.seat, self.rider)

    @property
    def paid_or_due(self: _Owed) -> int:
        """What the books hold: a payout that nobody saw is taken to be what was due."""
        return (self.due or 0) if self.paid is None else self.paid


class RiderView(_WagerView):
    """A back bet or a tip, settled apart from its seat. `amount` is its opening bet; the rest is as for a seat."""

    seat: int
    rider: int
    kind: RiderKind
    player: str | None
    amount: Amount
    due: Amount | None
    paid: Amount | None
    hands: list[RiderHandView]
    due_by_rules: Amount | None
    wagered: Amount
    insurance: InsuranceView | None = None
    even_money: bool = False
    bonus: Amount | None = None

    @property
    def bet(self) -> Amount:
        return self.amount


class SeatView(_WagerView):
    """One seat. `due` and `paid` are for all its own bets together, without its riders, and `paid` is null
    unless it was seen. `due_by_rules` differs from `due` only after a ruling, and is null if the ruling left
    the cards unable to say. `bonus` is the super bonus and envy within it. `wagered` leaves out the coupon
    and free stakes. `first_two` is given where a split has parted the cards of its side bets."""

    seat: int
    player: str | None
    bet: Amount
    due: Amount | None
    paid: Amount | None
    hands: list[HandView]
    due_by_rules: Amount | None
    wagered: Amount
    fee: Amount
    insurance: InsuranceView | None = None
    side: dict[str, SideView] = {}
    bonus: Amount | None = None
    first_two: list[Card] | None = None
    coupon: CouponView | None = None
    riders: tuple[RiderView, ...] = ()

    @property
    def rider(self) -> None:
        return None

    @property
    def kind(self) -> WagerKind:
        return "own"


WagerView = SeatView | RiderView


class BankerView(Struct):
    """The player who banks the round, due the opposite of all the seats and riders together."""

    player: str
    seat: int
    stake: Amount | None
    fee: Amount
    due: Amount | None


class ExtraCard(Struct):
    """A card that was dealt to an empty seat or a finished hand, and is in no hand."""

    seat: int
    card: Card


class RoundView(Struct, omit_defaults=True):
    """The table as it stands, with the seats in the order of play. `held` waits for the round to be read."""

    status: Status
    position: int
    next: Next | None
    dealer: DealerView
    seats: list[SeatView]
    banker: BankerView | None
    extra_cards: tuple[ExtraCard, ...] = ()
    held: tuple[Holdable, ...] = ()

    @property
    def wagers(self) -> list[WagerView]:
        """All who are due something: each seat, followed by its riders."""
        wagers: list[WagerView] = []
        for seat in self.seats:
            wagers.append(seat)
            wagers += seat.riders
        return wagers

    @property
    def coupons(self) -> int:
        """The face value that went into the drop box."""
        return sum(seat.coupon.amount for seat in self.seats if seat.coupon and seat.coupon.dropped)


class Finding(Struct, frozen=True):
    """A difference from the rules. One cause always gives an equal finding, and two causes never do."""

    code: FindingCode
    seat: int | None = None
    amount: Amount | None = None
    rule: str | None = None
    detail: str = ""
    rider: int | None = None


class Sentence(Struct, frozen=True):
    """Why one payout is what it is."""

    seat: int
    text: str
    rider: int | None = None
