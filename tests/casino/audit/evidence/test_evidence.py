import json
import shutil
from zipfile import ZipFile

import pytest

from casino.audit.evidence import sealing
from casino.audit.models import Sealed
from tables.models import Table
from tests.auditing import Auditor, run
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN, events, round_of
from tests.remote import staff_of
from tests.stack import wait_until


@pytest.fixture
def auditor(casino, table, tmp_path):
    """Of a table with 150 rounds: more than two tiles."""
    table.buy_in("500"), table.slip("fill", 100)
    casino.pit.checked = False
    rounds = casino.pit.post(f"{table.path}/rounds/batch", {"rounds": [round_of(WIN), round_of(LOSS)] * 75})[
        "results"
    ]
    (
        table.send(rounds[3], "payout:1=0"),
        table.send(rounds[4], "void"),
        table.play(LOSS, replaces=rounds[148]["id"]),
    )
    return Auditor(tmp_path)


def test_a_bundle_verifies_and_extends_the_one_before(casino, table, auditor):
    auditor.keep()
    table.close(9000, roll=True), table.play(WIN)
    auditor.zip.write_bytes(casino.auditor.call("GET", f"{table.path}/bundle").getvalue())
    status, said = auditor.verify(kept=True)
    assert status == 0, said
    assert "150 settled and 2 void rounds" in said
    assert "were due -20.00 and were paid -10.00" in said
    assert "extends your earlier checkpoint" in said


EDITS = {
    "change a card": "UPDATE tables_record SET body = replace(body, 'KD', '2D') WHERE journal > 0 AND number = 20",
    "change a suit": "UPDATE tables_record SET body = replace(body, 'KD', 'KH') WHERE journal > 0 AND number = 20",
    "delete a round": "DELETE FROM tables_record WHERE journal > 0 AND number = 70",
    "swap two records": """UPDATE tables_record mine SET body = other.body FROM tables_record other
        WHERE mine.journal > 0 AND other.journal = mine.journal AND mine.number IN (9, 10)
        AND other.number = 19 - mine.number""",
    "cut the tail": """DELETE FROM tables_record WHERE journal > 0 AND number > 140;
        UPDATE tables_table SET journal_length = 140""",
    "drop the journal": "DELETE FROM tables_record WHERE journal > 0; UPDATE tables_table SET journal_length = 0",
}


@pytest.mark.parametrize("edit", EDITS)
def test_the_signer_and_verify_each_catch_a_superusers_edit(casino, auditor, edit):
    auditor.keep()
    with as_superuser() as cursor:
        cursor.execute(EDITS[edit])
    status, said = auditor.export()
    assert (status, "no longer extends" in said, auditor.member("checkpoint")) == (
        1,
        True,
        auditor.kept.read_bytes(),
    )
    assert [each["table"] for each in casino.auditor.all("/findings?code=journal_broken")] == ["BJ01"]
    status, said = auditor.verify()
    assert status == 1
    where = {
        "change a card": "Line 20: Round 13",
        "change a suit": "records 1 to 64",
        "delete a round": "record 70 should",
    }
    assert where.get(edit, "Broken") in said


def test_history_rewritten_with_every_hash_and_the_key_fails_the_auditors_checkpoint(auditor, settings):
    auditor.keep()
    with as_superuser() as cursor:
        cursor.execute(EDITS["change a suit"])
    for path in settings.SIGNER_DIR.glob("table*"):
        path.unlink()
    assert auditor.export()[0] == auditor.verify()[0] == 0
    status, said = auditor.verify(kept=True)
    assert (status, "they were rewritten" in said) == (1, True)


def test_a_bundle_signed_by_another_key_is_broken(auditor, settings):
    shutil.rmtree(settings.SIGNER_DIR)
    auditor.export()
    assert auditor.verify()[0] == 1


def test_a_false_result_that_was_sealed_is_caught_by_the_replay(auditor):
    with as_superuser() as cursor:
        cursor.execute(
            "UPDATE tables_record SET body = replace(body, ':1000,', ':9000,') WHERE journal > 0 AND number = 20"
        )
    assert auditor.export()[0] == 0
    assert "Round 13: the chips posted are 80.00 off" in auditor.verify()[1]


