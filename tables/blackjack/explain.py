"""A sentence for each payout, which says why it was due."""

from collections.abc import Iterator
from fractions import Fraction

from tables.blackjack.dealer import dealer_hand
from tables.blackjack.payouts import natural_odds
from tables.blackjack.results import HandResult, Results, SideResult, WagerResult
from tables.blackjack.side_bets import OnDealersHand, SideBet
from tables.blackjack.state import State
from tables.blackjack.views import Sentence
from tables.blackjack.wagers import Staked, Wager
from tables.blackjack.wording import line_in_words, odds_in_words
from tables.values.money import format_amount

_GROUNDS = {
    "even_money": "took even money",
    "natural": "a natural pays {odds}",
    "black_jack": "the ace of spades with a black jack pays {odds}",
    "natural_tie": "a natural ties the dealer's natural",
    "dealer_natural": "the dealer's natural takes {takes}",
    "dealer_natural_returns": "the dealer's natural takes only {one_bet} opening bet, so this stake is returned",
    "surrender": "a surrender gives up half the stake",
    "rescue": "a rescue gets back {back}",
    "bust": "a bust loses",
    "charlie": "{held} cards without a bust are a charlie",
    "player_21": "a player's 21 wins",
    "dealer_bust": "the dealer bust with {dealer}",
    "dealer_22": "the dealer's 22 pushes",
    "dead_hand": "the seat was ruled on before the hand had two cards, so this stake is returned",
    "higher": "{total} beats the dealer's {dealer}",
    "lower": "the dealer's {dealer} beats {total}",
    "tie": "{total} ties the dealer's {dealer}{ties}",
}
_KINDS = {"back": " (a back bet)", "tip": " (a tip)"}


def sentences(state: State, results: Results | None) -> list[Sentence]:
    """Empty until the results may be shown."""
    if state.status == "void":
        return [
            Sentence(wager.seat, f"{_who(wager)}: the round is void, so nothing is due.", wager.rider)
            for seat in state.seats.values()
            for wager in seat.wagers
        ]
    if results is None:
        return []
    told = [
        Sentence(wager.seat, text, wager.rider)
        for wager, result in results.items()
        for text in _of_wager(state, wager, result)
    ]
    if (banker := state.terms.banker) and banker.fee:
        told.append(Sentence(banker.seat, f"The banker pays the house a fee of {format_amount(banker.fee)}."))
    return told


def _who(wager: Wager) -> str:
    return wager.name + _KINDS.get(wager.kind, "")


def _of_wager(state: State, wager: Wager, result: WagerResult | None) -> Iterator[str]:
    who = _who(wager)
    if result:
        for staked, hand_result in zip(wager.stakes, result.hands, strict=True):
            yield _of_hand(state, wager, staked, hand_result)
        if wager.coupon and result.coupon:
            yield _of_coupon(state, wager, wager.coupon, result.coupon)
        if wager.insurance:
            why = (
                "it pays 2:1 against a natural" if dealer_hand(state).natural else "the dealer has no natural"
            )
            yield f"{who}, insurance of {format_amount(wager.insurance)}, {_net(result.insurance)}: {why}."
        for name, side in result.side.items():
            told = _of_side_bet(state.rules.side_bets.offered().get(name), side)
            yield f"{who}, {name} for {format_amount(wager.side[name])}, {told}."
        if result.super_bonus:
            yield f"{who} {_net(result.super_bonus)}: the super bonus for suited 7-7-7 against a 7."
        if result.envy:
            yield f"{who} {_net(result.envy)}: the envy bonus for another seat's super bonus."
        if result.by_rules != result.earned:
            covered, earned = format_amount(abs(result.by_rules)), format_amount(abs(result.earned))
            verb = "won" if result.earned > 0 else "lost"
            yield f"{who}: what is left of the banker's stake covers {covered} of the {earned} {verb}."
    if wager.ruled is not None:
        rulings = [each for _, each in state.rulings if (each.seat, each.rider) == (wager.seat, wager.rider)]
        by_rules = f", in place of {format_amount(result.by_rules)}" if result else ""
        yield f"{who} is due {format_amount(wager.ruled)} by a ruling{by_rules}: {rulings[-1].reason}"
    if wager.fee:
        yield f"{who} pays the house a fee of {format_amount(wager.fee)}."


