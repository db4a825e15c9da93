"""Who bets in a request, and the finding for each of them who is barred or self-excluded."""

from collections.abc import Iterable, Iterator

from tables.blackjack.events import Banker, Bet, Correct, Event, PlaceBet
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import RoundData
from tables.models import Finding
from tables.patrons import bars
from tables.rounds.forms import NewRound
from tables.rounds.store import HeldRound

Wager = Bet | PlaceBet | Banker


def _wagers(events: Iterable[Event], bets: Iterable[Bet] = (), banker: Banker | None = None) -> list[Wager]:
    sent = (each.event if type(each) is Correct else each for each in events)
    return [*bets, *([banker] if banker else ()), *(each for each in sent if type(each) is PlaceBet)]


def betting_in(events: Iterable[Event]) -> list[str | None]:
    """What to lock the table for, to record these events."""
    return [each.player for each in _wagers(events)]


def betting_in_rounds(forms: Iterable[NewRound]) -> set[str | None]:
    """The same for new rounds. One that opens with no bet must still know the cards of those who are kept."""
    return {None, *(each.player for form in forms for each in _wagers(form.events, form.bets, form.banker))}


def barred_findings(locked: LockedTable, held: HeldRound, data: RoundData) -> Iterator[Finding]:
    """It goes by what was sent and not by how the round stands, since a bet that is undone was still made."""
    round_, opening = held.round, data.opening
    wagers = _wagers(data.events, opening.bets, opening.banker) if opening else _wagers(data.events)
    about = {"round_id": round_.id, "shoe_id": round_.shoe_id, "dealer": round_.dealer}
    for wager in wagers:
        if isinstance(wager, Banker) or wager.amount:
            did = "banked a round" if isinstance(wager, Banker) else "bet"
            yield from bars.found_in_play(
                locked, held.shift, wager.player, round_.at, did, seat=wager.seat, **about
            )
