"""Schemathesis against a real `up`: no request gets a 500, and no answer departs from the schema.

PITBOOK_SCHEMA_EXAMPLES sets how many valid and how many invalid requests each operation gets.
"""

import os
import re
import tempfile
from contextlib import suppress
from unittest import SkipTest

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.receiver import Receiver
from tests.remote import staff_of
from tests.stack import Stack, wait_until

pytestmark = pytest.mark.long

EXAMPLES = int(os.environ.get("PITBOOK_SCHEMA_EXAMPLES", "2"))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
ROLES = ("admin", "pit", "device", "dealer", "security", "cage", "count", "auditor", "reader")
CHIPS = {"25": 400}
SHEET = "round,seat,bet,cards,dealer,paid\n1,1,25,KS QH,9D TC,25\n"
# Last, or the others would find the table closed, the slip void and the key revoked.
ENDINGS = ("/void", "/close", "/reverse", "/resolve", "/revoke")


@pytest.fixture
def own_stack(with_database):
    """Generated requests change the house's settings, which other tests rely on."""
    with (
        tempfile.TemporaryDirectory(prefix="pitbook-schema-") as home,
        Stack(with_database(home)).start() as running,
    ):
        yield running


def deal_an_unshuffled_shoe(admin, pit):
    """So that there will be a lead to read."""
    admin.post("/tables", {"code": "BJ02", "ruleset": "strip"})
    pit.post("/tables/BJ02/shifts", {"chips": CHIPS})
    pit.post("/tables/BJ02/shoes", {})
    events = [{"type": "card", "card": f"{rank}S"} for rank in "23456789TJ"]
    events.append({"type": "void", "reason": "The pack was not shuffled."})
    bets = [{"seat": seat, "amount": "25"} for seat in range(1, 6)]
    pit.post("/tables/BJ02/rounds", {"bets": bets, "events": events})
    pit.post("/tables/BJ02/shoes", {})


def furnish(staff, receiver):
    """One real thing of each kind, by the path that lists that kind."""
    admin, pit, auditor = staff["admin"], staff["pit"], staff["auditor"]
    admin.post("/rulesets", {"code": "strip", "preset": "shoe"})
    admin.post("/tables", {"code": "BJ01", "ruleset": "strip"})
    deal_an_unshuffled_shoe(admin, pit)
    spare = admin.post("/accounts", {"name": "spare", "role": "pit"})
    key = admin.post("/keys", {"account": "spare"})
    shift = pit.post("/tables/BJ01/shifts", {"chips": CHIPS})
    shoe = pit.post("/tables/BJ01/shoes", {})
    events = [{"type": "card", "card": card} for card in ("KS", "9D", "QH", "TC")]
    events += [{"type": "stand", "seat": 1}, {"type": "settle", "paid": {"1": "20"}}]
    round_ = pit.post("/tables/BJ01/rounds", {"bets": [{"seat": 1, "amount": "25"}], "events": events})
    pit.post("/tables/BJ01/buy-ins", {"amount": "100", "tender": "marker", "player": "P-1"})
    pit.post("/tables/BJ01/slips", {"kind": "fill", "chips": CHIPS})
    pit.http.post("/tables/BJ01/shifts", json={"chips": CHIPS})  # refused, and so kept
    auditor.post("/reviews", content=SHEET)
    report = auditor.report(kind="reconciliation", gaming_day=shift["gaming_day"])
    made = {"shifts": shift, "shoes": shoe, "rounds": round_, "reports": report, "keys": key}
    made["patrons"] = pit.post("/patrons", {"name": "Test Patron", "cards": ["P-1"]})
    made["rating-slips"] = pit.post("/tables/BJ01/rating-slips", {"player": "P-1", "average_bet": "25"})
    made["rundowns"] = pit.post(f"/shifts/{shift['id']}/rundowns", {"chips": CHIPS})
    made["webhooks"] = receiver.subscribe(admin, "round.closed").webhook
    made["deliveries"] = admin.post(f"{receiver.path}/test")
    for kind in ("findings", "exchanges", "markers", "slips", "sheets", "refusals", "ledger/entries"):
        made[kind] = auditor.get(f"/{kind}")["results"][0]
    return {kind: {"id": thing["id"]} for kind, thing in made.items()} | {
        "tables": {"code": "BJ01"},
        "rulesets": {"code": "strip", "number": 1},
        "accounts": {"number": spare["id"]},
        "ledger/accounts": {"account": auditor.get("/ledger/accounts")["results"][0]["code"]},
    }