def _of_hand(state: State, wager: Wager, staked: Staked, result: HandResult) -> str:
    hand, free = staked.hand, staked.amount - staked.at_risk
    which = f", hand {state.number_of(hand)}" if hand.split else ""
    cards = " ".join(hand.cards) or "no cards"
    if hand.end == "missing_card":
        cards += ", a card short,"
    stake = f"{'doubled to' if staked.doubles else 'for'} {format_amount(staked.amount)}"
    if free:
        stake += f" ({format_amount(free)} of it free)" if staked.at_risk else " (free)"
    return f"{_who(wager)}{which}, {cards} {stake}, {_net(result.due)}: {_why(state, wager, staked, result)}."


def _of_coupon(state: State, wager: Wager, coupon: Staked, result: HandResult) -> str:
    what = f"{_who(wager)}, a coupon for {format_amount(coupon.amount)}"
    if result.due:
        return f"{what}, {_net(result.due)} and goes into the box: {_why(state, wager, coupon, result)}."
    if result.outcome == "push":
        return f"{what}, stays with the player: {_why(state, wager, coupon, result)}."
    return f"{what}, is lost with its hand and goes into the box, which costs nothing."


def _why(state: State, wager: Wager, staked: Staked, result: HandResult) -> str:
    rules, hand = state.rules, staked.hand
    natural = natural_odds(rules, result.ground, coupon=staked is wager.coupon)
    why = _GROUNDS[result.ground].format(
        odds=natural,
        takes=_taken(staked, -result.due),
        one_bet="one" if rules.natural_takes == "busted_plus_one" else "the",
        back=format_amount(staked.at_risk + result.due),
        held=len(hand.cards),
        total="the hand, whatever its unseen cards," if hand.unseen else hand.total,
        dealer=dealer_hand(state).total,
        ties=", and the dealer wins ties" if result.outcome == "lose" else "",
    )
    odds = natural.ratio if result.outcome == "natural" else Fraction(1)
    if result.bonus:
        odds = result.bonus.odds
        why += f", and {line_in_words(result.bonus.name, bonus=True)} pays {odds_in_words(odds)}"
    exact = Fraction(-staked.at_risk, 2) if result.outcome == "surrender" else staked.amount * odds
    if result.outcome in ("natural", "bonus", "surrender") and result.due != exact:
        why += f", rounded to {format_amount(rules.round_to)} for the {rules.round_for}"
    if hand.low_aces and any(card[0] == "A" for card in hand.cards[:2]):
        why += ", as an ace counts 1 once it is doubled"
    return why


def _taken(staked: Staked, lost: int) -> str:
    if lost == staked.amount:
        return "the whole stake"
    return "all but the free stake" if lost == staked.at_risk else "only the opening bet"


def _of_side_bet(table: SideBet | None, side: SideResult) -> str:
    if side.returned:
        return f"is returned: {'the hand never had two cards' if table else 'the bet is not on offer'}"
    whose = "the dealer's cards" if isinstance(table, OnDealersHand) else "the cards"
    if side.line is None:
        return f"{_net(side.due)}: {whose} make no line of the pay table"
    line = line_in_words(side.line.name)
    if isinstance(table, OnDealersHand):
        line = f"the dealer's bust with {line}"
    return f"{_net(side.due)}: {line} pays {odds_in_words(side.line.odds)}"


def _net(due: int) -> str:
    return f"{'wins' if due > 0 else 'loses'} {format_amount(abs(due))}" if due else "neither wins nor loses"
