"""The types in which the engine shows a round. Amounts are the player's net; unknown or secret is None."""

from typing import Literal

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.values.finding_codes import RoundCode
from tables.values.money import Amount

Status = Literal["in_play", "settled", "void"]
Action = Literal["hit", "stand", "double", "split", "surrender", "rescue"]
Offer = Literal["insure", "even_money", "surrender"]
Ending = Literal["surrender", "rescue", "even_money"]
Outcome = Literal[
    "natural", "even_money", "bonus", "charlie", "win", "push", "lose", "bust", "surrender", "rescue"
]
FindingCode = RoundCode


class Next(Struct, frozen=True, omit_defaults=True):
    """What the table expects. `allowed` holds the decisions of the hand in turn, and `offers` what a seat
    may take out of turn until the peek or the first play."""

    expects: Literal["bet", "card", "decision", "peek", "reveal", "settle"]
    to: int | Literal["dealer"] | None
    hand: int | None
    allowed: list[Action]
    offers: tuple[Offer, ...] = ()


class DealerView(Struct, omit_defaults=True):
    """The up card comes first. The last `overdrawn` cards came after the dealer had to stand, and are
    not in `total`."""

    cards: list[Card]
    total: int | None
    overdrawn: int = 0


class HandView(Struct, omit_defaults=True):
    """One hand. `doubles` holds what each double added to `stake`. `ended_by` is the player's choice
    not to play it out, which `outcome` does not tell where a dealer natural overrode it."""

    cards: list[Card]
    total: int | None
    stake: Amount
    outcome: Outcome | None
    due: Amount | None
    soft: bool = False
    doubles: tuple[Amount, ...] = ()
    ended_by: Ending | None = None


class InsuranceView(Struct):
    """A seat's insurance."""

    stake: Amount
    due: Amount | None


class SideView(Struct):
    """A side bet. `line` is the line of the pay table that it won, or `returned` if it was not on offer."""

    stake: Amount
    line: str | None
    due: Amount | None


class SeatView(Struct, omit_defaults=True):
    """One seat. `due` and `paid` are for all its wagers together, and `paid` is null unless it was seen.
    `due_by_rules` differs from `due` only after a ruling, and is null if the ruling left the cards unable
    to say. `bonus` is the super bonus and envy within it. `first_two` is given where a split has parted
    the cards that its side bets are settled on."""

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

    @property
    def paid_or_due(self) -> int:
        """What the books hold: a payout that nobody saw is taken to be what was due."""
        return (self.due or 0) if self.paid is None else self.paid


class BankerView(Struct):
    """The player who banks the round, due the opposite of all the seats together."""

    player: str
    seat: int
    stake: Amount | None
    fee: Amount
    due: Amount | None


class RoundView(Struct):
    """The table as it stands, with the seats in the order of play."""

    status: Status
    position: int
    next: Next | None
    dealer: DealerView
    seats: list[SeatView]
    banker: BankerView | None


class Finding(Struct, frozen=True):
    """A difference from the rules. One cause always gives an equal finding, and two causes never do."""

    code: FindingCode
    seat: int | None = None
    amount: Amount | None = None
    rule: str | None = None
    detail: str = ""


class Sentence(Struct, frozen=True):
    """Why one payout is what it is."""

    seat: int
    text: str