@pytest.fixture
def ridden(casino, tmp_path):
    """An auditor of a round with riders, a coupon, a free double and an extra card. Its tip was made good."""
    table = casino.table(preset="free_bet")
    riders = [{"kind": "back", "amount": "20", "player": "P-2"}, {"kind": "tip", "amount": "5"}]
    script = events("6S 9H 5D 8C double:1 9D 4C settle:1/2=0")
    script[4]["followed_by"] = [1]
    script[6] |= {"to": 5, "irregular": True}
    round_ = table.play(
        "", bets=[{"seat": 1, "amount": "10", "coupon": "10", "riders": riders}], events=script
    )
    [short] = (each for each in round_["findings"] if each["code"] == "underpaid")
    casino.pit.post(f"/findings/{short['id']}/make-good", {})
    table.close(10000 - 75)
    return Auditor(tmp_path)


def test_riders_coupons_free_stakes_and_misdeals_verify(ridden):
    ridden.keep()
    status, said = ridden.verify()
    assert (status, "were due 75.00 and were paid 70.00" in said) == (0, True), said
    assert ridden.export("BJ01", "--round", 1)[0] == 0
    status, said = ridden.verify()
    assert (status, "Seat 1, rider 1 (a back bet)" in said, "a coupon for 10.00" in said) == (0, True, True)


@pytest.mark.parametrize(
    ("true", "false", "fault"),
    [
        ('"1/1":"40.00"', '"1/1":"20.00"', "Seat 1, rider 1 differs in what it was due"),
        ('"followed_by":[1]', '"followed_by":[2]', "Seat 1, rider 2 differs in what it was due"),
        ('"coupon":"10.00"', '"coupon":"25.00"', "Seat 1 differs in what it was due"),
        ('"party":101', '"party":201', "the chips posted are 80.00 off"),
        (',"irregular":true', "", "cannot be replayed"),
    ],
)
def test_a_false_rider_coupon_or_misdeal_that_was_sealed_is_caught(ridden, true, false, fault):
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_record SET body = replace(body, %s, %s)", [true, false])
    assert ridden.export()[0] == 0
    status, said = ridden.verify()
    assert (status, fault in said) == (1, True), said


NEWER_FORMAT = """UPDATE tables_record
    SET body = replace(regexp_replace(body, '"format":[0-9]+', '"format":99'), 'settle', 'new')
    WHERE journal > 0 AND number > 20"""


def test_signed_records_of_a_newer_format_ask_for_a_newer_pitbook(auditor):
    with as_superuser() as cursor:
        cursor.execute(NEWER_FORMAT)
    assert auditor.export()[0] == 0
    status, said = auditor.verify()
    assert (status, "Broken" in said) == (2, False)
    assert "format 99. Verify it with a newer Pitbook" in said


def test_an_edit_that_claims_a_newer_format_is_still_broken(auditor):
    auditor.keep()
    with as_superuser() as cursor:
        cursor.execute(NEWER_FORMAT)
    auditor.export()
    status, said = auditor.verify()
    assert (status, "not those that were signed" in said) == (1, True)


def test_a_table_cannot_vanish_unseen(casino, auditor, settings):
    casino.table("BJ02")
    assert auditor.export("--house")[0] == 0
    assert "BJ01, BJ02" in auditor.verify()[1]
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_table SET code = 'OTHER' WHERE code = 'BJ02'")
    assert "table/BJ02" in [each.journal for each in sealing.seal_all()]
    next(settings.SIGNER_DIR.glob("*BJ02.seal")).unlink()
    auditor.export("--house")
    assert "added table BJ02, but it has no checkpoint" in auditor.verify()[1]


def test_sealing_reads_only_the_new_records_and_two_tiles(table, auditor, monkeypatch):
    auditor.keep()
    table.play(WIN)
    hashed, leaf_hash = [], sealing.leaf_hash
    monkeypatch.setattr(sealing, "leaf_hash", lambda body: hashed.append(body) or leaf_hash(body))
    size = sealing.seal(sealing.Signer(), "table/BJ01").checkpoint.size
    assert len(hashed) == 64 + size % 64 < size


