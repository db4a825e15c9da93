from itertools import islice

from casino.demo import cast, live
from casino.staff.accounts import NewAccount, add_account
from tables.actors import SYSTEM
from tables.models import Round


def test_it_deals_on_in_an_earlier_releases_demo_which_lacks_some_tables(casino):
    for name, role in cast.STAFF.items():
        if not live.staff().get(name):
            add_account(NewAccount(name=name, role=role), by=SYSTEM)
    casino.admin.post("/rulesets", {"code": "strip", "preset": "shoe"})
    casino.admin.post("/tables", {"code": "BJ01", "ruleset": "strip"})
    [game] = live.live_games()
    list(islice(live.deal(game), 3))
    assert Round.objects.get().table.code == "BJ01"
