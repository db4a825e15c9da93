"""Accounts, their second factors and their keys, as the house's journal made and ended them."""

from casino.staff.models import Account, ApiKey
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import (
    AccountAdded,
    AccountChanged,
    KeyIssued,
    KeyRevoked,
    SecondFactorAdded,
    SecondFactorRemoved,
    SecondFactorReset,
)
from tables.reconciling.checking import Check, known
from tables.reconciling.set_up import house_records
from tables.reconciling.stored import Row, stored

_KINDS = (
    RecordKind.ACCOUNT_ADDED,
    RecordKind.ACCOUNT_CHANGED,
    RecordKind.KEY_ISSUED,
    RecordKind.KEY_REVOKED,
    RecordKind.SECOND_FACTOR_ADDED,
    RecordKind.SECOND_FACTOR_REMOVED,
    RecordKind.SECOND_FACTOR_RESET,
)


def check_staff(check: Check) -> None:
    accounts: dict[object, Row] = {}
    keys: dict[object, Row] = {}
    for record in house_records(check, *_KINDS):
        match data := record.data:
            case AccountAdded(who):
                accounts[who.id] = {"id": who.id, "name": who.name, "badge": who.badge, "role": who.role}
                accounts[who.id] |= {"is_active": True, "times_switched_off": 0, "created_at": record.time}
                accounts[who.id] |= {"has_second_factor": False, "times_factor_reset": 0}
            case AccountChanged(who) if who.id in accounts:
                accounts[who.id]["is_active"] = data.active
                accounts[who.id]["times_switched_off"] += not data.active
            case SecondFactorAdded(who) | SecondFactorRemoved(who) | SecondFactorReset(who) if (
                who.id in accounts
            ):
                accounts[who.id]["has_second_factor"] = isinstance(data, SecondFactorAdded)
                accounts[who.id]["times_factor_reset"] += isinstance(data, SecondFactorReset)
            case KeyIssued(who):
                keys[record.subject] = {
                    "id": record.subject,
                    "account_id": who.id,
                    "prefix": data.prefix,
                    "table": who.table,
                    "created_at": record.time,
                    "revoked_at": None,
                    **known(digest=data.digest or None),
                }
            case KeyRevoked() if record.subject in keys:
                keys[record.subject]["revoked_at"] = record.time
    check.compare(Account, accounts.values(), stored(Account.objects.all()))
    check.compare(ApiKey, keys.values(), stored(ApiKey.objects.all()))