class Prober:
    def __init__(self, staff, session, receiver):
        self.staff, self.session, self.receiver, self.things = (
            staff,
            session,
            receiver,
            furnish(staff, receiver),
        )
        self.faults, self.served, self.sent = {}, set(), 0

    def probe(self, operation, mode):
        roles = re.search(r"Roles: (.*)\.$", operation.definition.raw["description"])[1].split(", ")
        kind, *rest = operation.path.removeprefix("/api/v1/").split("/{")
        real = (
            {name: value for name, value in self.things[kind].items() if name + "}" in str(rest)}
            if rest
            else {}
        )
        if operation.path.endswith("/lead"):
            leads = wait_until(lambda: self.staff["auditor"].get("/findings?code=factory_order")["results"])
            real = {"id": leads[0]["id"]}
        cases = []

        @seed(21)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        # An operation that takes nothing has no invalid request.
        with suppress(*(() if mode.is_positive else (Unsatisfiable, SkipTest))):
            collect()
        for turn, case in enumerate(cases):
            # Generated ids name nothing, so most requests get a real one.
            if real and (turn + mode.is_negative) % 3 != 2:
                case.path_parameters = dict(real)
            self.send(case, roles[-1 - turn % len(roles)])

    def send(self, case, role):
        # The worker is real, so a generated address must never become a webhook's.
        if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
            case.body["url"] = self.receiver.url
        headers = {"Authorization": f"Bearer {self.staff[role].key}"}
        response = case.call(session=self.session, headers=headers, allow_redirects=False)
        self.sent += 1
        assert response.status_code not in (401, 429), response.text
        if response.status_code < 300:
            self.served.add(case.operation.label)
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as failures:
            told = "\n".join([failures.message, *map(str, failures.exceptions)])
            self.faults.setdefault(case.operation.label, told)
            print(told)  # at once, so that a long run that is interrupted loses nothing


def test_no_request_gets_a_500_or_an_answer_off_the_schema(own_stack):
    staff = dict(zip(ROLES, staff_of(own_stack, "schema", *ROLES[1:]), strict=True))
    schema = schemathesis.openapi.from_dict(staff["admin"].get("/schema"))
    schema.config.update(base_url=own_stack.url)
    # Or it would try keys of its own, and be throttled.
    schema.config.generation.update(with_security_parameters=False)
    operations = [each.ok() for each in schema.get_all_operations()]
    reads = [each for each in operations if each.method.upper() == "GET"]
    writes = [each for each in operations if each.method.upper() != "GET"]
    writes.sort(key=lambda each: (each.method.upper() == "PATCH", each.path.endswith(ENDINGS)))

    with requests.Session() as session, Receiver() as receiver:
        session.trust_env = False
        prober = Prober(staff, session, receiver)
        # Reads come after, so that they show what the writes stored.
        for operation in writes + reads:
            for mode in GenerationMode:
                prober.probe(operation, mode)

    print(f"{prober.sent} requests; {len(prober.served)} of {len(operations)} operations answered 2xx")
    assert not prober.faults, "\n\n".join([*prober.faults.values(), own_stack.stderr[-6000:]])
    assert {each.label for each in reads} - prober.served == set()
    # Many writes need a state that generated requests rarely reach, but not all may be refused.
    assert sum(each.label in prober.served for each in writes) > len(writes) / 3

    # The checks do bite: an answer is caught when the schema asks for a field that it lacks.
    document = staff["admin"].get("/schema")
    document["components"]["schemas"]["CallerView"]["required"].append("absent")
    case = schemathesis.openapi.from_dict(document)["/api/v1/me"]["GET"].Case()
    with pytest.raises(FailureGroup):
        case.validate_response(staff["admin"].http.get("/me"), checks=CHECKS)
