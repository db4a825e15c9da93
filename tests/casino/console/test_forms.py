"""What every form does with what was typed."""

import re

from casino.audit.models import Refusal
from tables.models import Exchange
from tests.pages import signed_in


def answer_on(page):
    return re.search(r'name="sure" value="(\w+)"', page.text)[1]


def test_a_redemption_of_far_more_than_patrons_hold_asks_first(casino):
    casino.table().buy_in("500")
    cage, redeemed = signed_in(casino.cage), Exchange.objects.filter(table=None, kind="redemption")
    asked = cage.post("/cage/redeem", {"amount": "5,000"})
    assert "5,000.00 is far more than the 500.00" in asked.text
    other = cage.post("/cage/redeem", {"amount": "50,000", "sure": answer_on(asked)})
    assert "50,000.00 is far more" in other.text
    assert not redeemed.exists()
    assert not Refusal.objects.exists()
    assert cage.post("/cage/redeem", {"amount": "500", "once": "a"}).status_code == 302
    assert cage.post("/cage/redeem", {"amount": "500", "once": "a"}).status_code == 302
    assert cage.post("/cage/redeem", {"amount": "5,000", "sure": answer_on(asked)}).status_code == 302
    assert sorted(each.amount for each in redeemed) == [500_00, 5000_00]
