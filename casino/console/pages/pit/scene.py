"""What a table's page shows: the felt, the keys that fit, and the shift's paperwork."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from casino.console.forms.fields import typed_amount
from casino.console.pages.audit.event_words import held_in_words
from casino.console.pages.pit import bets
from casino.console.pages.pit.barred import bar_notices
from casino.console.pages.pit.followers import can_follow
from casino.console.pages.pit.keys import Keys, keys_for
from casino.resources.rounds import ROUNDS
from casino.resources.set_up import TABLES, kept_at, standing_at
from ledger.snapshot import snapshot
from tables import rulesets
from tables.accounting.shift_figures import takings_of
from tables.actors import Actor
from tables.blackjack.cards import RANKS
from tables.blackjack.events import MAX_RIDERS
from tables.blackjack.rules import Rules
from tables.blackjack.side_bets import OnFirstCards
from tables.blackjack.views import RiderView
from tables.books.signatures import unsigned_papers
from tables.models import Round, Shift, Slip, Table

LAST_ROUNDS = 6
SUITS = (
    ("S", "\N{BLACK SPADE SUIT}"),
    ("H", "\N{BLACK HEART SUIT}"),
    ("D", "\N{BLACK DIAMOND SUIT}"),
    ("C", "\N{BLACK CLUB SUIT}"),
)
_DECISIONS = (("hit", "h"), ("stand", "s"), ("double", "d"), ("split", "p"), ("surrender", "r"))


def scene_at(code: str, actor: Actor) -> dict[str, Any]:
    with snapshot():
        at = TABLES.get(actor, code=code)
        last_shift = (
            at.shifts.prefetch_related("signatures", "rolled_from__signatures").order_by("-id").first()
        )
        shift = last_shift if last_shift and last_shift.is_open else None
        shoe = at.shoes.select_related("ruleset").filter(closed_at=None).first()
        newest = rulesets.for_table(at)
        ruleset = shoe.ruleset if shoe else newest
        rounds = _last_rounds(at, actor)
        last = rounds[0] if rounds and shift else None
        in_play = last if last and last.status == Round.Status.IN_PLAY else None
        keys = keys_for(in_play) if in_play else None
        secret = list(at.draws.filter(secret=True).values_list("status", "gap"))
        drawn = Counter(status for status, _ in secret)
        inferred = keys.inferred if keys else at.decisions == "inferred"
        standing = standing_at(at).bets if at.round_pause else []
        return {
            "table": at,
            "shift": shift,
            "last_shift": last_shift,
            "ruleset": ruleset,
            "next_ruleset": newest if newest != ruleset else None,
            "tray": takings_of(shift).expected_tray if shift else None,
            "win": shift.due + shift.mispays if shift else None,
            "last": last,
            "in_play": in_play,
            "barred": bar_notices(last) if last else [],
            "kept": [each for each in kept_at(at) if each.min_bet < at.min_bet],
            "view": last and replace(last.view, next=keys.step if keys and not inferred else None),
            "rounds": [each for each in rounds if each is not in_play],
            "slips": list(at.slips.filter(status=Slip.Status.PENDING).order_by("number")),
            "unsigned": _unsigned(last_shift),
            "waiting": drawn["waiting"],
            "out_of_step": drawn["unplaced"],
            "inferred": inferred,
            "at_gap": ("waiting", True) in secret,
            "held": [held_in_words(each) for each in in_play.view.held] if in_play else [],
            "standing": standing,
            "pad": f"{at.seats} seats, rule set {ruleset.id}{', inferred' * inferred}",
            **_pad(at, ruleset.rules),
            "now": {
                "seen": at.journal_length,
                "waiting": drawn["waiting"],
                "standing": bool(standing),
                "bonuses": ruleset.rules.bonuses,
                "bets": bets.fields_of(last) if last else {},
                "carried": bets.carried_over(last) if last and not in_play else None,
                "riders": _riders(in_play, keys),
                "named_riders": _named_riders(in_play),
                "free": keys.deciding.free if keys and keys.deciding else (),
                "dues": _dues(in_play),
                **_asked_for(keys, has_shoe=shoe is not None),
            },
        }


def _last_rounds(at: Table, actor: Actor) -> list[Round]:
    """In the order of play. One that was entered again has given its place to the new one."""
    visible = ROUNDS.visible(actor).filter(table=at)
    rounds = []
    for round_ in visible.filter(source="live").order_by("-id")[:LAST_ROUNDS]:
        rounds.append(round_)
        while newer := rounds[-1].replaced_by:
            rounds[-1] = visible.get(id=newer)
    return rounds


def _pad(at: Table, rules: Rules) -> dict[str, Any]:
    rescue = [("rescue", "g")] if rules.double_rescue != "none" else []
    return {
        "rules": rules,
        "seats": range(1, at.seats + 1),
        "side_bets": {
            name: isinstance(each, OnFirstCards) for name, each in rules.side_bets.offered().items()
        },
        "rider_rows": bets.RIDER_ROWS,
        "riders": range(1, MAX_RIDERS + 1),
        "ranks": RANKS,
        "suits": SUITS,
        "decisions": [*_DECISIONS, *rescue],
    }


def _asked_for(keys: Keys | None, *, has_shoe: bool) -> dict[str, Any]:
    if keys:
        also = ["card"] * keys.takes_card + ["deal"] * keys.takes_bets
        return {"pad": "play", "prompt": keys.prompt, "enter": keys.enter, "fit": [*keys.fit, *also]}
    if has_shoe:
        return {"pad": "bets", "prompt": "Place the bets", "enter": "deal", "fit": ["deal"]}
    return {"pad": "shoe", "prompt": "Shuffle a shoe to begin", "enter": None, "fit": []}


def _riders(in_play: Round | None, keys: Keys | None) -> dict[str, dict[int, str]]:
    """For each key that riders could follow, their labels by number."""
    if not (in_play and keys):
        return {}
    view = in_play.view
    return {
        key: {each.rider: f"{each.rider}: {_in_brief(each)}" for each in riders}
        for key, events in keys.fit.items()
        if (riders := can_follow(view, events[0]))
    }


def _named_riders(in_play: Round | None) -> dict[str, str]:
    seats = in_play.view.seats if in_play else []
    return {str(rider.key): _in_brief(rider) for seat in seats for rider in seat.riders}


def _in_brief(rider: RiderView) -> str:
    return f"{rider.kind} {typed_amount(rider.amount)}"


def _dues(in_play: Round | None) -> dict[str, str]:
    wagers = in_play.view.wagers if in_play else []
    return {str(wager.key): typed_amount(wager.due) for wager in wagers if wager.due is not None}


def _unsigned(shift: Shift | None) -> list[tuple[Shift, str]]:
    shifts = [each for each in (shift and shift.rolled_from, shift) if each]
    return [(each, papers[-1]) for each in shifts if (papers := unsigned_papers(each))]
