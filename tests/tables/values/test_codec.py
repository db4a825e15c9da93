import msgspec
import pytest

from tables.blackjack.cards import Card
from tables.blackjack.events import Event
from tables.blackjack.views import RoundView
from tables.values import codec
from tables.values.money import Cents
from tests.tables.blackjack.shorthand import played


@pytest.mark.parametrize(("typed", "card"), [("10h", "TH"), ("k♦", "KD"), ("A♠\ufe0f", "AS"), ("10", "T")])
def test_cards_are_read_as_people_type_them(typed, card):
    assert Card.parse(typed) == card


@pytest.mark.parametrize(("sent", "cents"), [('"37.5"', 3750), ("0.29", 29), ("1e2", 10000), ("-5", -500)])
def test_amounts_are_read_exactly(sent, cents):
    assert codec.decode(sent, Cents) == cents


@pytest.mark.parametrize(
    "event",
    [
        '{"type": "card", "card": "8X"}',
        '{"type": "card", "card": "1"}',
        '{"type": "card", "card": 8}',
        '{"type": "card", "card": "8S", "seat": 1}',
        '{"type": "double", "seat": 1, "amount": "0"}',
        '{"type": "bet", "seat": 1, "amount": "-1"}',
        '{"type": "bet", "seat": 1, "amount": 1.005}',
        '{"type": "bet", "seat": 1, "amount": "1000000000.01"}',
        '{"type": "bet", "seat": 1, "amount": 1e9999999999999999999999}',
        '{"type": "bet", "seat": 1, "amount": 5, "player": "a\\u0000"}',
        '{"type": "void", "reason": " "}',
        '{"type": "peek", "at": "2026-01-01T12:00:00"}',
        '{"type": "correct", "position": 0, "reason": "x", "event": {"type": "settle"}}',
        '{"type": "correct", "position": 0, "reason": "x", "event": {"type": "undo"}}',
        pytest.param('{"type": "card", "card": ' + "[" * 100_000, id="deeply nested"),
    ],
)
def test_an_event_that_is_wrong_in_itself_is_not_read(event):
    with pytest.raises(msgspec.DecodeError):
        codec.decode(event, Event)


def test_a_due_past_the_limit_on_input_is_stored_and_read_again():
    view = played("AS 9H KD 8C settle", bets=(1_000_000_000,), natural_pays="10000:1").view()
    assert codec.decode(codec.encode(view), RoundView).seats[0].due == 10**15
