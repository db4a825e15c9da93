import json

import pytest
from django.contrib.auth import authenticate
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.moving_in import importing
from casino.staff import hashing
from casino.staff.models import Account
from tables.models import Record
from tests.casino.moving_in.sheets import CLEAN, bad_cells, call, importer, outcomes, send, with_rules
from tests.fixtures import at_once


def everything():
    """The whole database, but for the log of refusals."""
    with connection.cursor() as cursor:
        rows = {}
        for name in set(connection.introspection.table_names()) - {"audit_refusal"}:
            cursor.execute(f'SELECT each::text FROM "{name}" each ORDER BY 1')
            rows[name] = cursor.fetchall()
        return rows


def last_records(count):
    bodies = [json.loads(each.body) for each in Record.objects.order_by("-number")[:count]]
    return [(body["kind"], body["by"], body["data"]) for body in reversed(bodies)]


@pytest.mark.parametrize("kind", CLEAN)
def test_a_dry_run_stores_nothing_and_twice_adds_nothing(casino, kind):
    client = importer(with_rules(casino), kind)
    before = everything()
    for _ in range(2):
        dry = send(client, kind, CLEAN[kind], "dry_run=true", key="once")
        assert (dry["id"], dry["result"]["added"], dry["passwords"]) == (None, 3, [])
    assert everything() == before
    first = send(client, kind, CLEAN[kind], key="once")
    records = Record.objects.count()
    assert send(client, kind, CLEAN[kind], key="once") == first
    again = send(client, kind, CLEAN[kind])
    assert (again["result"]["added"], again["passwords"], Record.objects.count()) == (0, [], records)
    assert [(row["outcome"], row["subject"]) for row in again["result"]["rows"]] == [
        ("already_there", row["subject"]) for row in first["result"]["rows"]
    ]
    assert casino.report()["result"]["discrepancies"] == []


def test_two_at_once_add_each_row_once(committing_casino):
    with_rules(committing_casino)
    for kind, sheet in CLEAN.items():
        client = importer(committing_casino, kind)
        answers = at_once(*[lambda kind=kind, sheet=sheet, client=client: send(client, kind, sheet)] * 2)
        assert sorted(each["result"]["added"] for each in answers) == [0, 3]


@pytest.mark.parametrize("kind", CLEAN)
def test_what_is_added_just_before_the_lock_is_taken_is_seen(casino, kind, monkeypatch):
    client = importer(with_rules(casino), kind)
    header, *_, last = CLEAN[kind].splitlines()

    def overtaken():
        monkeypatch.undo()
        send(client, kind, f"{header}\n{last}")
        return importing.locked_house()

    monkeypatch.setattr(importing, "locked_house", overtaken)
    assert outcomes(client, kind, CLEAN[kind]) == ["added", "added", "already_there"]


def test_a_patron_is_journalled_as_if_typed(casino):
    cage = casino.cage
    patron = cage.post(
        "/patrons", {"name": "Ann Lee", "cards": ["7"], "id_on_file": True, "id_document": "P 1"}
    )
    path = f"/patrons/{patron['id']}"
    cage.patch(path, {"status": "barred", "until": "2099-03-14", "reason": "Threw dice"})
    cage.post(f"{path}/credit", {"limit": "500"})
    cage.patch(path, {"cards": []})
    typed = last_records(4)[:3]
    sheet = """name,card,id on file,passport,status,until,reason,credit limit
Ann Li,7,yes,P 1,Barred,14 Mar 2099,Threw dice,500"""
    [row] = send(cage, "patrons", sheet)["result"]["rows"]
    assert last_records(3) == typed
    [found] = cage.all("/patrons?q=li")
    assert (found["id"], found["id_document"], found["reason"]) == (row["subject"], "P 1", "Threw dice")


def test_every_bad_row_of_tables_is_named_and_nothing_is_added(casino):
    send(with_rules(casino).admin, "tables", CLEAN["tables"])
    casino.admin.patch("/tables/101", {"retired": True})
    before = everything()
    sheet = """code,ruleset,seats,min,max,pause,status
BJ10,strip
bj01,strip,7,50,5000

BJ/11,nosuch,99,-5,1.250
BJ12,strip,2.5,100,50,10
bj10,strip
,
BJ13
101,high-limit,,,,,active
"""
    bad = bad_cells(casino.admin, "tables", sheet)
    assert set(bad) == {
        (3, "min_bet"),
        *((5, column) for column in ("code", "ruleset", "seats", "min_bet", "max_bet")),
        *((6, column) for column in ("seats", "max_bet", "round_pause")),
        (7, "code"),
        (9, "ruleset"),
        (10, "active"),
    }
    assert bad[3, "min_bet"].startswith("Table BJ01 is on file with 25.00, not 50.00.")
    assert bad[7, "code"].startswith("Row 2 has the same.")
    assert bad == bad_cells(casino.admin, "tables", sheet, "dry_run=true")
    assert everything() == before


def test_every_bad_row_of_staff_is_named(casino):
    send(casino.admin, "staff", CLEAN["staff"])
    sheet = """name,role,badge,status
ZOË MÜLLER,pit,114
José O'Neill,cage,208
zmuller,pit,00114
zmuller-count,count,00114
Bo,king,
bo,pit,
(System),pit,
Cy,dealer,5,terminated
Di,dealer,5
,,6
"""
    assert list(bad_cells(casino.admin, "staff", sheet)) == [
        *((3, "role"), (3, "badge"), (4, "badge"), (6, "role"), (7, "name"), (8, "name")),
        *((9, "active"), (10, "badge"), (11, "name"), (11, "role")),
    ]


