"""Tell a closed round hand by hand, as a sheet has it. `play_sheet` gives it back with the same dues."""

from collections.abc import Iterable, Set

from tables.blackjack.allowed import double_is_free, split_is_free
from tables.blackjack.cards import UNSEEN, count
from tables.blackjack.events import Banker
from tables.blackjack.paid import WagerKey, wager_key
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding, HandView, RiderHandView, RiderView, RoundView, SeatView
from tables.sheets import draws
from tables.sheets.hands import Choice, Move, RiderRow, SeatRow
from tables.sheets.splits import split_counts
from tables.values.money import Stake, Sum


def banker_of(view: RoundView) -> Banker | None:
    """The round's banker, as a sheet or an opening names one."""
    if (bank := view.banker) is None:
        return None
    return Banker(
        bank.player, bank.seat, Stake(bank.stake) if bank.stake else None, Sum(bank.fee) if bank.fee else None
    )


def ruled_wagers(findings: Iterable[Finding], view: RoundView) -> set[WagerKey]:
    """The seats and riders whose due is a ruling."""
    settled = view.status == "settled"
    return {wager_key(each.seat or 0, each.rider) for each in findings if each.code == "ruling" and settled}


def had_late_hole_card(findings: Iterable[Finding]) -> bool:
    return any(each.code == "dealt_out_of_order" and each.rule == "hole_card" for each in findings)


def row_of(seat: SeatView, rules: Rules, ruled: Set[WagerKey] = frozenset()) -> SeatRow:
    """Its `row`, and its riders', is the seat's number. `ruled` has the wagers whose due is a ruling.
    The doubles have the amount 0 on a hand where all were for the full stake."""
    return SeatRow(
        row=seat.seat,
        seat=seat.seat,
        bet=seat.bet,
        hands=[hand.cards for hand in seat.hands],
        moves=moves_of(seat, rules),
        doubles=[
            0 if each_in_full(hand, seat.bet) else amount for hand in seat.hands for amount in hand.doubles
        ],
        insurance=seat.insurance.stake if seat.insurance else None,
        even_money=seat.hands[0].ended_by == "even_money",
        side={name: side.stake for name, side in seat.side.items()},
        fee=seat.fee or None,
        ruling=seat.due if seat.key in ruled else None,
        paid=seat.paid,
        player=seat.player,
        coupon=seat.coupon.amount if seat.coupon else None,
        riders=[
            RiderRow(
                row=seat.seat,
                kind=rider.kind,
                bet=rider.bet,
                player=rider.player,
                follows=followed_by(rider, seat, rules),
                ruling=rider.due if rider.key in ruled else None,
                paid=rider.paid,
            )
            for rider in seat.riders
        ],
    )


def each_in_full(hand: HandView, bet: int) -> bool:
    return all(amount == bet << place for place, amount in enumerate(hand.doubles))


def moves_of(seat: SeatView, rules: Rules) -> list[list[Move]]:
    """For each hand, the moves that its cards do not show."""
    hands: list[list[Move]] = []
    for place, (hand, splits) in enumerate(zip(seat.hands, _split_counts(seat), strict=True)):
        moves: list[Move] = ["split"] * splits
        moves += _draws(hand, rules, doubled_free=_doubled_free(hand, seat.bet, place, seat, rules))
        if hand.missing_card:
            moves.append("stand")
        elif hand.ended_by and hand.ended_by != "even_money":
            moves.append(hand.ended_by)
        hands.append(moves)
    return hands


def _split_counts(seat: SeatView) -> list[int]:
    owed = (place for place, hand in enumerate(seat.hands) if len(hand.cards) < 2 and not hand.missing_card)
    return split_counts(
        [hand.cards for hand in seat.hands],
        seat.first_two[1] if seat.first_two else None,
        [{staked.hand - 1 for staked in rider.hands} for rider in seat.riders],
        next(owed, None),
    )


def followed_by(rider: RiderView, seat: SeatView, rules: Rules) -> frozenset[Choice]:
    choices = [Choice("insure")] if rider.insurance else []
    choices += [Choice("even_money")] if rider.even_money else []
    for staked in rider.hands:
        place = staked.hand - 1
        hand = seat.hands[place]
        if place:
            choices.append(Choice("split", staked.hand))
        # Which of a hand's doubles it followed matters only where the first was free.
        sat_out_first = _doubled_free(hand, seat.bet, place, seat, rules) and not _doubled_free(
            staked, rider.bet, place, seat, rules
        )
        first = 2 if sat_out_first else 1
        choices += [Choice("double", staked.hand, first + turn) for turn in range(len(staked.doubles))]
    return frozenset(choices)


def _doubled_free(
    staked: HandView | RiderHandView, bet: int, place: int, seat: SeatView, rules: Rules
) -> bool:
    if not (staked.doubles and staked.free):
        return False
    first_cards = [hand.cards[0] for hand in seat.hands[place - 1 : place + 1]] if place else []
    return staked.free != bet or not (first_cards and split_is_free(rules, first_cards))


def _draws(hand: HandView, rules: Rules, *, doubled_free: bool) -> list[Move]:
    """The doubles, with the hits too where the cards alone would be read otherwise."""
    cards = hand.cards
    doubles: list[Move] = ["double"] * len(hand.doubles)
    # A draw that never got its card has a place too.
    places = range(2, max(len(cards) + hand.missing_card, 2 + len(doubles)) if len(cards) > 1 else 2)
    if len(places) == len(doubles):
        return doubles
    may_be_free = bool(doubles) and double_is_free(rules, cards[:2])
    if not (hand.missing_card or may_be_free or draws.played_past_21(cards, doubles)):
        return doubles
    bust = next((place for place in places if count(cards[: place + 1])[0] > 21), None)

    def claim(place: int) -> tuple[int, bool, bool, int]:
        """Play can go on after a bust only if the card that bust lay face down, as a double's may."""
        free = (1 if doubled_free else -1) if may_be_free and place == 2 else 0
        return free, cards[place : place + 1] == [UNSEEN], place == bust, place

    doubled = sorted(places, key=claim, reverse=True)[: len(doubles)]
    return ["double" if place in doubled else "hit" for place in places]
