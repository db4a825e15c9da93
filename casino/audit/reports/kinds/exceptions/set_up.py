"""Changes to how the house is set up, requests that were refused, and who may do what."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from django.db.models import Count, Q
from msgspec import Struct

from casino.audit.models import Refusal
from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from casino.staff.models import Account, SignIn
from casino.staff.rights import Right
from casino.staff.sign_in import FAILURES_ALLOWED, LOCKED_FOR
from tables.actors import Role
from tables.journal.records import PlainRecord
from tables.models import Limits, Record
from tables.models.journal import HOUSE_JOURNAL
from tables.values import codec


class RoleHolder(Struct):
    """An account. `keys` counts those that are not revoked."""

    name: str
    badge: str
    active: bool
    keys: int


class RoleHolders(Struct):
    role: str
    may: list[str]
    accounts: list[RoleHolder]


def roles() -> list[RoleHolders]:
    accounts = Account.objects.annotate(live=Count("keys", filter=Q(keys__revoked_at=None))).order_by("name")
    return [
        RoleHolders(
            role.value,
            [right.wording for right in Right if role in right.roles],
            [
                RoleHolder(each.name, each.badge, each.is_active, each.live)
                for each in accounts
                if each.role == role
            ],
        )
        for role in Role
    ]


def refusals(scope: Scope) -> Iterator[Irregularity]:
    """Without what was sent, which may hold a card of a round in play."""
    rows = Refusal.objects.filter(scope.at_table("table"), at__gte=scope.start, at__lt=scope.end)
    for each in rows.defer("body").order_by("at").iterator():
        yield Irregularity(
            code=each.code,
            gaming_day=scope.house.gaming_day(each.at),
            at=each.at,
            by=each.account,
            detail=f"{each.request}: {each.detail}",
            table=each.table,
            subject=each.id,
        )


def lockouts(scope: Scope) -> Iterator[Irregularity]:
    """The wrong password that locked a name out, and each attempt that a lockout turned away."""
    failures: dict[str, list[datetime]] = defaultdict(list)
    attempts = SignIn.objects.filter(at__gt=scope.start - LOCKED_FOR, at__lt=scope.end)
    for each in attempts.order_by("id").iterator():
        if each.outcome == "locked_out":
            code, detail = "tried_while_locked_out", "Turned away without checking the password"
        else:
            name = each.name.upper()
            recent = [at for at in failures.pop(name, ()) if at > each.at - LOCKED_FOR]
            if each.outcome == "accepted":
                continue
            failures[name] = [*recent, each.at]
            if len(failures[name]) < FAILURES_ALLOWED:
                continue
            code, detail = "locked_out", f"{FAILURES_ALLOWED} wrong passwords in a row"
        if each.at >= scope.start:
            yield Irregularity(
                code=code,
                gaming_day=scope.house.gaming_day(each.at),
                at=each.at,
                by=each.name,
                detail=f"{detail}, from {each.address or 'an unknown address'}.",
            )


def set_up_changes(scope: Scope) -> Iterator[Irregularity]:
    """A record holds the whole of what was set, so what changed is found against the one before it."""
    dealt = set(Limits.objects.filter(scope.at_table()).values_list("ruleset", flat=True))
    last: dict[str, dict[str, Any]] = {}
    for record in _records(Q(kind__in=("settings", "ruleset", "table_added", "table_changed")), scope):
        now = dict(record.data)
        table = now.pop("table", None)
        name, about = (f"Table {table}" if table else "The house's settings"), ""
        relevant = table is None or scope.table in (None, table)
        if record.kind == "ruleset":
            code, version = now["ruleset"]["code"], now["ruleset"]["version"]
            name, about, relevant = (
                f"Rule set {code}",
                f", version {version}",
                not scope.table or code in dealt,
            )
            now = {"preset": now["preset"], **_flat(now["rules"])}
        before, last[name] = last.get(name), now
        if relevant and record.time >= scope.start:
            if before is not None:
                what = _changes(before, now)
            elif record.kind == "ruleset":
                what = f"new, from the preset {now['preset']}"
            else:
                what = "; ".join(f"{setting} {_shown(value)}" for setting, value in now.items())
            yield _listed(record, scope, f"{name}{about}: {what}.", table)


def access_changes(scope: Scope) -> Iterator[Irregularity]:
    kinds = Q(kind__startswith="account_") | Q(kind__startswith="key_") | Q(kind__startswith="password_")
    for record in _records(kinds & Q(time__gte=scope.start), scope):
        data, account = record.data, record.data["account"]
        detail = f"{account['name']} ({account['role']}, badge {account['badge']})"
        if "active" in data:
            detail += " was enabled" if data["active"] else " was disabled"
        if "prefix" in data:
            detail += f", the key that begins {data['prefix']}"
        # An account with no table of its own can act at any.
        if not scope.table or account.get("table") in (None, scope.table):
            yield _listed(record, scope, f"{detail}.", account.get("table"))


def _records(which: Q, scope: Scope) -> Iterator[PlainRecord]:
    records = Record.objects.filter(which, journal=HOUSE_JOURNAL, time__lt=scope.end).order_by("number")
    return (codec.decode(body, PlainRecord) for body in records.values_list("body", flat=True).iterator())


def _listed(record: PlainRecord, scope: Scope, detail: str, table: str | None) -> Irregularity:
    day = scope.house.gaming_day(record.time)
    return Irregularity(
        code=record.kind, gaming_day=day, at=record.time, by=record.by.name, detail=detail, table=table
    )


def _flat(settings: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        flat |= _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return flat


def _changes(before: Mapping[str, Any], now: Mapping[str, Any]) -> str:
    changed = (name for name in {**before, **now} if before.get(name) != now.get(name))
    told = (f"{name} from {_shown(before.get(name))} to {_shown(now.get(name))}" for name in changed)
    return "; ".join(told) or "nothing changed"


def _shown(value: object) -> str:
    return "none" if value is None else value if isinstance(value, str) else codec.encode(value).decode()
