import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from casino.console.forms.rules import as_typed
from casino.staff.models import SignIn
from tables.blackjack.rules import PRESETS, Rules, resolve
from tables.house import the_house
from tables.rulesets import newest
from tests.client import Api
from tests.pages import signed_in

# No setting is as in the `shoe` preset.
UNUSUAL = {
    **dict.fromkeys(["face_down", "continuous_shuffle", "dealer_hits_soft_17", "player_21_wins"], True),
    **dict.fromkeys(["resplit_aces", "hit_split_aces", "bonuses"], True),
    **dict.fromkeys(["doubled_ace_counts_one", "side_bets_up_to_bet"], True),
    **dict.fromkeys(["double_after_split", "double_for_less", "insurance", "even_money"], False),
    **dict.fromkeys(["natural_tie", "round_for", "bank"], "player"),
    "decks": 2,
    "pack": "spanish",
    "hole_card": "exposed",
    "natural_takes": "busted_plus_one",
    "dealer_22": "push",
    "free_doubles": "9-11",
    "free_splits": "except_tens",
    "coupon_natural_pays": "1:1",
    "ties": "dealer",
    "natural_pays": "6:5",
    "black_jack_pays": "10:1",
    "charlie": 5,
    "double_on": "11",
    "max_doubles": 3,
    "double_rescue": "last_double",
    "max_hands": 1,
    "split_by": "rank",
    "surrender": "not_against_ace",
    "bonuses_after_split": False,
    "round_to": "0.50",
    "bank_rounds": 3,
    "side_bets": {"21+3": {"flush": "9:1", "trips": None}, "royal_match": {}, "buster": {}},
    "bonus_pays": {"spades": None, "envy": "0", "super_bonus": [{"from_bet": "0", "pays": "77.50"}]},
}


def at(name, **path):
    return reverse(name, kwargs=path)


def filled_in(rules, **changes):
    values = {"preset": "shoe"} | as_typed(rules) | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def secret_in(response):
    return re.search(r'id="secret">([^<]+)', response.text)[1]


@pytest.fixture
def admin(casino):
    return signed_in(casino.admin)


def test_each_step_is_ticked_when_it_is_done(casino, admin):
    assert "0 of 6 done" in admin.get("/", follow=True).text
    assert "Add one under Rules first" in admin.get(at("add_table")).text
    table = casino.table(opened=False)
    assert "2 of 6 done" in admin.get(at("set_up")).text
    table.open()
    for role in ("dealer", "cage", "security", "auditor", "count", "count"):
        casino.hire(role, badge="one person" if role == "count" else None)
    assert "5 of 6 done" in admin.get(at("set_up")).text
    casino.hire("count")
    assert "6 of 6 done" in admin.get(at("set_up")).text


def test_the_houses_settings_are_taken_as_people_type_them(casino, admin):
    form = admin.get(at("house_settings")).context["form"].initial
    form |= {"name": "Lucky 8", "currency": "eur", "denominations": "5, 25, 1,000", "slip_signers": ["cage"]}
    assert admin.post(at("house_settings"), form).status_code == 302
    house = casino.admin.get("/house")
    assert (house["currency"], house["denominations"], house["slip_signers"]) == (
        "EUR",
        ["5", "25", "1000"],
        ["cage"],
    )
    assert "in digits" in admin.post(at("house_settings"), form | {"denominations": "red"}).text


@pytest.mark.parametrize("rules", [*PRESETS.values(), resolve("shoe", UNUSUAL)], ids=[*PRESETS, "unusual"])
def test_the_rules_form_keeps_every_setting(admin, rules):
    assert set(UNUSUAL) == set(Rules.__struct_fields__)
    assert admin.post(at("add_ruleset"), filled_in(rules, code="new")).url == at("ruleset", code="new")
    assert newest("new").rules == rules


