"""The comparisons pass what was added, and name what was taken away."""

from datetime import date
from typing import Annotated, Literal
from uuid import UUID

import msgspec
import pytest
from msgspec import Meta, defstruct

from tests.releases.comparing import additions, breaks
from tests.releases.frozen import differences
from tests.releases.python_names import places_of_parameters
from tests.releases.schemas import places_of, places_of_type

ANSWER = {"seats": [{"due": "10.00", "won": True}], "at": "noon"}


@pytest.mark.parametrize(
    ("now", "said"),
    [
        ({"seats": [{"due": "10.00", "won": True, "tip": "1.00"}], "at": "one", "new": 1}, []),
        ({"seats": [{"owed": "10.00", "won": True}], "at": "noon"}, ["/seats/0/due is gone"]),
        ({"seats": [{"due": 10, "won": True}], "at": "noon"}, ["/seats/0/due was '10.00', and is 10"]),
        ({"seats": [{"due": "10.00", "won": 1}], "at": "noon"}, ["/seats/0/won was True, and is 1"]),
        ({"seats": [], "at": "noon"}, ["/seats had 1 items, and has 0"]),
        ({"seats": ANSWER["seats"]}, ["/at is gone"]),
    ],
)
def test_an_answer_may_only_gain_fields(now, said):
    assert list(differences(ANSWER, now, skip={"at"})) == said


def struct(*fields, name="Slip"):
    return defstruct(name, fields, kw_only=True)


KIND = ("kind", Literal["fill", "credit"])
NOTE = ("note", Annotated[str, Meta(max_length=10)] | None, None)
SLIP = struct(KIND, NOTE)


@pytest.mark.parametrize(
    ("now", "said"),
    [
        (struct(KIND, NOTE, ("table", str, ""), name="Renamed"), []),
        (struct(("kind", str, "fill"), ("note", str | int | None, None)), []),
        (struct(KIND, NOTE, ("by", struct(("name", str), name="Person") | None, None)), []),
        (struct(KIND), ["slip > note is gone"]),
        (struct(("type", str), NOTE), ["slip > kind is gone", "slip > type is new, and is required"]),
        (struct(KIND, NOTE[:2]), ["slip > note is now required"]),
        (struct(("kind", Literal["fill", "refill"]), NOTE), ['slip > kind has lost "credit"']),
        (struct(KIND, ("note", None, None)), ["slip > note has lost string"]),
        (struct(KIND, (*NOTE[:2], "none")), ["slip > note had the default None, and has 'none'"]),
        (
            struct(KIND, ("note", Annotated[str, Meta(max_length=9)] | None, None)),
            ["slip > note has a tighter maxLength: 9"],
        ),
    ],
)
def test_a_stored_type_may_only_widen(now, said):
    assert breaks(places_of_type("slip", SLIP), places_of_type("slip", now)) == said


def test_a_format_may_be_dropped_and_not_changed():
    then = places_of_type("day", date)
    assert breaks(then, places_of_type("day", str)) == []
    assert breaks(then, places_of_type("day", UUID)) == ["day had the format ['date'], and has ['uuid']"]


def test_a_union_may_gain_members_and_lose_none():
    hit, stand, split = (defstruct(tag, [("seat", int)], tag=tag) for tag in ("hit", "stand", "split"))
    then = places_of_type("event", hit | stand)
    assert breaks(then, places_of_type("event", hit | stand | split)) == []
    assert breaks(then, places_of_type("event", hit | split)) == ["event > type=stand is gone"]


def test_an_answers_type_may_gain_a_field_that_is_always_there_and_must_keep_its_own():
    def answer(*fields):
        return dict(places_of("view", msgspec.json.schema(struct(*fields))["$defs"]["Slip"], output=True))

    then = answer(("due", str))
    assert breaks(then, answer(("due", str), ("paid", str))) == []
    assert breaks(then, answer(("due", str, ""))) == ["view > due may now be left out"]


def test_a_type_for_sampled_records_must_have_their_keys():
    then = {"slip": {"sampled": True}, "slip > kind": {"required": True}, "slip > note": {"required": False}}
    assert breaks(then, places_of_type("slip", SLIP)) == []
    nested = struct(("kind", struct(("name", str), name="Kind")), NOTE)
    assert breaks(then, places_of_type("slip", nested)) == []
    assert breaks(then, places_of_type("slip", struct(KIND))) == ["slip > note is gone"]
    assert breaks(then, places_of_type("slip", struct(KIND, NOTE[:2]))) == ["slip > note is now required"]


@pytest.mark.parametrize(
    ("now", "said"),
    [
        (lambda shift, form, dry_run=False, *, by, at=None: None, []),
        (lambda shift, form, *, by, at: None, ["close > (at) is new, and is required"]),
        (lambda shift, *, form, by: None, ["close > (form) had the position 1, and has None"]),
        (lambda shift, form: None, ["close > (by) is gone"]),
    ],
)
def test_a_function_may_only_gain_optional_parameters(now, said):
    def places(function):
        return {"close": {}, **dict(places_of_parameters("close", function))}

    assert breaks(places(lambda shift, form, *, by: None), places(now)) == said


@pytest.mark.parametrize(
    ("now", "said"),
    [
        (SLIP, []),
        (struct(KIND, NOTE, ("seat", int, 0)), ["slip > seat is new"]),
        (struct(("kind", Literal["fill", "credit", "swap"]), NOTE), ['slip > kind has gained "swap"']),
    ],
)
def test_what_an_earlier_reader_would_not_know_is_named(now, said):
    assert additions(places_of_type("slip", SLIP), places_of_type("slip", now)) == said
