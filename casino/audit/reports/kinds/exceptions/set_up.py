"""Changes to how the house is set up, requests that were refused, and who may do what."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from typing import Any, assert_never

from django.db.models import Count, Q
from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from casino.audit.models import Refusal
from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from casino.staff.models import Account, SignIn
from casino.staff.rights import Right
from casino.staff.sign_in import CODE_PURPOSES, FAILURES_ALLOWED, LOCKED_FOR, has_wrong_code, run_of_failures
from tables.actors import Role
from tables.blackjack.kept import Kept
from tables.journal.kinds import kinds_under
from tables.journal.payloads.house import (
    AccessChanged,
    AccountChanged,
    KeyIssued,
    KeyRevoked,
    RuleSetPublished,
    SettingsChanged,
    SetUpChanged,
    TableAdded,
    TableChanged,
)
from tables.journal.records import AnyRecord, read_record
from tables.models import Limits, Record
from tables.models.journal import HOUSE_JOURNAL
from tables.rounds.kept import kept_records
from tables.values import codec
from tables.values.money import format_amount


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
    """The wrong password or code that locked a name out, and each attempt that a lockout turned away."""
    recent: dict[str, deque[SignIn]] = defaultdict(deque)
    attempts = SignIn.objects.filter(at__gt=scope.start - LOCKED_FOR, at__lt=scope.end)
    for each in attempts.order_by("id").iterator():
        if each.outcome == "locked_out":
            checked = "code" if each.purpose in CODE_PURPOSES else "password"
            code, detail = "tried_while_locked_out", f"Turned away without checking the {checked}"
        else:
            of_name = recent[each.name.upper()]
            of_name.append(each)
            while of_name[0].at <= each.at - LOCKED_FOR:
                of_name.popleft()
            if each.outcome != "refused" or len(run := run_of_failures(of_name)) < FAILURES_ALLOWED:
                continue
            wrong = "passwords or codes" if has_wrong_code(run) else "passwords"
            code, detail = "locked_out", f"{FAILURES_ALLOWED} wrong {wrong} in a row"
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
    for record in _records(SetUpChanged, scope):
        data, table, about = record.data, None, ""
        assert isinstance(data, SetUpChanged), "only these kinds were asked for"
        now = codec.decode(codec.encode(data), dict[str, Any])
        match data:
            case SettingsChanged():
                name, relevant = "The house's settings", True
            case TableAdded() | TableChanged():
                table = now.pop("table")
                name, relevant = f"Table {table}", scope.table in (None, table)
            case RuleSetPublished():
                name, about = f"Rule set {data.ruleset.code}", f", version {data.ruleset.version}"
                relevant = not scope.table or data.ruleset.code in dealt
                now = {"preset": data.preset, **_flat(now["rules"])}
            case _:
                assert_never(data)
        before, last[name] = last.get(name), now
        if relevant and record.time >= scope.start:
            if before is not None:
                what = _changes(_flat(before), _flat(now))
            elif isinstance(data, RuleSetPublished):
                what = f"new, from the preset {data.preset}"
            else:
                # Later releases' settings have defaults. A house that left them alone is told nothing new.
                unused = {each.name for each in fields(data) if _default_of(each) == getattr(data, each.name)}
                what = "; ".join(f"{key} {_shown(value)}" for key, value in now.items() if key not in unused)
            yield _listed(record, scope, f"{name}{about}: {what}.", table)
    yield from _players_kept(scope)


def _default_of(field: FieldInfo) -> object:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _players_kept(scope: Scope) -> Iterator[Irregularity]:
    """To keep a player excuses bets that would be findings."""
    for shift in scope.shifts.filter(kept__isnull=False).select_related("table"):
        before: set[Kept] = set()
        for record, kept in kept_records(shift):
            if set(kept) != before:
                told = ", ".join(f"{each.player} on {format_amount(each.min_bet)}" for each in kept)
                yield _listed(
                    record, scope, f"Table {shift.table.code} keeps {told or 'nobody'}.", shift.table.code
                )
            before = set(kept)


def access_changes(scope: Scope) -> Iterator[Irregularity]:
    for record in _records(AccessChanged, scope, time__gte=scope.start):
        data = record.data
        assert isinstance(data, AccessChanged), "only these kinds were asked for"
        account = data.account
        detail = f"{account.name} ({account.role}, badge {account.badge})"
        if isinstance(data, AccountChanged):
            detail += " was enabled" if data.active else " was disabled"
        if isinstance(data, KeyIssued | KeyRevoked):
            detail += f", the key that begins {data.prefix}"
        # An account with no table of its own can act at any.
        if not scope.table or account.table in (None, scope.table):
            yield _listed(record, scope, f"{detail}.", account.table)


def _records(payload: type, scope: Scope, **more: object) -> Iterator[AnyRecord]:
    records = Record.objects.filter(
        journal=HOUSE_JOURNAL, kind__in=kinds_under(payload), time__lt=scope.end, **more
    )
    return map(read_record, records.order_by("number").values_list("body", flat=True).iterator())


def _listed(record: AnyRecord, scope: Scope, detail: str, table: str | None) -> Irregularity:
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
