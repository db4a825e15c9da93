import json
from datetime import date
from typing import Literal
from uuid import UUID

import pytest

from tables.blackjack.events import Event
from tables.errors import Invalid
from tables.forms import Form
from tables.values.money import Stake
from tables.values.parsing import MAX_MARKS, is_crammed, read_form, read_json
from tables.values.text import Moment, Name, SeatNumber
from tests.wording import jargon_in


def test_only_brackets_and_commas_outside_text_make_a_body_crammed():
    assert is_crammed(json.dumps(['"\\', *[1] * MAX_MARKS]).encode())
    assert not is_crammed(json.dumps(['"{[,' * MAX_MARKS]).encode())


def test_the_densest_events_that_fit_in_a_body_are_not_crammed():
    for event in (b'{"type":"hit"},', b'{"type":"hit","seat":1,"hand":1},'):
        assert not is_crammed(event * (4 * 1024 * 1024 // len(event)))


class Sample(Form, kw_only=True):
    seat: SeatNumber
    number: int | None = None
    name: Name | None = None
    roll: bool = False
    share: float = 0
    tender: Literal["cash", "chips"] = "cash"
    day: date | None = None
    at: Moment | None = None
    shift: UUID | None = None
    amount: Stake | None = None
    events: list[Event] = []
    side: dict[Name, Stake] = {}
    pair: tuple[int, int] = (1, 2)


ODD_VALUES = (
    None,
    True,
    -1,
    1.5,
    10**30,
    "",
    "x",
    "\0",
    "2026-13-45",
    [],
    [1],
    [{}],
    {},
    {"type": "x"},
    {"": 1},
)


@pytest.mark.parametrize("field", Sample.__struct_fields__)
def test_whatever_is_wrong_with_a_field_is_said_in_plain_words(field):
    refusals = []
    for value in ODD_VALUES:
        body = {"seat": 1, field: value}
        for read, given in ((read_json, json.dumps(body).encode()), (read_form, body)):
            try:
                read(given, Sample)
            except Invalid as refusal:
                refusals.append(refusal)
    assert {each.pointer.split("/")[1] for each in refusals} == {field}
    assert [each.detail for each in refusals if jargon_in(each.detail)] == []


@pytest.mark.parametrize(
    ("body", "detail", "pointer"),
    [
        (b'{"seat": "one"}', "Write a whole number, in digits.", "/seat"),
        (b"{}", '"seat" is required.', "/seat"),
        (b'{"seet": 1}', '"seet" is not a field here.', "/seet"),
        (b'{"seat": 1, "tender": "gold"}', '"gold" is not one of the choices here.', "/tender"),
        (b'{"seat": 1, "name": 7}', "Write this as text, in quotes.", "/name"),
        (b"[]", "Write this as names with their values, in braces.", None),
        (b'{"seat": ', "The JSON ends too early. Check that all of it was sent.", None),
        (b'{"seat" 1}', "The JSON goes wrong near byte 8. Check its quotes, commas and brackets.", None),
    ],
)
def test_a_refusal_says_what_to_write_and_where(body, detail, pointer):
    with pytest.raises(Invalid) as refused:
        read_json(body, Sample)
    assert (refused.value.detail, refused.value.pointer) == (detail, pointer)
