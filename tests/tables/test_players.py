"""Letter case and outer spaces make no other player, in Python and in the database alike."""

import hashlib
import json
import sys
import unicodedata

import pytest
from django.db import connection
from django.utils.html import strip_tags

from tables.models import Exchange, Finding, Marker, SeatResult
from tables.patrons.links import of_player
from tables.values.players import SPACES, case_folds, player_key, same_player
from tests.notation import WIN, codes
from tests.pages import signed_in

ALIKE = [
    ("p-2", " P-2"),
    ("Zoë", "\u00a0ZOË\t\n"),
    ("Straße", "STRASSE\u3000"),
    ("\u039f\u0394\u039f\u03a3", "\u03bf\u03b4\u03bf\u03c2"),  # Greek, with a final sigma
    ("\u0130pek Y\u0131lmaz", "ipek YILMAZ"),
    ("Шиш", "\ufeff" + "шиш"),
]
LETTERS = [chr(point) for point in range(1, sys.maxunicode + 1) if unicodedata.category(chr(point))[0] != "C"]


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_case_and_outer_spaces_are_ignored(one, other):
    assert same_player(one, other)


@pytest.mark.parametrize(("one", "other"), [("P 2", "P2"), ("Zoë", "Zoe"), (" ", " "), (None, None)])
def test_nothing_else_is_ignored_and_nobody_is_no_player(one, other):
    assert not same_player(one, other)


@pytest.mark.skipif(unicodedata.unidata_version != "14.0.0", reason="A later Unicode has more letters")
def test_every_letter_has_one_key_in_all_its_cases():
    for letter in LETTERS:
        assert player_key(letter) == player_key(letter.upper()) == player_key(letter.lower()), letter


def test_the_keys_are_those_that_the_indexes_were_built_with():
    """If this fails, write a migration that replaces the function and builds its indexes again."""
    assert hashlib.sha256(json.dumps([SPACES, case_folds()]).encode()).hexdigest()[:16] == "abd042a5de54b148"


@pytest.mark.parametrize("collation", ["default", "C", "tr-x-icu"])
def test_the_database_gives_the_same_keys_whatever_its_locale(db, collation):
    names = [name for pair in ALIKE for name in pair] + [None, "", SPACES, "IPEK", "it's 100% \\ \x01"]
    names += [f"{space}A{space}b{space}" for space in SPACES]
    names += ["".join(LETTERS[start : start + 100]) for start in range(0, len(LETTERS), 100)]
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_collation WHERE collname = %s", [collation])
        if not cursor.rowcount:
            pytest.skip("This PostgreSQL was built without ICU")
        cursor.execute(f'SELECT player_key(name COLLATE "{collation}") FROM unnest(%s::text[]) name', [names])
        assert [key for (key,) in cursor.fetchall()] == [player_key(name) for name in names]


@pytest.mark.parametrize("model", [Exchange, Finding, Marker, SeatResult])
def test_a_search_by_player_is_on_an_index(db, model):
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
    assert "Index Cond: (player_key(translate(player" in model.objects.filter(of_player(" ZOË")).explain()


def test_every_search_finds_each_spelling_and_shows_it_as_it_was_sent(casino, table):
    names = ["zoë", " ZOË\u00a0"]
    for name in (*names, "Zoe", None):
        table.play(f"{WIN}:1=5", bets=[{"seat": 1, "amount": "10", "player": name}])
        table.buy_in("100", player=name, tender="marker")
    for path in ("buy-ins", "exchanges", "markers", "findings"):
        found = casino.auditor.all(f"/{path}?player=Zo%C3%AB+&order=oldest")
        assert [each["player"] for each in found] == names, path
        assert casino.auditor.all(f"/{path}?player=+") == []
    rounds = casino.auditor.all("/rounds?player=Zo%C3%AB&order=oldest")
    assert [each["seats"][0]["player"] for each in rounds] == names
    for path in ("rounds", "markers", "findings"):
        # Without the tags, since a form's random token can spell a short name.
        page = strip_tags(signed_in(casino.auditor).get(f"/{path}", {"player": "Zoë"}).text)
        assert [name in page for name in (*names, "Zoe")] == [True, True, False], path


def test_a_banker_does_not_pass_the_bank_on_by_another_spelling(casino):
    table = casino.table("BJ02", "player_banker", {"bank_rounds": 2, "continuous_shuffle": True})
    banked = [table.play(WIN, banker={"player": name, "seat": 7}) for name in ("p-9", "P-9", " P-9")]
    assert [codes(each) for each in banked] == [[], [], ["bank_not_rotated"]]
    again = table.play(WIN, banker={"player": "p-9", "seat": 7}, replaces=banked[-1]["id"])
    assert codes(again) == ["bank_not_rotated"]
    assert table.reconcile()["discrepancies"] == []
