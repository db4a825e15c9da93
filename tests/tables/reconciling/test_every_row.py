"""Every column of every model is edited behind the triggers, and the reconciliation must name the row."""

from datetime import timedelta
from random import Random
from uuid import uuid4

from django.apps import apps
from django.db import IntegrityError, models, transaction
from django.utils import timezone

from casino.audit.models import Report
from casino.audit.reports.kinds import KINDS
from tables.values import codec
from tests.fixtures import as_superuser
from tests.tables.reconciling import busy_house

# A model, a column or an edit that the reconciliation does not see, and why that is safe or cannot be helped.
EXEMPT = {
    "audit_movein": "It only answers a repeat. What an import added is journalled row by row.",
    "audit_refusal staff_signin audit_upload": "Logs of what changed nothing. No journal holds them.",
    "audit_report audit_reportpart": "Results, which are run again and never read as a source.",
    "audit_sealed": "A copy for lists. The checkpoint that counts is in the signer's folder.",
    "audit_rated audit_keptodds": "The ratings rest on them, and those are compared.",
    "audit_gathered audit_activity.position": "The feed's events rest on the first. No journal gives their order.",
    "audit_delivery audit_webhook.through": "Working notes of what was sent. The feed has the events.",
    "audit_webhook.secret": "A journal is exported, so it holds no secret.",
    "audit_study audit_keptwatch audit_keptlead tables_shoe.studied": "Leads' evidence spans the whole history.",
    "api_idempotencykey staff_throttle django_session": "They serve requests, and hold nothing of the floor.",
    "auth_permission auth_group django_content_type": "Django's own, and unused.",
    "staff_account.password staff_account.last_login": "Passwords and sign-ins are not journalled.",
    "staff_account.factor_key staff_account.factor_step staff_account.recovery_digests": (
        "Nor are a second factor's secrets, or which codes are used."
    ),
    "tables_personaldetails tables_nameword": "Personal details are not journalled, so that they can be erased.",
    "tables_seatorriderresult": "A view of the seats' and riders' results, which stores nothing.",
    "tables_record.body": "It is the journal. The seals and `verify` guard it.",
    "tables_house:add tables_house:delete": "A constraint allows one row, and nothing runs without it.",
}
EXEMPTED = {name for names in EXEMPT for name in names.split()}
MODELS = {model._meta.db_table: model for model in apps.get_models() if not model._meta.proxy}


def edits():
    """Each model's name, with `add`, `delete` or a column. To change a key is to delete one row and add another."""
    for table, model in MODELS.items():
        columns = [
            field.attname for field in model._meta.concrete_fields if field not in model._meta.pk_fields
        ]
        for edit in () if table in EXEMPTED else ("add", "delete", *columns):
            if not {f"{table}.{edit}", f"{table}:{edit}"} & EXEMPTED:
                yield table, edit


def another(field, value):
    kind = getattr(field, "target_field", field)
    if field.choices:
        return next(choice for choice, _ in reversed(field.choices) if choice != value)
    if field.name == "time_zone":
        return "Asia/Tokyo"
    match kind:
        case models.BooleanField():
            return not value
        case models.IntegerField() | models.FloatField():
            return (value or 0) + 1000
        case models.DateTimeField():
            return (value or timezone.now()) + timedelta(seconds=1)
        case models.DateField():
            return (value or timezone.now().date()) - timedelta(days=30)
        case models.TimeField():
            return value.replace(minute=1)
        case models.UUIDField():
            return uuid4()
        case models.JSONField():
            return {"1": 1}
    return f"{value or ''}x"


def apply(model, row, edit):
    """Gives the row that must be named."""
    meta, same = model._meta, model._base_manager.filter(pk=row.pk)
    if edit == "delete":
        same._raw_delete(same.db)
    elif edit == "add":
        unique = [
            each.fields[-1]
            for each in meta.constraints
            if getattr(each, "fields", None) and not each.condition
        ]
        for field in meta.concrete_fields:
            if field == meta.pk_fields[-1] or field.unique or field.name in unique:
                setattr(row, field.attname, another(field, getattr(row, field.attname)))
        if meta.db_table == "tables_signoff":
            row.gaming_day = same.get().gaming_day + timedelta(days=1)  # one of the days that are reconciled
        model._base_manager.bulk_create([row])
    else:
        same.update(**{edit: another(meta.get_field(edit), getattr(row, edit))})
    return " ".join(str(getattr(row, field.attname)) for field in meta.pk_fields)


class Reconciler:
    """The report's steps, without a request or a worker: this runs some hundreds of times."""

    def __init__(self, days):
        self.report, self.steps = Report(from_day=days[0], to_day=days[1]), KINDS["reconciliation"].steps
        self.last_named_in = {}

    def discrepancies(self, keys):
        parts = [codec.encode(self.steps.work(self.report, key)).decode() for key in keys]
        return self.steps.assemble(self.report, parts).discrepancies

    def names(self, table, rows):
        """A part at a time, from the one that last named a row of this table."""
        plan = self.steps.plan(self.report)
        for key in sorted(plan, key=lambda key: key != self.last_named_in.get(table)):
            with transaction.atomic():
                found = self.discrepancies([key])
                transaction.set_rollback(True)  # of the alert that it raised
            if any(each.model == table and each.row in rows for each in found):
                self.last_named_in[table] = key
                return True
        return False


def is_named(model, rows, edit, reconciler):
    """With the first of the rows on which the constraints allow the edit."""
    for row in rows:
        with transaction.atomic():
            try:
                with as_superuser():
                    key = apply(model, row, edit)
            except IntegrityError:
                continue
            # The journal does not give every row's key, so one that is gone may be named by its other columns.
            named = reconciler.names(model._meta.db_table, (key, None) if edit == "delete" else (key,))
            transaction.set_rollback(True)
        return named
    raise AssertionError(f"The busy house has no {model._meta.db_table} row that takes the edit of {edit}.")


def test_each_exemption_names_something():
    for name in EXEMPTED:
        table, _, column = name.partition(":")[0].partition(".")
        assert MODELS[table]._meta.get_field(column) if column else MODELS[table]


def test_every_edit_of_every_model_is_named(casino, long_run):
    """Without `--long`, one edit of each model."""
    reconciler, rng = Reconciler(busy_house.run(casino)), Random(1)
    assert reconciler.discrepancies(reconciler.steps.plan(reconciler.report)) == []
    chosen = list(edits())
    if not long_run:
        chosen = dict(rng.sample(chosen, len(chosen))).items()
    missed = []
    for table, edit in chosen:
        rows = list(MODELS[table]._base_manager.order_by("-pk"))
        if edit not in ("add", "delete"):
            rows.sort(key=lambda row, edit=edit: not getattr(row, edit))
        else:
            rng.shuffle(rows)
        if not is_named(MODELS[table], rows, edit, reconciler):
            missed.append(f"{table} {edit}")
    assert missed == []