@pytest.mark.parametrize("secret", ["a round in play", "a card that is drawn"])
def test_a_bundle_stops_before_the_first_secret_and_says_so(casino, table, auditor, secret):
    if secret == "a round in play":
        table.play("TS 9H 6D QC")
    else:
        casino.device.post(f"{table.path}/draws", {"card": "QC"})
    table.buy_in("777")
    assert secret in auditor.export()[1]
    assert not any(text in auditor.member("journal.jsonl") for text in (b'"QC"', b"777.00"))
    status, said = auditor.verify()
    assert (status, secret in said) == (0, True)


@pytest.mark.parametrize("number", [4, 100, 151])
def test_one_round_exports_with_its_proofs_and_no_other(auditor, number):
    assert auditor.export("BJ01", "--round", number)[0] == 0
    lines = auditor.member("journal.jsonl")
    assert (
        len(
            {record["subject"] for record in map(json.loads, lines.splitlines()) if record["kind"] == "round"}
        )
        == 1
    )
    status, said = auditor.verify()
    assert (status, "Seat 1" in said) == (0, True)
    members = {name: auditor.member(name) for name in ("checkpoint", "manifest.json")}
    with ZipFile(auditor.zip, "w") as forged:
        for name, content in (members | {"journal.jsonl": lines.replace(b"9H", b"9S")}).items():
            forged.writestr(name, content)
    assert auditor.verify()[0] == 1


def test_a_kept_checkpoint_outlives_its_key(auditor):
    auditor.keep()
    assert run("seal", "--new-key")[0] == auditor.export()[0] == 0
    assert auditor.verify()[0] == 1
    auditor.key = run("publickey")[1]
    assert auditor.verify(kept=True)[0] == 0


def test_an_honest_restore_begins_a_new_epoch_on_record(casino, auditor):
    auditor.keep()
    with as_superuser() as cursor:
        cursor.execute(EDITS["cut the tail"])
    assert [run("seal")[0], run("seal", "--after-restore", "disk failure")[0], auditor.export()[0]] == [
        1,
        0,
        0,
    ]
    assert (auditor.verify()[0], "from before a restore" in auditor.verify(kept=True)[1]) == (0, True)
    assert "disk failure" in casino.auditor.all("/findings?code=journal_restored")[0]["detail"]


def test_what_cannot_be_read_exits_2(auditor):
    assert auditor.verify()[0] == auditor.export("NONE")[0] == 2
    auditor.keep()
    assert run("verify", auditor.zip, "--key", "nonsense")[0] == 2
    auditor.zip.write_bytes(auditor.zip.read_bytes()[:500])
    assert auditor.verify()[0] == 2


def test_a_real_worker_seals_a_table_when_its_shoe_closes(stack):
    admin, pit, auditor = staff_of(stack, "seal", "pit", "auditor")
    admin.post("/rulesets", {"code": "seal"}), admin.post("/tables", {"code": "SEAL", "ruleset": "seal"})
    (
        pit.post("/tables/SEAL/shifts", {"chips": {}}),
        pit.post("/tables/SEAL/shoes"),
        pit.post("/tables/SEAL/shoes"),
    )

    def sealed():
        return {each["journal"]: each["size"] for each in auditor.get("/checkpoints?limit=1000")["results"]}

    assert wait_until(lambda: sealed().get("table/SEAL") == 4, seconds=45)


def test_a_floor_that_is_sealed_a_few_at_a_time_is_sealed_whole_and_closed_shoes_go_first(
    casino, monkeypatch
):
    first, last = casino.table("A1"), casino.table("Z9")
    for number in range(9):
        casino.table(f"M{number}", opened=False)
    first.play(WIN), last.new_shoe()
    order, seal = [], sealing.seal
    monkeypatch.setattr(sealing, "JOURNALS_AT_A_TIME", 1)
    monkeypatch.setattr(sealing, "SPREAD_SECONDS", 0.1)
    monkeypatch.setattr(
        sealing, "seal", lambda signer, name, **how: (order.append(name), seal(signer, name, **how))
    )
    assert sealing.seal_all(spread=True) == []
    assert order[-3:] == ["table/Z9", "table/Z9", "house"]
    assert dict(Sealed.objects.filter(table__isnull=False).values_list("table", "size")) == dict(
        Table.objects.values_list("id", "journal_length")
    )
    order.clear()
    sealing.seal_closed()
    assert order == []
