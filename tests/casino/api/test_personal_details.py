"""A patron's name, ID and the reason for a bar stay in the two tables that can be erased."""

import logging
from io import BytesIO
from zipfile import ZipFile, is_zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from casino.audit.protection.following import follow_journals
from casino.audit.reports.kinds import KINDS
from tables.actors import Role
from tests.auditing import Auditor
from tests.client import paths_open_to
from tests.database import tables_holding
from tests.notation import WIN
from tests.pages import signed_in

NAME, DOCUMENT, REASON = "Zyxwa Qvortrup", "Passport QQ7654321", "Threw a xylophone"
WORDS = ("zyxwa", "qvortrup", "qq7654321", "xylophone")


def is_personal(text):
    return any(word in text.lower() for word in WORDS)


def an_evening(casino, table):
    """Gives the patron's id, and those of all that was made about them."""
    patron = casino.pit.post(
        "/patrons", {"name": NAME, "cards": ["1001"], "id_document": DOCUMENT}, key="new"
    )
    twin = casino.cage.post("/patrons", {"name": NAME.upper(), "cards": ["2002"], "id_document": DOCUMENT})
    path = f"/patrons/{patron['id']}"
    casino.cage.post(f"{path}/credit", {"limit": "100", "reason": "Applied"})
    casino.pit.patch(f"/patrons/{twin['id']}", {"status": "barred", "reason": REASON})
    casino.pit.post(f"{path}/merge", {"from": twin["id"]})
    made = [
        table.buy_in("12000", player="1001"),
        table.buy_in("500", player="2002", tender="marker"),
        casino.cage.post("/cage/redemptions", {"amount": "11000", "player": "2002"}),
        table.play(WIN, bets=[{"seat": 1, "amount": "10", "player": "1001"}]),
        casino.pit.post(f"{table.path}/rating-slips", {"player": "1001", "seat": 2, "average_bet": "50"}),
    ]
    table.close(0)
    follow_journals(60)
    return patron["id"], [patron["id"], twin["id"], made[1]["marker"], *(each["id"] for each in made)]


def mistakes(casino, patron):
    form = {"name": NAME, "id_document": DOCUMENT}
    casino.device.refused("/patrons", form)
    casino.device.refused(f"/patrons?q={NAME}", method="GET")
    casino.pit.refused("/patrons", form | {"cards": ["1001"]})
    casino.pit.refused("/patrons", {NAME: DOCUMENT})
    casino.pit.refused("/patrons", form | {"cards": ["3003"]}, key="new")
    casino.pit.refused("/patrons", f'{{"name": "{NAME}"'.encode())
    casino.pit.refused(f"/patrons/{patron}", {"status": REASON}, method="PATCH")
    assert signed_in(casino.pit).post(reverse("add_patron"), form | {"cards": "1001"}).status_code == 422


def imports(casino):
    """The file's name and a heading are personal too. Gives the id of the patron who is added."""
    sheet = (
        f"name,card,passport,status,reason,About {NAME}\n{NAME} Jr,4004,{DOCUMENT},barred,{REASON}\n".encode()
    )
    bad = sheet.replace(b"barred", REASON.encode())
    casino.pit.post("/imports/patrons?dry_run=true", sheet, key="dry")
    [row] = casino.pit.post("/imports/patrons", sheet, key="import")["result"]["rows"]
    casino.pit.refused("/imports/patrons", bad)
    casino.device.refused("/imports/patrons", sheet)
    for content, status in ((sheet, 200), (bad, 422)):
        file = SimpleUploadedFile(f"{NAME}.csv", content)
        assert signed_in(casino.pit).post(reverse("import_patrons"), {"file": file}).status_code == status
    return row["subject"]


def text_of(response):
    content = response.getvalue()
    if is_zipfile(BytesIO(content)):
        with ZipFile(BytesIO(content)) as bundle:
            content = b"".join(map(bundle.read, bundle.namelist()))
    return content.decode(errors="replace")


def answers_with_details(casino, ids, roles):
    for role in roles:
        client = getattr(casino, role)
        client.checked = False
        for path in paths_open_to(role, ids):
            if is_personal(text_of(client.call("GET", path))):
                yield role, path.split("/")[1]


def test_they_are_stored_apart_shown_to_few_and_can_be_erased(casino, table, caplog, tmp_path):
    caplog.set_level(logging.INFO)
    patron, ids = an_evening(casino, table)
    mistakes(casino, patron)
    imported = imports(casino)
    assert len(casino.auditor.all("/refusals")) == 11
    for kind in KINDS:
        report = casino.report(kind, **({"account": "tray:BJ01"} if kind == "statement" else {}))
        assert not is_personal(
            text_of(casino.auditor.call("GET", f"/reports/{report['id']}/download?format=csv"))
        )

    assert sorted(tables_holding(*WORDS)) == ["tables_nameword", "tables_personaldetails"]
    shown = set(answers_with_details(casino, ids, Role))
    assert {role for role, _ in shown} == {Role.PIT, Role.CAGE, Role.AUDITOR}
    assert {where for _, where in shown} <= {"patrons", "cash"}
    assert not is_personal(caplog.text)

    for each in (patron, imported):
        casino.cage.post(f"/patrons/{each}/erase")
    assert tables_holding(*WORDS) == []
    assert table.reconcile()["discrepancies"] == []
    auditor = Auditor(tmp_path)
    for journal in ("BJ01", "--house"):
        auditor.export(journal)
        assert auditor.verify()[0] == 0
