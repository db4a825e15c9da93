"""Whatever the API can enter or mend, a screen can: each write, field and event has a page, or a reason here."""

import re
from typing import NamedTuple, get_args

import msgspec
import pytest
from django.urls import reverse

import casino.api.routes  # noqa: F401 (importing it fills the table)
from casino.api.routing import ROUTES
from casino.audit.models import Delivery
from tables.blackjack.events import Banker, Bet, Event, Rider
from tables.floor import LIMITS
from tests.fixtures import THEN
from tests.page_forms import field_names
from tests.pages import signed_in, with_second_factor


class Screen(NamedTuple):
    """`page` and `linked_from` are a page's name, and what of the house below it is about.

    A field of the API must be on the page under its own name, unless `others` gives its name there or a `Why`.
    """

    role: str
    page: str
    linked_from: str
    others: dict = {}


class Why(str):
    """The reason that there is no page or field for it."""


ADDRESS = Why("The page's address says it.")
ASKED = Why("The page's address says it, and the form asks if the time says otherwise.")
SIGNED_NOW = dict.fromkeys(("at", "reference"), Why("On a screen, a person signs there and then."))
PREVIEWED = {"dry_run": Why("Every import is previewed first.")}
A_KEY = Why("A key on the table's page, which the browser tests press.")
A_ROUND = {"bets": "1-bet", "paid": "1-paid", "order_unknown": Why("The form knows it.")}
BY_HAND = (
    A_ROUND | {"events": "1-cards1"} | dict.fromkeys(("cards", "wagered"), Why("They have their own page."))
)
BY_CARDS = A_ROUND | {"wagered": "1-wagered", "events": Why("They have their own page.")}
LATE = {"shift": ASKED} | dict.fromkeys(("replaces", "reason"), Why("They are for entering a round again."))
AGAIN = {"replaces": ADDRESS} | dict.fromkeys(("shift", "shoe"), Why("It keeps its own."))
TO_A_ROUND = {"events": "type", "position": Why("It guards a device's retry, as a form's token does.")}