def test_passwords_work_are_given_again_until_used_and_are_stored_nowhere(casino):
    sheet = CLEAN["staff"] + "loyalty,reader,\n"
    zoe, jose = send(casino.admin, "staff", sheet, key="k")["passwords"]
    assert zoe["password"] != jose["password"]
    assert zoe["password"] not in str(everything())
    assert not Account.objects.get(name="loyalty").has_usable_password()
    assert authenticate(username=zoe["name"], password=jose["password"]) is None
    account = authenticate(username=zoe["name"], password=zoe["password"])
    assert (account.badge, account.role, hashing.is_quick(account.password)) == ("00114", "pit", False)
    assert send(casino.admin, "staff", sheet, key="k")["passwords"] == [jose]

    other_key = type(casino.admin)(casino.admin.post("/keys", {"account": casino.admin.actor.name})["key"])
    assert send(other_key, "staff", sheet, key="k")["passwords"] == []
    [renewed] = send(casino.admin, "staff", sheet, "new_passwords=true")["passwords"]
    assert [kind for kind, *_ in last_records(1)] == ["password_reset"]
    assert authenticate(username=jose["name"], password=jose["password"]) is None
    assert authenticate(username=jose["name"], password=renewed["password"])
    assert authenticate(username=zoe["name"], password=zoe["password"])


def test_no_password_is_hashed_once_the_house_is_locked(casino, monkeypatch):
    admin, locked, real = casino.admin, [], hashing.quick_hash

    def watched(password):
        locked.append(any("FOR UPDATE" in each["sql"] for each in queries))
        return real(password)

    monkeypatch.setattr(hashing, "quick_hash", watched)
    with CaptureQueriesContext(connection) as queries:
        send(admin, "staff", CLEAN["staff"])
        watched("afterwards")
    assert locked == [False, False, True]


@pytest.mark.parametrize(
    ("kind", "header", "row"),
    [
        ("tables", "code,ruleset", "BJ{0},strip"),
        ("staff", "name,role", "n{0},pit"),
        ("patrons", "name,card,status,credit", "Ann {0},{0},barred,5"),
    ],
)
def test_more_rows_take_no_more_statements(casino, kind, header, row):
    client, counts = importer(with_rules(casino), kind), []
    for numbers in (range(1, 3), range(3, 60)):
        with CaptureQueriesContext(connection) as queries:
            send(client, kind, "\n".join([header, *map(row.format, numbers)]))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_only_the_cage_imports_credit_limits(casino):
    assert list(bad_cells(casino.pit, "patrons", CLEAN["patrons"])) == [
        (2, "credit_limit"),
        (4, "credit_limit"),
    ]
    send(casino.cage, "patrons", CLEAN["patrons"])
    assert set(outcomes(casino.pit, "patrons", CLEAN["patrons"])) == {"already_there"}


ON_FILE = """name,cards,passport,status
María López,001001;1002,,barred
Wei Chen,,,
Ann Lee,,A1,
Bo Berg,3003,B1,
Erased,4004,,
"""


def test_how_a_patron_is_known_again(casino):
    *_, chen, _, _, erased = send(casino.pit, "patrons", ON_FILE)["result"]["rows"]
    casino.pit.post(f"/patrons/{erased['subject']}/erase")
    casino.pit.patch(f"/patrons/{chen['subject']}", {"cards": ["PB0482913"]})
    expected = {
        '"LOPEZ, Maria",1002,,': "already_there",
        "Maria Lopez,1001,,": "already_there",
        "Maria Lopez,1002,,active": "status",
        "Maria Lopez,1002;5005,,": "cards",
        "Maria Lopez,1002;3003,,": "cards",
        "Maria Lopez,1002,M1,": "id_document",
        "Maria Lopez,5005,,": "added",
        "Maria Lopez,,,": "name",
        "Someone Else,1002,,": "cards",
        "Someone Else,1001,,": "cards",
        "Erased,4004,,": "cards",
        "Chen Wei,,,": "already_there",
        "Wei Chen,,W1,": "name",
        "Ann Lee,,a 1,": "already_there",
        "Ann Lee,,A2,": "added",
        "Bo Berg,,B1,": "already_there",
        "Bo Berg,5005,B1,": "cards",
        "Cy Dahl,Cy Dahl,,": "cards",
        "5005,Cy Dahl,,": "name",
    }

    def outcome(row):
        answer = call(casino.pit, "patrons", f"name,cards,passport,status\n{row}", "dry_run=true").json()
        return answer["rows"][0]["column"] if "rows" in answer else answer["result"]["rows"][0]["outcome"]

    assert {row: outcome(row) for row in expected} == expected


def test_doubles_within_a_sheet_of_patrons_are_named(casino):
    sheet = """name,cards,passport
Ann Lee,1,
Ann Lee,2,
Bo Berg,01,
Lee Ann,,
Cy Dahl,,C1
Cy Dahl,,C2
Cy Dahl,3,C1
Di Eng,,
Di Eng,,
"""
    bad = bad_cells(casino.pit, "patrons", sheet)
    firsts = {cell: message.partition(" has")[0] for cell, message in bad.items()}
    assert firsts == {
        (4, "cards"): "Row 2",
        (5, "name"): "Row 2",
        (8, "id_document"): "Row 6",
        (10, "name"): "Row 9",
    }