def test_the_preview_says_the_rules_or_what_to_mend(admin):
    def preview(**changes):
        return admin.post(at("preview_ruleset"), filled_in(Rules(), **changes)).text

    assert "A natural pays 6:5." in preview(natural_pays="6 to 5")
    assert "A natural pays: Write odds" in preview(natural_pays="lots")
    assert "Insurance: Not against a hole card that is face up" in preview(hole_card="exposed")
    assert "or neither" in preview(**{"super-3-pays": "100"})


def test_adding_a_rule_set_never_changes_the_game_of_another(table, admin):
    assert "Choose another code" in admin.post(at("add_ruleset"), filled_in(Rules(decks=1), code="BJ01")).text
    assert "Change a setting" in admin.post(at("change_ruleset", code="BJ01"), filled_in(Rules())).text
    assert newest("BJ01").version == 1


def test_everyone_can_compare_two_versions(casino, table, admin):
    admin.post(at("change_ruleset", code="BJ01"), filled_in(Rules(surrender="late")))
    admin.post(at("change_ruleset", code="BJ01"), filled_in(Rules(surrender="late", decks=8)))
    dealer, page = signed_in(casino.dealer), at("ruleset", code="BJ01")
    assert dealer.get(page).context["differences"] == [("Decks", "6", "8")]
    assert dealer.get(page, {"against": 1, "version": 2}).context["differences"] == [
        ("Surrender", "None", "Late")
    ]
    assert "Change the rules" not in dealer.get(page).text
    assert "Version 2 is not the newest" in dealer.get(page, {"version": 2}).text
    assert "not the newest" not in dealer.get(page, {"version": 3}).text
    assert dealer.get(page, {"version": "9"}).status_code == 404


def test_a_table_is_changed_and_retired_and_keeps_its_history(casino, table, admin):
    admin.post(
        at("change_table", code="BJ01"), {"ruleset": "BJ01", "seats": 5, "min_bet": "25", "max_bet": ""}
    )
    assert "Close it first" in admin.post(at("retire_table", code="BJ01")).text
    table.close(10000)
    admin.post(at("retire_table", code="BJ01"))
    now = casino.admin.get("/tables/BJ01")
    assert (now["seats"], now["min_bet"], now["max_bet"], now["retired"]) == (5, "25.00", None, True)
    assert "5 to 5,000" in signed_in(casino.auditor).get(at("table_history", code="BJ01")).text
    admin.post(at("restore_table", code="BJ01"))
    assert casino.admin.get("/tables/BJ01")["retired"] is False


def test_a_password_is_shown_and_kept_nowhere(casino, admin):
    form = {"name": "<b>Pat</b>", "role": "pit", "once": "page-1"}
    answer = admin.post(at("add_account"), form)
    password = secret_in(answer)
    assert "<b>Pat" not in answer.text + admin.get(at("accounts")).text
    assert not any(password in str(session.get_decoded()) for session in Session.objects.all())

    def signs_in(password):
        return Client().post(at("sign_in"), {"name": form["name"], "password": password}).status_code == 302

    assert signs_in(password)
    [account] = casino.admin.all("/accounts?role=pit")
    new = secret_in(admin.post(at("reset_password", number=account["id"])))
    assert (signs_in(password), signs_in(new)) == (False, True)
    admin.post(at("switch_account_off", number=account["id"]))
    assert not signs_in(new)


@pytest.mark.parametrize("action", ["new", "{}/password", "{}/key"])
def test_a_form_that_is_sent_twice_shows_its_one_secret_again_until_the_next_sign_in(casino, admin, action):
    path = f"/accounts/{action.format(casino.pit.actor.id)}"
    form = {"name": "Pat", "role": "pit", "once": "page-1"}
    secret = secret_in(admin.post(path, form))
    records = the_house().journal_length
    assert secret_in(admin.post(path, form)) == secret
    assert "can no longer be shown" in signed_in(casino.admin).post(path, form).text
    assert the_house().journal_length == records
    assert secret_in(admin.post(path, form | {"name": "Kim", "once": "page-2"})) != secret


