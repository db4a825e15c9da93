"""Who bets in a request, and the finding for each of them who is barred or self-excluded."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tables.blackjack.events import Banker, Bet, Correct, Event, PlaceBet
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import RoundData
from tables.models import Finding
from tables.patrons import bars
from tables.rounds.forms import NewRound
from tables.rounds.store import HeldRound


class Bettor(NamedTuple):
    player: str | None
    seat: int
    rider: int | None = None
    # Nothing, for a bet that is withdrawn.
    did: str | None = "bet"


def bettors_of(
    events: Iterable[Event], bets: Iterable[Bet] = (), banker: Banker | None = None
) -> Iterator[Bettor]:
    sent = (each.event if type(each) is Correct else each for each in events)
    placed: list[Bet | PlaceBet] = [*bets, *(each for each in sent if type(each) is PlaceBet)]
    for bet in placed:
        did = "bet" if bet.amount else None
        yield Bettor(bet.player, bet.seat, None, did)
        for number, rider in enumerate(bet.riders or (), 1):
            yield Bettor(rider.player, bet.seat, number, did)
    if banker:
        yield Bettor(banker.player, banker.seat, None, "banked a round")


def betting_in(events: Iterable[Event]) -> list[str | None]:
    """What to lock the table for, to record these events."""
    return [each.player for each in bettors_of(events)]


def betting_in_rounds(forms: Iterable[NewRound]) -> set[str | None]:
    """The same for new rounds. One that opens with no bet must still know the cards of those who are kept."""
    return {
        None,
        *(each.player for form in forms for each in bettors_of(form.events, form.bets, form.banker)),
    }


def barred_findings(locked: LockedTable, held: HeldRound, data: RoundData) -> Iterator[Finding]:
    """It goes by what was sent and not by how the round stands, since a bet that is undone was still made."""
    round_, opening = held.round, data.opening
    bettors = bettors_of(data.events, opening.bets, opening.banker) if opening else bettors_of(data.events)
    about = {"round_id": round_.id, "shoe_id": round_.shoe_id, "dealer": round_.dealer}
    for player, seat, rider, did in bettors:
        if did:
            yield from bars.found_in_play(
                locked, held.shift, player, round_.at, did, seat=seat, rider=rider, **about
            )
