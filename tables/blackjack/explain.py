"""A sentence for each payout, which says why it was due."""

from collections.abc import Iterator
from fractions import Fraction

from tables.blackjack.dealer import dealer_hand
from tables.blackjack.results import HandResult, Results, SeatResult, SideResult
from tables.blackjack.state import Hand, Seat, State
from tables.blackjack.views import Sentence
from tables.blackjack.wording import line_in_words, odds_in_words
from tables.values.money import format_amount

_GROUNDS = {
    "even_money": "took even money",
    "natural": "a natural pays {natural}",
    "black_jack": "the ace of spades with a black jack pays {black_jack}",
    "natural_tie": "a natural ties the dealer's natural",
    "dealer_natural": "the dealer's natural takes {takes}",
    "dealer_natural_returns": "the dealer's natural takes only the opening bet, so this stake is returned",
    "surrender": "a surrender gives up half the stake",
    "rescue": "a rescue gets back {back}",
    "bust": "a bust loses",
    "charlie": "{held} cards without a bust are a charlie",
    "player_21": "a player's 21 wins",
    "dealer_bust": "the dealer bust with {dealer}",
    "higher": "{total} beats the dealer's {dealer}",
    "lower": "the dealer's {dealer} beats {total}",
    "tie": "{total} ties the dealer's {dealer}{ties}",
}


def sentences(state: State, results: Results | None) -> list[Sentence]:
    """Empty until the results may be shown."""
    if state.status == "void":
        return [
            Sentence(number, f"Seat {number}: the round is void, so nothing is due.")
            for number in state.seats
        ]
    if results is None:
        return []
    told = [
        Sentence(number, text)
        for number, seat in state.seats.items()
        for text in _of_seat(state, seat, results[number])
    ]
    if (banker := state.terms.banker) and banker.fee:
        told.append(Sentence(banker.seat, f"The banker pays the house a fee of {format_amount(banker.fee)}."))
    return told


def _of_seat(state: State, seat: Seat, result: SeatResult | None) -> Iterator[str]:
    who = f"Seat {seat.number}"
    if result:
        for hand, hand_result in zip(seat.hands, result.hands, strict=True):
            yield _of_hand(state, hand, hand_result)
        if seat.insurance:
            why = (
                "it pays 2:1 against a natural" if dealer_hand(state).natural else "the dealer has no natural"
            )
            yield f"{who}, insurance of {format_amount(seat.insurance)}, {_net(result.insurance)}: {why}."
        for name, side in result.side.items():
            yield f"{who}, {name} for {format_amount(seat.side[name])}, {_of_side_bet(side)}."
        if result.super_bonus:
            yield f"{who} {_net(result.super_bonus)}: the super bonus for suited 7-7-7 against a 7."
        if result.envy:
            yield f"{who} {_net(result.envy)}: the envy bonus for another seat's super bonus."
        if result.by_rules != result.earned:
            covered, earned = format_amount(abs(result.by_rules)), format_amount(abs(result.earned))
            verb = "won" if result.earned > 0 else "lost"
            yield f"{who}: what is left of the banker's stake covers {covered} of the {earned} {verb}."
    if seat.ruled is not None:
        reason = [ruling.reason for _, ruling in state.rulings if ruling.seat == seat.number][-1]
        by_rules = f", in place of {format_amount(result.by_rules)}" if result else ""
        yield f"{who} is due {format_amount(seat.ruled)} by a ruling{by_rules}: {reason}"
    if seat.fee:
        yield f"{who} pays the house a fee of {format_amount(seat.fee)}."


def _of_hand(state: State, hand: Hand, result: HandResult) -> str:
    rules = state.rules
    why = _GROUNDS[result.ground].format(
        natural=rules.natural_pays,
        black_jack=rules.black_jack_pays,
        takes="the whole stake" if -result.due == hand.stake else "only the opening bet",
        back=format_amount(hand.stake + result.due),
        held=len(hand.cards),
        total="the hand, whatever its unseen cards," if hand.unseen else hand.total,
        dealer=dealer_hand(state).total,
        ties=", and the dealer wins ties" if result.due else "",
    )
    odds = Fraction(1)
    if result.bonus:
        odds = result.bonus.odds
        why += f", and {line_in_words(result.bonus.name, bonus=True)} pays {odds_in_words(odds)}"
    elif result.outcome == "natural":
        odds = ((result.ground == "black_jack" and rules.black_jack_pays) or rules.natural_pays).ratio
    exact = Fraction(-hand.stake, 2) if result.outcome == "surrender" else hand.stake * odds
    if result.outcome in ("natural", "bonus", "surrender") and result.due != exact:
        why += f", rounded to {format_amount(rules.round_to)} for the {rules.round_for}"
    stake = f"{'doubled to' if hand.doubles else 'for'} {format_amount(hand.stake)}"
    return f"{state.name_of(hand)}, {' '.join(hand.cards)} {stake}, {_net(result.due)}: {why}."


def _of_side_bet(side: SideResult) -> str:
    if side.returned:
        return "is returned: the bet is not on offer"
    if side.line is None:
        return f"{_net(side.due)}: the cards make no line of the pay table"
    return f"{_net(side.due)}: {line_in_words(side.line.name)} pays {odds_in_words(side.line.odds)}"


def _net(due: int) -> str:
    return f"{'wins' if due > 0 else 'loses'} {format_amount(abs(due))}" if due else "neither wins nor loses"