def test_a_password_that_was_replaced_is_not_shown_again(casino, admin):
    path = at("reset_password", number=casino.pit.actor.id)
    for token in ("page-1", "page-2"):
        admin.post(path, {"once": token})
    assert "can no longer be shown" in admin.post(path, {"once": "page-1"}).text


def test_an_account_that_is_locked_out_says_so_until_it_has_a_new_password(casino, admin):
    name = casino.pit.actor.name
    pages = (f"{at('accounts')}?name={name}", at("account", number=casino.pit.actor.id))
    for _ in range(5):
        SignIn.objects.create(at=timezone.now(), name=name.upper(), purpose="sign_in", outcome="refused")
    for page in pages:
        assert "Locked out until" in strip_tags(admin.get(page).text)
        assert ">Active<" not in admin.get(page).text
    admin.post(at("reset_password", number=casino.pit.actor.id))
    assert all(">Active<" in admin.get(page).text for page in pages)


def as_sent(page):
    """What a browser would send of a page's form."""
    values = {field.name: field.value() for field in page.context["form"]}
    return {name: value for name, value in values.items() if value is not None and value is not False}


@pytest.mark.parametrize(
    ("path", "theirs", "mine", "said"),
    [
        (
            "/rules/BJ01/change",
            {"decks": "8", "natural_pays": "6:5", "side-21+3": "on"},
            {"surrender": "late", "natural_pays": "7:5"},
            ["Decks: was 6, is now 8.", "was 3:2, is now 6:5. You entered 7:5", "21+3: was No, is now Yes."],
        ),
        (
            "/tables/BJ01/change",
            {"max_bet": "", "seats": "5"},
            {"min_bet": "25"},
            ["Maximum bet: was 5000, is now empty.", "Seats: was 7, is now 5."],
        ),
        (
            "/set-up/house",
            {"slip_signers": ["cage"], "tray_threshold": "77"},
            {"name": "Lucky 9"},
            ["is now Cage.", "is now 77."],
        ),
    ],
)
def test_a_form_from_a_stale_tab_says_what_changed_and_undoes_nothing(
    casino, table, admin, path, theirs, mine, said
):
    casino.admin.patch("/house", {"name": "Lucky 8"})
    opened = as_sent(admin.get(path))
    assert admin.post(path, opened | theirs).status_code == 302
    newer, records = as_sent(admin.get(path)), the_house().journal_length
    asked = admin.post(path, opened | mine)
    assert [words for words in said if words not in strip_tags(asked.text)] == []
    assert the_house().journal_length == records
    for _ in range(2):
        assert admin.post(path, as_sent(asked) | {"once": "page-1"}).status_code == 302
    assert the_house().journal_length == records + 1
    saved = as_sent(admin.get(path))
    assert {name: str(saved[name]) for name in saved if saved[name] != newer.get(name)} == mine | {
        "opened_with": saved["opened_with"]
    }


def test_a_reader_is_offered_a_key_and_no_password(admin):
    page = admin.post(at("add_account"), {"name": "loyalty", "role": "reader"}).url
    assert "New password" not in admin.get(page).text
    assert Api(secret_in(admin.post(f"{page}/key"))).get("/ledger/trial-balance")["balanced"]


def test_a_key_works_until_it_is_revoked(casino, table, admin):
    page = admin.post(at("add_account"), {"name": "shoe", "role": "device"}).url
    device = Api(secret_in(admin.post(f"{page}/key", {"table": "BJ01"})))
    assert device.get("/me")["table"] == "BJ01"
    assert device.key not in admin.get(page).text
    assert "/revoke" not in signed_in(casino.auditor).get(page).text
    [key] = casino.admin.all("/keys?account=shoe")
    admin.post(at("revoke_key", id=key["id"]))
    assert device.call("GET", "/me").status_code == 401
