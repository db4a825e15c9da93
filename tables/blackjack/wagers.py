"""A wager: one owner's money on a seat's cards. The seat's own bet is one, and so is each rider."""

from msgspec import Struct

from tables.blackjack.hands import Hand
from tables.blackjack.paid import WagerKey, wager_key
from tables.blackjack.views import WagerKind, wager_name


class Staked(Struct, eq=False):
    """What one wager has on one hand. The part that is free wins like any other, and loses nothing."""

    hand: Hand
    opening: int
    # With its doubles.
    amount: int
    # As a coupon is, or the new hand of a free split.
    opened_free: bool = False
    doubles: tuple[int, ...] = ()
    # As much of a double on the hand's first two cards as those cards can make free.
    two_card_double: int = 0

    def double(self, amount: int) -> None:
        if len(self.hand.cards) == 2:
            self.two_card_double = min(amount, self.opening)
        self.amount += amount
        self.doubles += (amount,)

    @property
    def free_double(self) -> int:
        return self.two_card_double if self.hand.free_double else 0

    @property
    def at_risk(self) -> int:
        """The owner's own chips."""
        paid_for = self.amount - self.opening if self.opened_free else self.amount
        return paid_for - self.two_card_double if self.hand.free_double else paid_for


class Wager(Struct, eq=False):
    """The unit that is settled, ruled on and paid. Only a seat's own has side bets, a coupon or a fee."""

    seat: int
    # From 1. The seat's own bet has none.
    rider: int | None
    kind: WagerKind
    bet: int
    # In the order of the hands. Every wager is on its seat's first.
    stakes: list[Staked]
    player: str | None = None
    coupon: Staked | None = None
    side: dict[str, int] = {}
    fee: int = 0
    insurance: int | None = None
    even_money: bool = False
    ruled: int | None = None
    paid: int | None = None

    @property
    def key(self) -> WagerKey:
        """As in a `paid` map."""
        return wager_key(self.seat, self.rider)

    @property
    def name(self) -> str:
        return wager_name(self.seat, self.rider)

    def stake_on(self, hand: Hand) -> Staked | None:
        for staked in self.stakes:
            if staked.hand is hand:
                return staked
        return None
