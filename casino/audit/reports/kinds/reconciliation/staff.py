"""Accounts and keys, as the house's journal made and ended them."""

from casino.staff.models import Account, ApiKey
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import AccountAdded, AccountChanged, KeyIssued, KeyRevoked
from tables.reconciling.checking import Check, known
from tables.reconciling.set_up import house_records
from tables.reconciling.stored import Row, stored

_KINDS = (RecordKind.ACCOUNT_ADDED, RecordKind.ACCOUNT_CHANGED, RecordKind.KEY_ISSUED, RecordKind.KEY_REVOKED)


def check_staff(check: Check) -> None:
    accounts: dict[object, Row] = {}
    keys: dict[object, Row] = {}
    for record in house_records(check, *_KINDS):
        match data := record.data:
            case AccountAdded(who):
                accounts[who.id] = {"id": who.id, "name": who.name, "badge": who.badge, "role": who.role}
                accounts[who.id] |= {"is_active": True, "times_switched_off": 0, "created_at": record.time}
            case AccountChanged(who) if who.id in accounts:
                accounts[who.id]["is_active"] = data.active
                accounts[who.id]["times_switched_off"] += not data.active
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
