from datetime import date

import pytest
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from ledger import books
from ledger.ids import new_id
from ledger.models import Account, Entry
from ledger.postings import Move, Posting, move
from ledger.reading import stored_postings, trial_balance
from ledger.sql import Writes
from tests.fixtures import as_superuser, at_once


def post(*moves):
    posting = Posting(kind="test", day=date(2026, 1, 1), moves=list(moves))
    writes = Writes()
    books.post([posting], writes, at=timezone.now())
    writes.run()
    return posting


@pytest.fixture
def accounts(db):
    books.open_accounts({"a": "chips", "b": "chips", "till": "cash"})


def balances():
    return dict(Account.objects.values_list("code", "balance"))


def test_a_transfer_moves_both_balances_and_reads_back(accounts):
    posting = post(Move("a", "b", 500, "due", 3), *move("a", "b", -200, "mispay"))
    assert balances() == {"a": -300, "b": 300, "till": 0}
    assert list(stored_postings(Entry.objects.all())) == [posting]
    assert trial_balance().balanced


@pytest.mark.parametrize(
    "wrong",
    [("a", "b", 0), ("a", "b", -1), ("a", "a", 1), ("a", "till", 1), ("a", "nowhere", 1)],
    ids=["nothing", "negative", "to itself", "across assets", "unknown account"],
)
def test_the_database_refuses_a_transfer_that_cannot_be(accounts, wrong):
    with pytest.raises(DatabaseError), transaction.atomic():
        post(Move("a", "b", 1, "due"), Move(*wrong, "due"))
    assert not Entry.objects.exists()


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE ledger_transfer SET cents = 1",
        "UPDATE ledger_entry SET memo = 'x'",
        "UPDATE ledger_account SET balance = 0",
        "INSERT INTO ledger_account VALUES ('rich', 'chips', 100)",
        "UPDATE tables_record SET body = ''",
        "UPDATE tables_ruleset SET rules_json = ''",
        *(
            f"{verb} {table}{more}"
            for verb, more in (("DELETE FROM", ""), ("TRUNCATE", " CASCADE"))
            for table in (
                "ledger_transfer",
                "ledger_entry",
                "ledger_account",
                "tables_record",
                "audit_refusal",
            )
        ),
    ],
)
def test_the_database_refuses_edits(accounts, statement):
    post(Move("a", "b", 500, "due"))
    with pytest.raises(DatabaseError, match="reversed, not edited"), connection.cursor() as cursor:
        cursor.execute(statement)


@pytest.mark.parametrize(
    "edit", ["UPDATE ledger_transfer SET cents = 400", "UPDATE ledger_account SET balance = -balance"]
)
def test_the_trial_balance_shows_an_edit_made_behind_the_triggers(accounts, edit):
    post(Move("a", "b", 500, "due"))
    with as_superuser() as cursor:
        cursor.execute(edit)
    assert not trial_balance().balanced


def test_opposite_transfers_at_once_neither_deadlock_nor_lose_a_cent(transactional_db):
    books.open_accounts({"a": "chips", "b": "chips"})
    at_once(
        lambda: [post(Move("a", "b", 3, "due")) for _ in range(50)],
        lambda: [post(Move("b", "a", 1, "due")) for _ in range(50)],
    )
    assert balances() == {"a": -100, "b": 100}


def test_ids_sort_in_the_order_they_were_made():
    ids = [new_id() for _ in range(5000)]
    assert ids == sorted(set(ids))
    assert {each.version for each in ids} == {7}
