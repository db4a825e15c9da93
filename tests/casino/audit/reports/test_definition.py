from dataclasses import replace
from pkgutil import iter_modules

import pytest

from casino.audit.models import Report
from casino.audit.reports import kinds
from casino.audit.reports.kinds import KINDS, PARAMETERS
from casino.audit.reports.parameters import TABLE
from casino.audit.reports.requesting import NewReport
from tables.values.money import Stake


def test_every_module_among_the_kinds_is_listed_under_its_own_name():
    assert sorted(KINDS) == sorted(module.name for module in iter_modules(kinds.__path__))


def test_no_two_fields_of_a_request_have_one_name():
    names = [*NewReport.__annotations__, *(parameter.name for parameter in PARAMETERS)]
    assert sorted(names) == sorted(NewReport.__struct_fields__)


@pytest.mark.parametrize(
    ("kind", "given"),
    [("dealers", {}), ("dealers", {"table": "BJ01"}), ("statement", {"account": "tray:BJ01"})],
)
def test_a_report_shows_what_it_was_asked_for_with(casino, table, kind, given):
    report = casino.report(kind, **given)
    assert report["parameters"] == given
    assert (report["table"], report["account"]) == (given.get("table"), given.get("account"))


def test_a_parameter_needs_no_column_of_its_own(casino):
    report = Report.objects.get(id=casino.report("dealers")["id"])
    report.parameters = {"table": "BJ01", "least": "25.00"}
    report.save()
    stored = Report.objects.get(table="BJ01")
    assert replace(TABLE, name="least", type=Stake).of(stored) == 25_00
    assert replace(TABLE, name="most", type=Stake).of(stored) is None
