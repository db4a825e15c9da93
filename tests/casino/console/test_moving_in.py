import re

import pytest
from django.contrib.auth import authenticate
from django.urls import reverse

from tests.casino.console.test_sheets import send
from tests.casino.moving_in.sheets import CLEAN, importer, rows_of, with_rules
from tests.pages import signed_in


def confirm(client, kind, **more):
    path, sheet = reverse(f"import_{kind}"), CLEAN[kind].encode()
    return send(client, path, sheet, previewed=send(client, path, sheet, **more).context["seal"], **more)


@pytest.mark.parametrize("kind", CLEAN)
def test_only_what_was_previewed_is_imported_and_only_once(casino, kind):
    client, path = signed_in(importer(with_rules(casino), kind)), reverse(f"import_{kind}")
    sheet = CLEAN[kind].encode()
    assert "no rows" in send(client, path, client.get(path, {"as": "csv"}).getvalue()).text
    preview = send(client, path, sheet)
    confirmed = {"previewed": preview.context["seal"]}
    assert "Import 3 " in send(client, path, sheet + b"\n", **confirmed).text
    for _ in range(2):
        assert "Imported 3 " in send(client, path, sheet, once="tap", **confirmed).text
    assert "nothing new to import" in send(client, path, sheet).text
    assert signed_in(casino.auditor).get(path).status_code == 403


def test_every_bad_row_is_listed_as_text(casino):
    page = send(signed_in(casino.admin), reverse("import_staff"), b"name,role,<i>\n" + b"Ann,<i>\n" * 250)
    assert (page.status_code, page.text.count("is not a role"), "<i>" in page.text) == (422, 250, False)


def test_passwords_are_shown_to_that_sign_in_alone_and_can_be_made_anew(casino):
    client = signed_in(casino.admin)
    page = confirm(client, "staff")
    address, passwords = page.request["PATH_INFO"], re.findall(r"<code>(.*?)</code>", page.text)
    assert f'href="{address}"' in client.get(reverse("import_staff")).text
    _, *rows = rows_of(client.get(address, {"download": ""}).getvalue().decode())
    assert [password for *_, password in rows] == passwords
    assert authenticate(username=rows[0][0], password=passwords[0]).role == "dealer"
    assert re.findall(r"<code>(.*?)</code>", client.get(address).text) == passwords[1:]

    later = signed_in(casino.admin)
    assert "no password to show" in later.get(address).text
    [renewed] = re.findall(r"<code>(.*?)</code>", confirm(later, "staff", new_passwords="on").text)
    assert authenticate(username=rows[1][0], password=renewed).role == "pit"
