"""A table's page: the felt, the keys, and the shift's paperwork."""

from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from casino.audit.refusals import keep_refusal
from casino.console.pages.pit import commands
from casino.console.pages.pit.keys import keys_for
from casino.console.site.actions import once
from casino.console.site.routing import page
from casino.resources.rounds import ROUNDS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.accounting.shift_figures import takings_of
from tables.actors import Actor
from tables.blackjack.cards import RANKS
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView
from tables.books.signatures import unsigned_papers
from tables.errors import Refused
from tables.models import Round, Shift, Slip, Table
from tables.values import codec

LAST_ROUNDS = 6
SUITS = (
    ("S", "\N{BLACK SPADE SUIT}"),
    ("H", "\N{BLACK HEART SUIT}"),
    ("D", "\N{BLACK DIAMOND SUIT}"),
    ("C", "\N{BLACK CLUB SUIT}"),
)


@page("floor/<code:code>", Right.READ_SHIFTS)
def table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    return render(request, "console/pit/table.html", _now_at(code, actor) | {"title": code})


@page("floor/<code:code>/now", Right.READ_SHIFTS)
def table_now(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    if str(TABLES.get(actor, code=code).journal_length) == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "console/pit/live.html", _now_at(code, actor))


@page("floor/<code:code>/events", Right.RUN_SHIFTS)
@require_POST
def table_key(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """One key. The answer is the table after it; or, as text, why it was not recorded."""
    at = TABLES.get(actor, code=code)
    typed = {
        name: value for name, value in request.POST.items() if name not in ("csrfmiddlewaretoken", "once")
    }
    try:
        once(request, actor, lambda: commands.perform(at, typed, by=actor), codec.encode(typed))
    except Refused as refusal:
        keep_refusal(
            refusal, by=actor, request=f"POST {request.path}", body=codec.encode(typed), path={"code": code}
        )
        return HttpResponse(refusal.detail, "text/plain; charset=utf-8", 422)
    return render(request, "console/pit/live.html", _now_at(code, actor))


def _now_at(code: str, actor: Actor) -> dict[str, Any]:
    with snapshot():
        at = TABLES.get(actor, code=code)
        last_shift = (
            at.shifts.prefetch_related("signatures", "rolled_from__signatures").order_by("-id").first()
        )
        shift = last_shift if last_shift and last_shift.is_open else None
        shoe = at.shoes.select_related("ruleset").filter(closed_at=None).first()
        rounds = list(ROUNDS.visible(actor).filter(table=at, source="live").order_by("-id")[:LAST_ROUNDS])
        last = rounds[0] if rounds and shift else None
        in_play = last if last and last.status == Round.Status.IN_PLAY else None
        rules = shoe.ruleset.rules if shoe else None
        drawn = Counter(at.draws.filter(secret=True).values_list("status", flat=True))
        return {
            "waiting": drawn["waiting"],
            "out_of_step": drawn["unplaced"],
            "table": at,
            "shift": shift,
            "last_shift": last_shift,
            "tray": takings_of(shift).expected_tray if shift else None,
            "win": shift.due + shift.mispays if shift else None,
            "shoe": shoe,
            "last": last,
            "in_play": in_play,
            "keys": keys_for(in_play) if in_play else None,
            "bets": _bets(at, rules, last.view if last else None) if rules and not in_play else None,
            "rounds": [each for each in rounds if each is not in_play],
            "slips": list(at.slips.filter(status=Slip.Status.PENDING).order_by("number")),
            "unsigned": _unsigned(last_shift),
            "suits_needed": bool(
                in_play and (in_play.ruleset.rules.bonuses or any(s.side for s in in_play.view.seats))
            ),
            "ranks": RANKS,
            "suits": SUITS,
        }


def _bets(at: Table, rules: Rules, last: RoundView | None) -> dict[str, Any]:
    """The bets form, filled in with the last round's."""
    seats = {seat.seat: seat for seat in last.seats} if last else {}
    banker = last.banker if last else None
    offered = list(rules.side_bets.offered())
    places = []
    for number in range(1, at.seats + 1):
        seat = seats.get(number)
        sides = [(name, seat.side[name].stake if seat and name in seat.side else None) for name in offered]
        player = seat.player if seat else banker.player if banker and banker.seat == number else None
        places.append({"number": number, "bet": seat and seat.bet, "player": player, "sides": sides})
    return {
        "places": places,
        "repeat": bool(seats),
        "sides": bool(offered),
        "banked": rules.bank == "player",
        "banker": banker,
        "fee": max((seat.fee for seat in seats.values()), default=0),
    }


def _unsigned(shift: Shift | None) -> list[tuple[Shift, str]]:
    shifts = [each for each in (shift and shift.rolled_from, shift) if each]
    return [(each, papers[-1]) for each in shifts if (papers := unsigned_papers(each))]
