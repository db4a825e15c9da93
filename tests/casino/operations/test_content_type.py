import pytest
from django.test import Client

from tests.pages import PASSWORD, signed_in, with_password

CODECS = ["rot13", "hex", "idna", "punycode", "undefined", "utf-16", "unicode_escape", "nonesuch", "a\0b", ""]
PARAMETERS = [
    *(f"charset={name}" for name in CODECS),
    *(f"name*={name}''%41" for name in CODECS),
    "a*0=1; a*=2",
]


def multipart(**fields):
    parts = [
        f"--b\r\nContent-Disposition: form-data; {name}\r\n\r\n{text}\r\n" for name, text in fields.items()
    ]
    return "".join([*parts, "--b--\r\n"])


def test_a_charset_is_ignored(casino, table):
    name, auditor = with_password(casino.pit), signed_in(casino.auditor)
    form = multipart(**{'name="name"': name, 'name="password"': PASSWORD})
    for parameter in PARAMETERS:

        def status(client, method, path, body="", kind="application/json", parameter=parameter):
            return client.generic(method, path, body, CONTENT_TYPE=f"{kind}; {parameter}").status_code

        answers = [
            status(Client(), "POST", f"/api/v1{table.path}/rounds?a=%41", "{}"),
            status(casino.pit.client, "POST", f"/api/v1{table.path}/buy-ins", '{"amount": 5}'),
            status(casino.pit.client, "GET", "/api/v1/rounds?player=%C3%A9"),
            status(auditor, "GET", "/rounds?player=%C3%A9"),
            status(Client(), "POST", "/sign-in", "name=a&password=b", "application/x-www-form-urlencoded"),
            status(Client(), "POST", "/sign-in", form, 'multipart/form-data; boundary="b"'),
        ]
        assert answers == [401, 201, 200, 200, 422, 302], parameter


@pytest.mark.parametrize("codec", ["rot13", "undefined", "unicode_escape", "utf-7"])
def test_a_part_of_a_form_may_name_any_charset(casino, table, codec):
    odd = f"{codec}''%5Cud800+2AA-"
    form = multipart(
        **{
            'name="amount"': "5",
            'name="tender"': "cash",
            f"name*={odd}": "1",
            f'name="file"; filename*={odd}': "a",
        }
    )
    kind = "multipart/form-data; boundary=b"
    for client, path in [
        (signed_in(casino.pit), "/tables/BJ01/buy-in"),
        (signed_in(casino.pit), "/floor/BJ01/events"),
        (signed_in(casino.auditor), "/sheets"),
        (casino.auditor.client, "/api/v1/reviews"),
    ]:
        assert client.generic("POST", path, form, kind).status_code in (302, 400, 422), path
