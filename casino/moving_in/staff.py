"""The import of staff. An account is known by its name, in any letter case.

Each password is made from a secret that only the sender holds, so it can be shown again though only its hash is stored.
"""

import hmac
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from casino.audit.models import MoveIn
from casino.moving_in.cells import ACTIVE, NAME_PARTS, full_name, one_of, read_active, read_identifier
from casino.moving_in.intake import Entry, FirstPassword, Intake, MoveInOptions, MoveInResult
from casino.staff import accounts, hashing
from casino.staff.models import Account
from tables.actors import MACHINE_ROLES, Actor, Role
from tables.journal.kinds import RecordKind
from tables.sheets.headings import key_of
from tables.sheets.list_header import ListOf, with_numbers
from tables.sheets.lists import Line, ListSheet
from tables.values import codec
from tables.values.players import player_key

_TITLES = {
    Role.ADMIN: ("administrator",),
    Role.PIT: ("pit boss", "pit manager", "pit supervisor", "pit clerk", "floor supervisor", "floorperson"),
    Role.DEALER: ("croupier",),
    Role.CAGE: ("cashier", "cage cashier", "cage supervisor"),
    Role.SECURITY: ("guard", "security guard", "security officer"),
    Role.COUNT: ("count room", "count team", "soft count"),
    Role.AUDITOR: ("audit", "internal audit", "internal auditor"),
}
_ROLES = {key_of(word): role for role in Role for word in (role, *_TITLES.get(role, ()))}


class StaffOptions(MoveInOptions):
    new_passwords: Annotated[
        bool,
        Meta(description="Also for those of the sheet who have not used the password of an earlier import."),
    ] = False


class Staff(Intake):
    LIST = ListOf(
        "staff",
        {
            "username": ("login", "login name", "sign-in name", "account", "account name", "user"),
            "name": ("full name", "employee name", "staff name", "employee", "staff member"),
            **NAME_PARTS,
            "role": ("job", "job title", "position", "job role", "function", "title", "department"),
            "badge": (*with_numbers("badge", "employee", "emp", "staff", "payroll"), "id"),
            "active": ACTIVE,
        },
        needs=(("name", "username", "first_name", "last_name"), ("role",)),
        max_rows=2000,
        replaces={"username": ("name", *NAME_PARTS)},
    )
    CHANGED_BY = (
        *(RecordKind.ACCOUNT_ADDED, RecordKind.ACCOUNT_CHANGED),
        *(RecordKind.PASSWORD_RESET, RecordKind.PASSWORD_CHANGED),
    )
    TEMPLATE = ("name", "role", "badge")

    def __init__(self, sheet: ListSheet, id_: UUID, by: Actor, *, options: StaffOptions, seed: bytes) -> None:
        super().__init__(sheet, id_, by)
        self._renewing = options.new_passwords
        self._renewed: list[Account] = []
        self.entries = [_entry(line) for line in sheet.lines]
        self._seed = seed
        self._made: dict[str | None, tuple[str, str]] = {}

    def match(self) -> None:
        self._renewed = []
        everyone = list(Account.objects.order_by("id"))
        by_name = {player_key(each.name): each for each in everyone}
        by_job = {(player_key(each.badge), each.role): each for each in everyone if each.is_active}
        names: dict[str | None, int] = {}
        jobs: dict[tuple[str | None, str], int] = {}
        for entry in self.entries:
            name, role = entry.given.get("name", ""), entry.given.get("role", "")
            advice = "If they are two people, or one with two jobs, give each account a name of its own."
            if not name or not entry.is_first(names, player_key(name), "name", advice):
                continue
            if account := by_name.get(player_key(name)):
                self._found(entry, account)
                continue
            entry.result.subject = name
            if entry.given.get("active") is False:
                entry.line.refuse("active", "Only those who work here are imported. Take this row out.")
            if role in MACHINE_ROLES:
                entry.result.note = f"A {role} has no password. Issue it a key."
            elif role:
                job = player_key(entry.given.get("badge", name)), role
                entry.is_first(jobs, job, "badge", "A person has one account for each role.")
                if other := by_job.get(job):
                    message = f"The {role} account {other.name} has this badge. Write that name, or take the row out."
                    entry.line.refuse("badge", message)

    def prepare(self) -> None:
        for entry in self.entries:
            if entry.result.outcome != "already_there" and entry.given["role"] not in MACHINE_ROLES:
                self._password_and_hash(entry.given["name"])

    def store(self) -> None:
        new = []
        for entry in self.entries:
            if entry.is_new:
                name = entry.given["name"]
                role = Role(entry.given["role"])
                account = Account(name=name, role=role, badge=entry.given.get("badge", name))
                if role in MACHINE_ROLES:
                    account.set_unusable_password()
                else:
                    self._give_password(account)
                new.append(account)
        accounts.add_accounts(new, by=self.by)
        for account in self._renewed:
            self._give_password(account)
        accounts.store_passwords(self._renewed, by=self.by)

    def _give_password(self, account: Account) -> None:
        password, account.password = self._password_and_hash(account.name)
        self.passwords.append(FirstPassword(account.name, account.badge, Role(account.role), password))

    def _password_and_hash(self, name: str) -> tuple[str, str]:
        if (key := player_key(name)) not in self._made:
            password = _password(self._seed, self.id, name)
            self._made[key] = password, hashing.quick_hash(password)
        return self._made[key]

    def _found(self, entry: Entry, account: Account) -> None:
        stored = {"role": account.role, "badge": account.badge, "active": account.is_active}
        badge = entry.given.get("badge", "")
        # A spreadsheet drops leading zeros when it saves the same list again.
        if player_key(badge) in (player_key(account.badge), account.badge.lstrip("0")):
            del stored["badge"]
        advice = "Mend the row, or give the new account another name."
        entry.found(account.name, stored, f"The account {account.name}", advice)
        if not account.is_active:
            entry.result.note = "It is switched off, and stays so."
        elif self._renewing and hashing.is_quick(account.password):
            entry.result.outcome = "new_password"
            self._renewed.append(account)


def passwords_of(move: MoveIn, seed: bytes) -> list[FirstPassword]:
    """Those of an import's passwords that this seed gave, and that nobody has used or replaced since."""
    rows = codec.decode(move.result, MoveInResult).rows
    names = [row.subject for row in rows if row.outcome != "already_there" and row.subject]
    found = Account.objects.in_bulk(names, field_name="name")
    return [
        FirstPassword(name, found[name].badge, Role(found[name].role), password)
        for name in names
        if hashing.is_quick_hash_of(password := _password(seed, move.id, name), found[name].password)
    ]


def _password(seed: bytes, move: UUID, name: str) -> str:
    return accounts.password_from(hmac.digest(seed, f"{move} {player_key(name)}".encode(), "sha256"))


def _entry(line: Line) -> Entry:
    entry = Entry(
        line,
        {
            "name": line.read("username", read_identifier) or full_name(line),
            "role": line.read("role", lambda text: one_of(_ROLES, text, "a role")),
            "badge": line.read("badge", read_identifier),
            "active": line.read("active", read_active, empty=()),
        },
    )
    if "name" not in entry.given and not any("name" in (each.column or "") for each in line.bad):
        line.refuse("name", "Write the name that they will sign in with.")
    if "role" not in entry.given:
        line.refuse("role", f"Write one of: {', '.join(Role)}.")
    for column in ("name", "badge"):
        if column in entry.given and (fault := accounts.fault_in(column, entry.given[column])):
            entry.refuse(fault)
    return entry
