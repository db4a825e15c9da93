import re
import shlex
from html import unescape
from pathlib import Path

from tests.auditing import run
from tests.notation import WIN
from tests.pages import signed_in

README = Path(__file__).parents[3] / "README.md"


def save(client, address, path):
    path.write_bytes(client.get(address).getvalue())


def test_the_pages_command_verifies_the_pages_downloads(casino, table, tmp_path, monkeypatch):
    table.play(WIN)
    client = signed_in(casino.auditor)
    page = client.get("/evidence").text
    [key] = re.findall(r'href="([^"]*)">Download the key', page)
    assert client.get(key)["Content-Disposition"] == 'attachment; filename="house.key"'
    save(client, key, tmp_path / "house.key")
    save(client, "/evidence/checkpoint?table=BJ01", tmp_path / "FILE")
    save(client, "/evidence/bundle?table=BJ01", tmp_path / "BUNDLE")
    program, verify, options = unescape(re.search("<code>(.*?)</code>", page)[1]).partition("verify")
    assert f"\n{program}up" in README.read_text()
    monkeypatch.chdir(tmp_path)
    assert run(verify, *shlex.split(options))[0] == 0
    assert signed_in(casino.pit).get(key).status_code == 403


def test_a_retired_key_is_downloaded_only_when_asked_for(casino, table):
    client = signed_in(casino.auditor)
    assert "retired" not in client.get("/evidence").text
    run("seal", "--new-key")
    assert 'href="/evidence/key?retired"' in client.get("/evidence").text
    assert client.get("/evidence/key").text == run("publickey")[1]
    assert client.get("/evidence/key?retired").text == run("publickey", "--all")[1]
