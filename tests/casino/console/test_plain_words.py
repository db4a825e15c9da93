"""Whatever is typed into any form, the answer is in plain words: no raw id, no library's words, and no crash."""

import re
from html import unescape
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from casino.console import urls  # noqa: F401 (it fills the table of pages)
from casino.console.site.routing import PAGES
from ledger.ids import new_id
from tables.actors import MACHINE_ROLES, Role
from tests.auditing import run
from tests.notation import WIN
from tests.page_forms import field_names, filled_in
from tests.pages import signed_in
from tests.wording import jargon_in

BAD = ("", "x y", "-1", "1.005", "9" * 30, "a\0b", "w" * 2001, "0001-01-01T00:00", "9999-12-31")
# What gets a form as far as its service, so that one bad field can be tried there.
GOOD = {
    **dict.fromkeys(("amount", "cash", "paid", "due", "min_bet", "chips:5"), "5"),
    **dict.fromkeys(("reason", "note", "player", "dealer", "name", "code"), "Ana"),
    "seat": "1",
    "average_bet": "5",
    "role": "pit",
    "tender": "cash",
    "kind": "fill",
    "ruleset": "BJ01",
}
PLUMBING = {"csrfmiddlewaretoken", "once"}


def busy_floor(casino):
    """The ids that may follow each first word of an address."""
    closed, table = casino.table("BJ02"), casino.table()
    closed.close(10_000)
    underpaid = table.play(f"{WIN}:1=5")
    [finding] = underpaid["findings"]
    marker = table.buy_in("50", tender="marker", player="Ana")
    pending, doubted = table.slip("fill", 5, signers=[]), table.slip("fill", 5)
    casino.pit.post(f"/slips/{doubted['id']}/void", {"reason": "mistyped"})
    casino.table("BJ03", opened=False)
    webhook = casino.admin.post("/webhooks", {"url": "http://127.0.0.1/", "events": ["round.closed"]})
    return {
        "rounds": [underpaid["id"], table.play("TS 9H")["id"]],
        "findings": [finding["id"]],
        "rating-slips": [
            casino.pit.post(f"{table.path}/rating-slips", {"player": "Ana", "average_bet": "5"})["id"]
        ],
        "exchanges": [marker["id"], finding["id"]],
        "markers": [marker["marker"]],
        "slips": [pending["id"], doubted["id"]],
        "shifts": [table.shift["id"], closed.shift["id"]],
        "count": [closed.shift["id"]],
        "patrons": [casino.pit.post("/patrons", {"name": "Test Patron", "cards": ["P-7"]})["id"]],
        "webhooks": [webhook["id"], casino.admin.post(f"/webhooks/{webhook['id']}/test")["id"]],
        "accounts": [casino.cage.actor.id],
        "tables": ["BJ01", "BJ03"],
        "floor": ["BJ01", "BJ02"],
        "rules": ["BJ01"],
        "ledger": ["tray:BJ01"],
        "days": [timezone.now().date()],
    }


def said_by(response):
    """The text of a page, without its tags and what was typed into its fields."""
    if "html" not in response["Content-Type"]:
        return ""
    return unescape(re.sub(r"(?s)<textarea.*?</textarea>|<[^>]*>", " ", response.text))


def bad_entries(response, rng):
    names = sorted(field_names(response) - PLUMBING)
    good = {name: value or GOOD.get(name, "") for name, value in filled_in(response).items()}
    one_bad = [good | {name: value} for name in names for value in BAD]
    all_bad = [dict.fromkeys(names, value) for value in BAD]
    return [good, *rng.sample(one_bad, min(len(one_bad), 4)), *rng.sample(all_bad, 2)]


@pytest.mark.long
def test_bad_input_to_every_form_is_answered_in_plain_words(casino):
    subjects, rng = busy_floor(casino), Random(1)
    clients = {role: signed_in(casino.hire(role)) for role in Role if role not in MACHINE_ROLES}
    faults, refused = [], set()

    def hold(response, *asked):
        if found := jargon_in(said_by(response)) or response.status_code >= 500:
            faults.append((found, *asked))

    for page in PAGES:
        client = clients[next(role for role in clients if role in page.right.roles)]
        unknown = new_id() if "<id:" in page.path else "0"
        ids = [*subjects.get(page.path.partition("/")[0], ()), unknown]
        for address in sorted({"/" + re.sub("<.*?>", str(each), page.path) for each in ids}):
            shown = client.get(address)
            hold(shown, address)
            if not said_by(shown) or not field_names(shown) - PLUMBING:
                continue
            is_posted = 'method="post"' in shown.text.partition("<main")[2]
            for entries in bad_entries(shown, rng):
                with transaction.atomic():
                    answer = (client.post if is_posted else client.get)(address, entries)
                    transaction.set_rollback(True)
                hold(answer, address, entries)
                if 'role="alert"' in answer.text.partition("<main")[2]:
                    refused.add(page.path)
    assert not faults, "\n".join(str(each)[:300] for each in faults)
    assert len(refused) > 40


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("export BJ01 --out x.zip --round first", "--round: Write a whole number"),
        ("importsheet x.csv --shift tonight", "--shift: Write an id"),
    ],
)
def test_a_bad_option_of_a_command_is_answered_in_plain_words(command, advice):
    assert advice in run(*command.split())[1]
