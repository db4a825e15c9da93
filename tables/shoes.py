"""Shoes: a fresh shuffle, cards burned between rounds, and closing."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tables import rulesets
from tables.actors import Actor
from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.events import Burn
from tables.blackjack.pack import count_burns
from tables.draw_queue import DrawQueue
from tables.errors import WrongState
from tables.forms import FloorForm
from tables.journal.kinds import Payload, RecordKind
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.play import CardsBurned, ShoeClosed, ShoeOpened
from tables.journal.records import read_record
from tables.models import Finding, Record, RuleSet, Shift, Shoe
from tables.values.text import Name

MAX_BURNS = 500


class NewShoe(FloorForm):
    """A fresh shuffle. It closes the shoe before it."""

    burn: Annotated[list[Card], Meta(max_length=MAX_BURNS)] = []
    cut_by: Name | None = None


def open_shoe(code: str, form: NewShoe, *, by: Actor) -> Shoe:
    with lock_table(code, by=by) as locked:
        return open_shoe_at(locked, form)


def open_shoe_at(locked: LockedTable, form: NewShoe) -> Shoe:
    shift = locked.require_shift()
    locked.require_no_round()
    opened_at = form.when(locked.now)
    # The reader may have sent the burn card before anyone said that the shoe was new.
    draws = DrawQueue(locked)
    form = replace(form, burn=[draws.burn(Burn(card)).card or UNSEEN for card in form.burn])
    draws.save()
    close_shoe(locked, opened_at)
    ruleset = rulesets.for_table(locked.table)
    shoe = Shoe(
        table=locked.table,
        shift=shift,
        last_shift=shift,
        ruleset=ruleset,
        cut_by=form.cut_by,
        reference=form.reference,
        opened_at=opened_at,
    )
    raised = _count_burns(locked, shoe, form.burn)
    data = ShoeOpened(ruleset=ruleset.name, rules=ruleset.rules, **form.given())
    locked.append(data, shift=shift, subject=shoe.id, raised=raised)
    return shoe


def shoe_from_sheet(felt: LockedTable, shift: Shift, ruleset: RuleSet, name: str, at: datetime) -> Shoe:
    """A shoe that was dealt while nothing was recorded. It is closed from the start."""
    shoe, new = Shoe.objects.get_or_create(
        table=felt.table,
        shift=shift,
        from_sheet=True,
        reference=name,
        defaults={"last_shift": shift, "ruleset": ruleset, "opened_at": at, "closed_at": at},
    )
    if new:
        data = ShoeOpened(ruleset=ruleset.name, rules=ruleset.rules, at=at, reference=name)
        felt.append(data, shift=shift, subject=shoe.id)
        felt.append(ShoeClosed(), shift=shift, subject=shoe.id)
    return shoe


def close_shoe(felt: LockedTable, at: datetime) -> None:
    if shoe := felt.shoe:
        shoe.closed_at = at
        shoe.save(update_fields=["closed_at"])
        felt.append(ShoeClosed(), shift=felt.shift, subject=shoe.id, raised=DrawQueue(felt).shoe_is_over())
        felt.shoe = None


def burn_between_rounds(felt: LockedTable, burns: Sequence[Burn]) -> Shoe:
    shoe = felt.require_shoe()
    if len(shoe.burned) + len(burns) > MAX_BURNS:
        raise WrongState("shoe_empty", f"A shoe can have {MAX_BURNS} cards burned. Open a new shoe.")
    raised = _count_burns(felt, shoe, [burn.card or UNSEEN for burn in burns])
    felt.append(CardsBurned(list(burns)), shift=felt.shift, subject=shoe.id, raised=raised)
    return shoe


def burns_of(shoe: Shoe) -> Iterator[tuple[int, list[Card]]]:
    """The cards burned outside rounds, with the number of the record that tells of them."""
    for record in Record.objects.filter(subject=shoe.id, kind__in=(RecordKind.SHOE_OPENED, RecordKind.BURN)):
        yield record.number, burned_in(read_record(record.body).data)


def burned_in(data: Payload) -> list[Card]:
    """The cards that a record burned outside a round."""
    if isinstance(data, CardsBurned):
        return [event.card or UNSEEN for event in data.events]
    return [Card.parse(card) for card in data.burn] if isinstance(data, ShoeOpened) else []


def _count_burns(locked: LockedTable, shoe: Shoe, cards: Sequence[Card]) -> list[Finding]:
    shoe.seen, found = count_burns(shoe.ruleset.rules, shoe.seen, cards)
    shoe.burned = [*shoe.burned, *cards]
    shoe.save()
    return [locked.shift_finding(locked.require_shift(), each.code, each.detail, shoe=shoe) for each in found]
