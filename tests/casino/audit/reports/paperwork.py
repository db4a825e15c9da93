"""The steps of a shift's paperwork, and a report's layout, for the tests of reports."""

from datetime import timedelta

from django.utils import timezone

from casino.audit.models import Report
from casino.audit.reports.kinds import document_of


def ago(**span):
    return (timezone.now() - timedelta(**span)).isoformat()


def buy_in(table, amount, **more):
    return table.casino.pit.post(f"{table.path}/buy-ins", {"amount": str(amount), **more})


def slip(table, kind, dollars, signers=("cage", "security", "dealer")):
    made = table.casino.pit.post(f"{table.path}/slips", {"kind": kind, "chips": {"1": dollars}})
    for role in signers:
        getattr(table.casino, role).post(f"/slips/{made['id']}/signatures", {})
    return made


def count(table, *figures):
    for cash in figures:
        table.casino.hire("count").post(f"/shifts/{table.shift['id']}/counts", {"cash": str(cash)})


def finish(table, closer, cash):
    table.close(closer)
    count(table, cash, cash)


def sign_off(table):
    table.casino.auditor.post("/sign-offs", {"gaming_day": table.shift["gaming_day"]})


def run(casino, kind, **form):
    """A report's result. It must also lay out, with a cell under every heading."""
    report = casino.report(kind, **form)
    for section in document_of(Report.objects.get(id=report["id"])).sections:
        rows = [*section.rows, *([section.total] if section.total else [])]
        assert {len(row) for row in rows} <= {len(section.columns)}, section.title
    return report["result"]


def last_laid_out():
    return {each.title: each for each in document_of(Report.objects.latest("id")).sections}


def pick(line, *names):
    return tuple(line[name] for name in names)
