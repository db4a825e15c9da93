"""The findings for stakes that are outside the table's limits, or that the game does not take."""

from collections.abc import Iterator

from tables.blackjack.kept import minimum_for
from tables.blackjack.state import Seat, State, Terms
from tables.blackjack.views import Finding
from tables.blackjack.wagers import Wager
from tables.values.money import Amount, format_amount


def stake_findings(state: State, seat: Seat) -> list[Finding]:
    terms, own = state.terms, seat.own
    found: list[Finding] = []
    together = 0
    for wager in seat.wagers:
        together += wager.bet
        if wager.bet < terms.min_bet and wager.kind != "tip":
            found += _below_minimum(terms, wager)
    if terms.max_bet is not None and together > terms.max_bet:
        who = own.name if together == own.bet else f"{own.name} and its riders"
        limit = f"above the table's maximum of {format_amount(terms.max_bet)}"
        detail = f"{who} bet {format_amount(together)}, {limit}."
        found.append(Finding("bet_out_of_limits", seat.number, Amount(together), None, detail))
    if own.side:
        found += _side_bets(terms, own)
    if own.coupon and terms.banker:
        detail = f"{own.name} played a coupon against a player's bank. It is settled as played."
        found.append(Finding("rule_breach", seat.number, Amount(own.coupon.amount), "bank", detail))
    return found


def _below_minimum(terms: Terms, wager: Wager) -> Iterator[Finding]:
    minimum = minimum_for(wager.player, terms.kept, terms.min_bet)
    if wager.bet >= minimum:
        return
    if minimum < terms.min_bet:
        limit = f"below the minimum of {format_amount(minimum)} that its player was kept on"
    else:
        limit = f"below the table's minimum of {format_amount(terms.min_bet)}"
    detail = f"{wager.name} bet {format_amount(wager.bet)}, {limit}."
    yield Finding("bet_out_of_limits", wager.seat, Amount(wager.bet), None, detail, wager.rider)


def _side_bets(terms: Terms, own: Wager) -> Iterator[Finding]:
    offered, least, most = terms.rules.side_bets.offered(), terms.side_min_bet, terms.side_max_bet
    for name, stake in own.side.items():
        rule = None
        if name not in offered:
            detail = f'{own.name} bet on "{name}", which is not on offer. The stake is returned.'
            yield Finding("rule_breach", own.seat, Amount(stake), "side_bets", detail)
            continue
        if most is not None and stake > most:
            limit = f"above the table's maximum of {format_amount(most)} for a side bet"
        elif least is not None and stake < least:
            limit = f"below the table's minimum of {format_amount(least)} for a side bet"
        elif terms.rules.side_bets_up_to_bet and stake > own.bet:
            rule, limit = "side_bets_up_to_bet", f"above its opening bet of {format_amount(own.bet)}"
        else:
            continue
        detail = f"{own.name} bet {format_amount(stake)} on {name}, {limit}."
        yield Finding("bet_out_of_limits", own.seat, Amount(stake), rule, detail)