WRITES = {
    "record_table_events": Screen("pit", "rare_event live", "table code", TO_A_ROUND | {"round": ADDRESS}),
    "record_events": Screen("pit", "rare_event live", "table code", TO_A_ROUND),
    "record_round": [
        Screen("pit", "round_from_paper banked_shift", "shift banked_shift", BY_HAND | LATE),
        Screen("pit", "enter_again banked_round", "round banked_round", BY_HAND | AGAIN),
        Screen("pit", "round_from_cards banked_shift", "shift banked_shift", BY_CARDS | LATE),
        Screen("pit", "cards_again banked_round", "enter_again banked_round", BY_CARDS | AGAIN),
    ],
    "set_standing_bets": Screen("pit", "set_standing_bets banked", "table banked", {"bets": "1-bet"}),
    "record_rounds": Screen("pit", "import_sheet closed", "shift closed", {"rounds": "file"}),
    "import_sheet": Screen("pit", "import_sheet closed", "shift closed", PREVIEWED),
    "import_tables": [Screen("admin", "import_tables", page, PREVIEWED) for page in ("tables", "set_up")],
    "import_staff": [Screen("admin", "import_staff", page, PREVIEWED) for page in ("accounts", "set_up")],
    "import_patrons": Screen("cage", "import_patrons", "patrons", PREVIEWED),
    "send_draw": Why("It is a card reader's. A person logs the card itself, on the table's page."),
    "open_shoe": Screen("pit", "open_shoe code", "shift open"),
    "open_shift": Screen("pit", "open_shift idle", "table idle"),
    "close_shift": Screen("pit", "close_shift open", "table code"),
    "change_coverage": Screen("pit", "coverage closed", "shift closed"),
    "set_limits": Screen(
        "pit",
        "set_limits code",
        "table code",
        {"keep": "other", "take_off": Why("It is there once someone is kept.")},
    ),
    "change_dealer": Screen("pit", "change_dealer open", "table code"),
    "countersign": Screen("pit", "countersign open", "shift open", SIGNED_NOW),
    "take_rundown": Screen("pit", "take_rundown open", "table code"),
    "void_rundown": Screen("pit", "void_rundown rundown", "shift open"),
    "correct_opener": Screen("pit", "correct_opener closed", "shift closed"),
    "correct_closer": Screen("pit", "correct_closer closed", "shift closed"),
    "buy_in": Screen("pit", "buy_in code", "shift closed", {"shift": ASKED}),
    "reverse_exchange": Screen("pit", "reverse_exchange buy_in", "shift closed"),
    "correct_exchange": Screen("pit", "correct_exchange buy_in", "shift closed"),
    "make_good": Screen("pit", "make_good short", "finding short", {"shift": ASKED}),
    "repay_marker": Screen("pit", "repay_marker marker", "marker marker", {"shift": ASKED}),
    "transfer_marker": Screen("cage", "take_marker marker", "marker marker"),
    "add_patron": Screen("pit", "add_patron", "patrons"),
    "change_patron": [
        Screen(
            "pit",
            "change_patron debtor",
            "patron debtor",
            dict.fromkeys(("status", "until", "reason"), Why("They are on the next page.")),
        ),
        Screen(
            "pit",
            "bar_patron debtor",
            "patron debtor",
            dict.fromkeys(
                ("name", "cards", "id_on_file", "id_document"), Why("They are on the page before.")
            ),
        ),
    ],
    "merge_patrons": Screen("cage", "merge_patrons debtor double", "find_double debtor", {"from": ADDRESS}),
    "erase_patron": Screen("cage", "erase_patron debtor", "patron debtor"),
    "set_credit_limit": Screen("cage", "set_credit_limit debtor", "patron debtor"),
    "write_off_marker": Screen("cage", "write_off_marker caged", "marker caged", SIGNED_NOW),
    "withdraw_write_off": Screen("pit", "withdraw_asking doubtful", "markers", SIGNED_NOW),
    "withdraw_reversal": Screen("pit", "withdraw_asking doubtful", "marker doubtful", SIGNED_NOW),
    "reverse_write_off": Screen("cage", "reverse_write_off given_up", "marker given_up", SIGNED_NOW),
    "issue_chips": Screen("cage", "issue_chips", "cage"),
    "withdraw_chips": Screen("cage", "withdraw_chips", "cage"),
    "sell_chips": Screen("cage", "sell_chips", "cage"),
    "redeem_chips": Screen("cage", "redeem_chips", "cage"),
    "request_slip": Screen("pit", "request_slip code", "shift closed", {"shift": ASKED}),
    "sign_slip": Screen("cage", "slip pending", "cage", SIGNED_NOW),
    "void_slip": Screen("pit", "void_slip pending", "slip pending", SIGNED_NOW),
    "withdraw_void": Screen("pit", "withdraw_void doubted", "slip doubted", SIGNED_NOW),
    "open_rating_slip": Screen("pit", "open_rating_slip code", "seats code", {"shift": ASKED}),
    "change_average_bet": Screen("pit", "change_average_bet rated", "rating_slip rated"),
    "pause_rating_slip": Screen("pit", "pause_rating_slip rated", "rating_slip rated"),
    "resume_rating_slip": Screen("pit", "resume_rating_slip paused", "rating_slip paused"),
    "move_rating_slip": Screen("pit", "move_rating_slip rated", "rating_slip rated"),
    "close_rating_slip": Screen("pit", "close_rating_slip rated", "rating_slip rated"),
    "void_rating_slip": Screen("pit", "void_rating_slip rated", "rating_slip rated"),
    "enter_count": Screen("count", "count_box closed", "count_room"),
    "reverse_count": Screen("auditor", "reverse_count counted", "shift counted"),
    "sign_off_day": Screen("auditor", "day day", "days", {"gaming_day": ADDRESS}),
    "resolve_finding": Screen("auditor", "finding short", "findings"),
    "request_report": Screen("auditor", "reports", "days", {"gaming_day": "from_day"}),
    "cancel_report": Screen("auditor", "cancel_report report", "report report"),
    "review_sheet": Screen("auditor", "sheets", "days", {"ruleset": "rules", "preset": "rules"}),
    "change_house": Screen("admin", "house_settings", "set_up", {"account_numbers": "win"}),
    "publish_ruleset": Screen("admin", "add_ruleset", "rulesets", {"rules": "decks"}),
    "add_table": Screen("admin", "add_table", "tables"),
    "change_table": [
        Screen("admin", "change_table idle", "table_history idle", {"retired": Why("It is the next page.")}),
        Screen(
            "admin",
            "retire_table idle",
            "table_history idle",
            dict.fromkeys(
                (*LIMITS, "ruleset", "seats", "rounds_per_hour", "decisions", "round_pause"),
                Why("They are on the page before."),
            )
            | {"retired": ADDRESS},
        ),
    ],
    "add_account": Screen("admin", "add_account", "accounts"),
    "change_account": Screen("admin", "switch_account_off account", "account account", {"active": ADDRESS}),
    "reset_password": Screen("admin", "reset_password account", "account account"),
    "reset_second_factor": Screen("admin", "reset_second_factor account", "account account"),
    "issue_key": Screen("admin", "issue_key account", "account account", {"account": ADDRESS}),
    "revoke_key": Screen("admin", "revoke_key key", "account account"),
    "add_webhook": Screen("admin", "add_webhook", "webhooks"),
    "change_webhook": [
        Screen("admin", "change_webhook webhook", "webhook webhook", {"active": Why("It is the next page.")}),
        Screen(
            "admin",
            "switch_webhook_off webhook",
            "webhook webhook",
            dict.fromkeys(("url", "events"), Why("They are on the page before.")) | {"active": ADDRESS},
        ),
    ],
    "renew_webhook_secret": Screen("admin", "renew_webhook_secret webhook", "webhook webhook"),
    "test_webhook": Screen("admin", "test_webhook webhook", "webhook webhook"),
    "resend_undelivered": Screen("admin", "resend_undelivered webhook", "webhook webhook"),
    "resend_delivery": Screen("admin", "resend_delivery delivery", "webhook webhook"),
}

