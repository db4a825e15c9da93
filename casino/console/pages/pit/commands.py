"""Turning a key that was pressed on a table's page into a call of the services that the API uses.

A key comes with `after`, the last journal record that its sender knew of. It is refused if somebody else has
logged play or begun a shift since, because it would then land in another hand, round or shift than was meant.
"""

from collections.abc import Collection
from uuid import UUID

from casino.console.forms.fields import plain_amount
from casino.console.pages.pit import bets
from casino.console.pages.pit.followers import followed
from casino.console.pages.pit.key_events import Events, Misfit
from casino.console.pages.pit.keys import Keys, card_events, keys_for
from tables import shoes
from tables.actors import Actor
from tables.blackjack.cards import Card
from tables.blackjack.events import Burn, Deal
from tables.blackjack.views import RoundView
from tables.errors import WrongState
from tables.forms import Form
from tables.journal.kinds import RecordKind
from tables.journal.locked_table import hold_table
from tables.journal.payloads.play import RoundData
from tables.journal.records import read_record
from tables.models import Record, Round, Shoe, Table
from tables.rounds import inferred_tables, recording
from tables.rounds.forms import Position, TableEvents
from tables.values.parsing import read_form

_PLAY = (RecordKind.ROUND, RecordKind.SHOE_OPENED, RecordKind.BURN)


class _Pin(Form):
    after: Position | None = None
    round: UUID | None = None
    position: Position | None = None


class _Card(Form):
    card: Card


def perform(table: Table, typed: dict[str, str], *, by: Actor) -> Round | Shoe:
    """Call it in a transaction: it locks the table, so that nothing moves between the look and the write."""
    length = hold_table(table.code).journal_length
    key, pin = typed.get("do", ""), _pin(typed)
    last = table.rounds.select_related("ruleset").filter(source="live").order_by("-id").first()
    shoe = table.shoes.filter(closed_at=None).first()
    on_table = [each.id for each in (last, shoe) if each]
    keys = keys_for(last) if last and last.status == Round.Status.IN_PLAY else None
    minds_cards = _minds_cards(key, keys)
    if pin.after is not None and (pin.after > length or _play_since(pin.after, on_table, minds_cards)):
        raise WrongState("stale_position", "Somebody else has logged play at this table since.")
    if key == "burn":
        return recording.record_table_events(table.code, TableEvents(events=[Burn()]), by=by)
    # Where a pause ends the rounds, a shoe's last one is in play until the shuffle.
    if last and keys and not (keys.inferred and key == "shoe"):
        events = _in_play(table, last, keys, key, typed)
        form = read_form({"round": pin.round, "position": pin.position, "events": events}, TableEvents)
        return recording.record_table_events(table.code, form, by=by)
    if pin.after is not None and _shift_begun_since(pin.after, table):
        raise WrongState(
            "stale_position",
            "A new shift has begun since. A round of the old one goes in on its page, from paper.",
        )
    if key == "shoe":
        return inferred_tables.open_shoe(table.code, shoes.NewShoe(), by=by)
    if key in ("deal", "enter"):
        banked = shoe is not None and shoe.ruleset.rules.bank == "player"
        opening = bets.new_round(table, bets.with_pushed_coupons(typed, last), banked=banked)
        return recording.record_round(table.code, opening, by=by)
    raise Misfit("No round is in play.")


def record_of(made: Round | Shoe, typed: dict[str, str]) -> int:
    """The number of the record that the key made, also when this is a repeat and the table has gone on."""
    return _play_since(_pin(typed).after or 0, [made.id], _is_next_card(typed.get("do", ""))) or 0


def _pin(typed: dict[str, str]) -> _Pin:
    return read_form({name: typed[name] for name in _Pin.__struct_fields__ if typed.get(name)}, _Pin)


def _is_next_card(key: str) -> bool:
    return key.startswith("card") and " to " not in key


def _minds_cards(key: str, keys: Keys | None) -> bool:
    """Whether the key would mean something else after cards that a reader has sent and the page has yet to show."""
    if keys and keys.inferred:
        return _is_next_card(key) or (key == "undo" and not keys.undoes_a_key)
    return key in ("undo", "burn") or key.startswith("card")


def _play_since(after: int, subjects: Collection[UUID], counts_cards: bool) -> int | None:
    """The first such record."""
    records = Record.objects.filter(subject__in=subjects, kind__in=_PLAY, number__gt=after).order_by("number")
    return next((each.number for each in records if counts_cards or not _only_owed_cards(each)), None)


def _shift_begun_since(after: int, table: Table) -> bool:
    shift = table.shifts.order_by("-id").values("id")[:1]
    return Record.objects.filter(shift=shift, kind=RecordKind.SHIFT_OPENED, number__gt=after).exists()


def _only_owed_cards(record: Record) -> bool:
    data = read_record(record.body).data
    if not isinstance(data, RoundData) or data.opening:
        return False
    return all(isinstance(event, Deal) and event.to is None for event in data.events)


def _in_play(table: Table, round_: Round, keys: Keys, key: str, typed: dict[str, str]) -> Events:
    view = round_.view
    if key == "deal" and keys.takes_bets:
        before = table.rounds.filter(source="live", id__lt=round_.id).order_by("-id").first()
        fields = bets.with_pushed_coupons(typed, before)
        return bets.changes(view, bets.new_round(table, fields, banked=view.banker is not None))
    key, _, followers = key.partition(" with ")
    events = _events(view, keys, key)
    if events is None and keys.inferred:
        raise Misfit("That does not fit the cards on the table. The keys that do are lit.")
    if events is None:
        raise Misfit(f"The table asks for something else: \u201c{keys.prompt}\u201d.")
    if key == "settle typed":
        return [
            {
                "type": "settle",
                "paid": _amounts(typed, "paid-"),
                "wagered": _amounts(typed, "wagered-") or None,
            }
        ]
    return [followed(view, event, followers) for event in events]


def _events(view: RoundView, keys: Keys, key: str) -> Events | None:
    """A card's key is `card 8S`, or in a misdeal `card 8S to 3`."""
    verb, _, rest = key.partition(" ")
    if verb != "card":
        return keys.fit.get((keys.enter or "") if key == "enter" else key)
    named, _, to = rest.partition(" to ")
    card = read_form({"card": named}, _Card).card
    if not to:
        return card_events(view, keys, card)
    return [event | {"card": card} for event in keys.fit.get(f"card to {to}", [])] or None


def _amounts(typed: dict[str, str], start: str) -> dict[str, str]:
    texts = {name.removeprefix(start): text for name, text in typed.items() if name.startswith(start)}
    return {seat: amount for seat, text in texts.items() if (amount := plain_amount(text))}
