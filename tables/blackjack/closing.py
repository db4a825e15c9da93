"""The end of a round: rulings, settling, payouts that were seen, and the void."""

from tables.blackjack.dealer import dealer_hand, hole_is_unseen
from tables.blackjack.events import Payout, Ruling, Settle, Void
from tables.blackjack.misdeals import begin_play
from tables.blackjack.paid import Paid, seat_and_rider
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.results import DealerHand
from tables.blackjack.secrecy import veil_of
from tables.blackjack.settlement import Undecided, draw_matters, settle_wagers
from tables.blackjack.state import Seat, State
from tables.blackjack.turn import move_turn_to
from tables.blackjack.views import Finding
from tables.values.money import Amount, format_amount


def rule(state: State, event: Ruling) -> None:
    seat = state.seat(event.seat)
    wager = state.wager(seat, event.rider)
    wager.ruled = event.due
    state.rulings.append((state.position, event))
    if wager is seat.own:
        _finish(state, seat)
    detail = f"{wager.name} was ruled due {format_amount(event.due)} (event {state.position}): {event.reason}"
    state.found.append(Finding("ruling", seat.number, Amount(event.due), None, detail, event.rider))


def _finish(state: State, seat: Seat) -> None:
    for hand in seat.hands:
        if hand.end is None or hand.end == "itself":
            hand.end = "ruling"
    if state.to_deal:
        state.to_deal = [hand for hand in state.to_deal if hand is not seat.hands[0]]
        state.dealt = not state.to_deal


def settle(state: State, event: Settle) -> None:
    if not state.dealt:
        begin_play(state, event.irregular)
    # Were a secret hole card to decide whether a `??` matters, the refusal would betray it.
    blind = state.dealt_unseen and any(hand.unseen for hand in state.hands) and veil_of(state).hole
    move_turn_to(state, None, event.irregular)
    dealer = state.dealer_at_settle = dealer_hand(state)
    try:
        if blind:
            _need_reveals(state)
        state.results = settle_wagers(state, dealer)
    except Undecided as undecided:
        raise _refusal(state, undecided) from None
    if event.paid:
        _observe(state, event.paid)
    if dealer.must_draw and draw_matters(state):
        detail = f"The dealer stood on {dealer.total} and had to draw. The round is settled as the cards lie."
        state.found.append(Finding("dealer_stood_early", detail=detail))
    if not dealer.known and hole_is_unseen(state):
        detail = "The round was settled without the hole card being shown."
        state.found.append(Finding("hole_card_not_shown", detail=detail))
    state.status = "settled"


def _need_reveals(state: State) -> None:
    for dealer in (DealerHand(21, natural=True), *map(DealerHand, range(17, 24))):
        settle_wagers(state, dealer)


def _refusal(state: State, undecided: Undecided) -> CannotFollow:
    hand = undecided.hand
    if undecided.needs == "reveal":
        return CannotFollow(f"{state.name_of(hand)} holds a ?? that its result depends on. Reveal it first.")
    if undecided.needs == "suits":
        return CannotFollow(
            f"The side bet of seat {hand.seat} needs the suits of its cards. Correct those that have none."
        )
    if hole_is_unseen(state):
        return CannotFollow("A result depends on the hole card. Reveal it first.")
    return CannotFollow("A result depends on the dealer's second card. Send it first.")


def payout(state: State, event: Payout) -> None:
    state.wager(state.seat(event.seat), event.rider).paid = event.paid


def void(state: State, event: Void) -> None:
    for seat in state.seats.values():
        for wager in seat.wagers:
            wager.paid = None
    if event.paid:
        _observe(state, event.paid)
    state.found = [Finding("voided", detail=f"The round was voided: {event.reason}")]
    state.status = "void"


def _observe(state: State, paid: Paid) -> None:
    for key, amount in paid.items():
        if isinstance(key, int) and key in state.seats:
            state.seats[key].own.paid = amount
        else:
            # In a JSON pointer, a key's own "/" is written "~1".
            (seat, rider), field = seat_and_rider(key), f"paid/{str(key).replace('/', '~1')}"
            state.wager(state.seat(seat, field), rider, field).paid = amount
