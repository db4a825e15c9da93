"""In a real browser: from an empty house to a counted shift."""

import re
import tempfile

import pytest
from playwright.sync_api import expect

from tests.stack import Stack, wait_until

pytestmark = pytest.mark.long

STAFF = {
    "dee": "dealer",
    "cai": "cage",
    "sam": "security",
    "cora": "count",
    "colm": "count",
    "aud": "auditor",
}


@pytest.fixture
def empty_house():
    with tempfile.TemporaryDirectory(prefix="pitbook-empty-") as home, Stack(home).start() as stack:
        yield stack


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator("main")).to_contain_text(text, timeout=20_000)


def count_chips(page, chips):
    for worth, count in chips.items():
        page.get_by_label(f"Number of {worth} chips", exact=True).fill(str(count))


def set_up_the_house(admin):
    """The password of each account."""
    follow(admin, "House settings")
    admin.get_by_label("Name of the house").fill("The Card Room")
    press(admin, "Save settings")

    follow(admin, "Add a rule set")
    follow(admin, "Single deck")
    says(admin, "One deck.")
    admin.wait_for_load_state()
    admin.get_by_label("Code").fill("pitch")
    admin.get_by_label("A natural pays").fill("6:5")
    admin.get_by_label("Perfect Pairs").check()
    admin.get_by_label("Same colour").fill("10")
    says(admin, "A natural pays 6:5.")
    expect(admin.locator("#preview .changed").last).to_contain_text("same colour 10:1", timeout=20_000)
    press(admin, "Add rule set")

    follow(admin, "Add a table")
    admin.get_by_label("Code").fill("BJ01")
    admin.get_by_label("Minimum bet").fill("10")
    press(admin, "Add table")

    passwords = {}
    for name, role in ({"pat": "pit"} | STAFF).items():
        follow(admin, "Add a pit account" if role == "pit" else f"Add {role} account")
        admin.get_by_label("Name", exact=True).fill(name)
        press(admin, "Add account")
        passwords[name] = admin.locator("#secret").inner_text()
        follow(admin, "Continue")
    says(admin, "5 of 6 done")
    return passwords


def test_from_an_empty_house_to_a_counted_shift(empty_house, open_browser):
    first = wait_until(lambda: re.search(r"password: (\S+)", empty_house.stdout))[1]
    admin = open_browser(empty_house.url, "admin", first)
    passwords = set_up_the_house(admin)

    def sign_in(name):
        return open_browser(empty_house.url, name, passwords[name], touch=True)

    def sign(name, button):
        pit.get_by_label("Your name").fill(name)
        pit.get_by_label("Your password").fill(passwords[name])
        press(pit, button)

    pit = sign_in("pat")
    follow(pit, "BJ01")
    follow(pit, "Open shift")
    count_chips(pit, {5: 200, 25: 160, 100: 50})
    says(pit, "10,000.00")
    pit.get_by_label("Dealer's badge").fill("dee")
    press(pit, "Open shift")
    sign("dee", "Countersign")
    says(pit, "dee has countersigned the opener")

    follow(pit, "Buy-in")
    pit.get_by_label("Amount").fill("500")
    press(pit, "Log buy-in")
    says(pit, "Buy-in: 500.00")

    follow(pit, "Fill or credit")
    count_chips(pit, {25: 100})
    press(pit, "Request slip")
    sign("cai", "Sign")
    says(pit, "Still to sign: security, dealer.")
    sign("sam", "Sign")
    says(pit, "Still to sign: dealer.")
    sign("dee", "Sign")
    says(pit, "Slip 1 is posted")

    follow(pit, "Close or roll")
    count_chips(pit, {5: 200, 25: 260, 100: 45})
    press(pit, "Enter closer")
    follow(pit, "Skip for now")
    pit.wait_for_url("**/BJ01")

    for name, outcome in (("cora", "a second person counts"), ("colm", "This box is counted")):
        counter = sign_in(name)
        follow(counter, "Count BJ01")
        counter.get_by_label("Cash in the box").fill("500")
        counter.keyboard.press("Enter")
        says(counter, outcome)

    admin.reload()
    says(admin, "The Card Room is set up")
    with empty_house.connect() as database:
        books = database.execute("SELECT status, opener, fills, buy_ins, closer, cash_now FROM tables_shift")
        assert books.fetchall() == [("counted", 10000_00, 2500_00, 500_00, 12000_00, 500_00)]
        assert database.execute("SELECT code FROM tables_finding").fetchall() == []