RARE = Screen("pit", "rare_event live", "table code")
LATER = Why("It is typed with the bets on the table's page, and mended by entering the round again.")
EVENTS = {
    **dict.fromkeys(
        ("hit", "stand", "split", "surrender", "rescue", "double", "insure", "even_money", "shuffle"), RARE
    ),
    **dict.fromkeys(("card", "reveal"), RARE._replace(others={"to": "seat"})),
    **dict.fromkeys(("peek", "undo", "settle"), A_KEY),
    "bet": RARE._replace(others=dict.fromkeys(("side", "fee"), LATER)),
    "hold": Why("Pitbook writes it for what is keyed out of turn at an inferred table."),
    "burn": Screen("pit", "burn_cards code", "shift open", {"from_shoe": Why("It is a card reader's.")}),
    "correct": Screen("pit", "correct_card live", "table code", {"event": "card"}),
    "ruling": Screen("pit", "ruling banked_round", "round banked_round", {"rider": "seat"}),
    "payout": Screen("pit", "payout banked_round", "round banked_round", {"rider": "seat"}),
    "void": Screen("pit", "void_round banked_round", "round banked_round"),
}
# The parts of a new round, by their names on its pages.
PARTS = {
    Bet: {"seat": Why("Each seat has its own fields."), "amount": "1-bet", "side": "1-side0"}
    | {"player": "1-player", "fee": "1-fee", "coupon": "1-coupon", "riders": "1-rider1-bet"},
    Rider: {"kind": "1-rider1-kind", "amount": "1-rider1-bet", "player": "1-rider1-player"},
    Banker: {"player": "banker", "seat": "banker_seat", "stake": "banker_stake", "fee": "banker_fee"},
}


def fields_of(struct):
    return {field.encode_name for field in msgspec.structs.fields(struct)}


def api_writes():
    """The fields of each, by its operation's name."""
    return {
        route.handler.__name__: {
            name for part in ("form", "query") if part in route.hints for name in fields_of(route.hints[part])
        }
        | ({"file"} if route.takes_file else set())
        for route in ROUTES
        if route.method != "GET"
    }


def api_events():
    """A screen's events are timed by the server, so `at` is a device's alone."""
    return {kind.__struct_config__.tag: fields_of(kind) - {"at"} for kind in get_args(Event)}


