"""The one table of who may do what. The API and the pages both ask it.

Rights that depend on what is on the table, such as voiding a settled round, are checked by `tables`.
"""

from enum import Enum

from tables.actors import Actor, Role
from tables.errors import Forbidden


class Right(Enum):
    READ_SET_UP = "read the house's settings, rule sets and tables", *Role
    SET_UP = "set up the house, rule sets, tables and accounts", Role.ADMIN
    READ_STAFF = "read accounts and keys", Role.ADMIN, Role.AUDITOR
    RUN_SHIFTS = (
        "run shifts: openers, closers, dealers, buy-ins, fills, credits and imports",
        Role.PIT,
    )
    SUPERVISE = "rate players, take rundowns and set a table's limits", Role.PIT
    READ_SHIFTS = "read shifts", Role.PIT, Role.AUDITOR, Role.READER
    READ_UNCOUNTED = "read a shift's buy-ins and tray before its box is counted", Role.PIT, Role.AUDITOR
    SERVE_PATRONS = "take repayments of markers, and reverse their own desk's entries", Role.PIT, Role.CAGE
    READ_EXCHANGES = "read buy-ins, markers and the cage's entries", Role.PIT, Role.CAGE, Role.AUDITOR
    KEEP_PATRONS = "add, change, merge, bar and erase patrons", Role.PIT, Role.CAGE
    READ_PATRONS = "read patrons", Role.PIT, Role.CAGE, Role.AUDITOR
    GIVE_CREDIT = "set credit limits", Role.CAGE
    WRITE_OFF = (
        "sign a marker's write-off, which the cage asks for and a second person confirms",
        Role.PIT,
        Role.CAGE,
    )
    RUN_CAGE = "issue, sell and redeem chips, and take markers from the pit", Role.CAGE
    READ_CAGE = "read where the chips are", Role.CAGE, Role.AUDITOR
    COUNTERSIGN = "countersign openers and closers", Role.DEALER
    SIGN_SLIPS = "sign slips", Role.CAGE, Role.SECURITY, Role.DEALER
    VOID_SLIPS = "void slips, with a second person", Role.PIT, Role.CAGE, Role.SECURITY, Role.DEALER
    READ_SLIPS = "read slips", Role.PIT, Role.CAGE, Role.SECURITY, Role.DEALER, Role.AUDITOR
    COUNT = "enter drop counts", Role.COUNT
    OVERSEE_COUNT = "see which drop boxes wait, and reverse a count", Role.COUNT, Role.AUDITOR
    RECORD_PLAY = "open shoes and record rounds", Role.PIT, Role.DEVICE
    READ_PLAY = "read shoes and rounds", Role.PIT, Role.DEVICE, Role.AUDITOR, Role.READER
    READ_DEVICES = "see when devices were last heard", Role.ADMIN, Role.PIT, Role.AUDITOR
    READ_METRICS = "read the server's metrics", Role.ADMIN, Role.AUDITOR
    READ_RATINGS = "read players' ratings", Role.PIT, Role.AUDITOR, Role.READER
    READ_FINDINGS = "read findings", Role.PIT, Role.AUDITOR
    READ_LEDGER = "read the ledger", Role.AUDITOR, Role.READER
    READ_ACTIVITY = "read the activity feed", Role.AUDITOR, Role.READER
    AUDIT = (
        "audit: ledger, journals, logs, reports, evidence, sheets, findings and sign-offs",
        Role.AUDITOR,
    )

    def __init__(self, wording: str, *roles: Role) -> None:
        self.wording = wording
        self.roles = roles

    def held_by(self, actor: Actor) -> bool:
        return actor.role in self.roles

    def demand(self, actor: Actor) -> None:
        if not self.held_by(actor):
            raise Forbidden(
                f"The role {actor.role} may not {self.wording}. That takes: {', '.join(self.roles)}."
            )