@pytest.fixture
def house(casino):
    """What each word after a page's name stands for."""
    casino.admin.patch("/house", {"time_zone": "UTC"})
    idle = casino.table("BJ02", at=THEN)
    idle.close(10000, at=THEN)
    idle.count("0")
    banked = casino.table("BJ03", "player_banker", {"side_bets": {"21+3": {}}})
    table = casino.table()
    closed, buy_in = table.shift, table.buy_in("100", tender="marker", player="P-1")
    short = table.play("AS 9H KD 8C settle:1=10")["findings"][0]
    table.close(9890)
    table.open({"1": 9890})
    doubted = table.slip("fill", 100)
    casino.pit.post(f"/slips/{doubted['id']}/void", {"reason": "The wrong table"})
    rating = {"player": "P-1", "average_bet": "25"}
    rated, paused = (casino.pit.post(f"{table.path}/rating-slips", rating) for _ in range(2))
    account = with_second_factor(casino.hire("dealer")).actor
    rows = {
        "counted": idle.shift,
        "closed": closed,
        "open": table.shift,
        "buy_in": buy_in,
        "short": short,
        "doubted": doubted,
        "rated": rated,
        "paused": casino.pit.post(f"/rating-slips/{paused['id']}/pause"),
        "rundown": casino.pit.post(f"/shifts/{table.shift['id']}/rundowns", {"chips": {"1": 9990}}),
        "pending": table.slip("fill", 100, signers=[]),
        "live": table.play(
            "TS 9H 5D 8C", bets=[{"seat": 1, "amount": "10", "riders": [{"kind": "tip", "amount": "1"}]}]
        ),
        "banked_shift": banked.shift,
        "banked_round": banked.play("TS 9H KD 8C stand:1 settle", banker={"player": "P-9", "seat": 7}),
        "report": casino.auditor.post("/reports", {"kind": "trial_balance"}),
        "key": casino.admin.post("/keys", {"account": account.name}),
        "webhook": casino.admin.post("/webhooks", {"url": "http://127.0.0.1/", "events": ["round.closed"]}),
    }
    rows["delivery"] = casino.admin.post(f"/webhooks/{rows['webhook']['id']}/test")
    Delivery.objects.update(attempts=1, failures=1)
    casino.admin.patch(banked.path, {"decisions": "inferred", "round_pause": 10})
    words = {
        "code": "BJ01",
        "idle": "BJ02",
        "banked": "BJ03",
        "day": THEN[:10],
        "marker": buy_in["marker"],
        "account": account.id,
    }
    words["double"] = casino.cage.post("/patrons", {"name": "Test Debtor"})["id"]
    words["debtor"] = casino.cage.post("/patrons", {"name": "Test Debtor", "cards": ["P-7"]})["id"]
    for word, signers in {"caged": [], "doubtful": ["cage"], "given_up": ["cage", "pit"]}.items():
        words[word] = table.buy_in("10", tender="marker", player="P-7")["marker"]
        casino.cage.post(f"/markers/{words[word]}/transfer")
        for role in signers:
            getattr(casino, role).post(f"/markers/{words[word]}/write-off", {"reason": "Not traced"})
    return words | {name: row["id"] for name, row in rows.items()}


def test_every_write_and_event_of_the_api_is_listed():
    assert sorted(WRITES) == sorted(api_writes())
    assert sorted(EVENTS) == sorted(api_events())


def test_each_has_a_page_that_takes_its_fields_and_a_link_to_that_page(casino, house):
    clients, seen, faults = {}, {}, []

    def address(page):
        name, *about = page.split()
        return reverse(name, args=[house[each] for each in about])

    def fetch(role, page):
        if (role, page) not in seen:
            client = clients[role] = clients.get(role) or signed_in(getattr(casino, role))
            seen[role, page] = client.get(address(page))
        return seen[role, page]

    def check(what, screen, fields):
        page = fetch(screen.role, screen.page)
        there = {name.partition(":")[0] for name in field_names(page)}
        named = [screen.others.get(field, field) for field in fields]
        lacking = [name for name in named if not isinstance(name, Why) and name not in there]
        if page.status_code != 200 or lacking or screen.others.keys() - fields:
            faults.append(f"{what}: {screen.page} answers {page.status_code}, and lacks {lacking}")
        link = rf'(href|action)="{re.escape(address(screen.page))}[?#"]'
        if not re.search(link, fetch(screen.role, screen.linked_from).text):
            faults.append(f"{what}: {screen.linked_from} has no link to {screen.page}")

    for listed, taken in ((WRITES, api_writes()), (EVENTS, api_events())):
        for what, screens in listed.items():
            for screen in [] if isinstance(screens, Why) else screens if type(screens) is list else [screens]:
                check(what, screen, taken[what])
    for part, names in PARTS.items():
        for screen in (*WRITES["record_round"], WRITES["set_standing_bets"]):
            check(part.__name__, screen._replace(others=names), fields_of(part))
    rare = fetch(RARE.role, RARE.page).text
    on_rare = [kind for kind, screen in EVENTS.items() if getattr(screen, "page", None) == RARE.page]
    faults += [f"{kind} cannot be chosen" for kind in on_rare if f'<option value="{kind}"' not in rare]
    assert faults == []
