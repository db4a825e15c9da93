"""Seal a journal: check that it extends its last signed checkpoint, and sign a new one."""

import logging
import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import sample

from django.db.models import F
from django.utils import timezone

from casino.audit.evidence.signer import Seal, Signer
from casino.audit.models import Sealed
from ledger.snapshot import snapshot
from tables.actors import SYSTEM
from tables.errors import WrongState
from tables.evidence.merkle import TILE, Tree, leaf_hash, root_of
from tables.journal.locked_house import house_journal, the_house
from tables.journal.payloads.house import JournalBroken, JournalRestored
from tables.journal.reading import first_secret
from tables.journal.records import HOUSE, journal_name, table_code
from tables.models import Finding, Record, Table
from tables.models.journal import HOUSE_JOURNAL

log = logging.getLogger(__name__)

RECORDS_AT_A_TIME = 2000
# Of the journals with nothing new, this many are checked each time, picked at random.
IDLE_CHECKED = 50
# A large floor is sealed a few journals at a time, spread over this long, or the cards would queue behind it.
SPREAD_SECONDS = 30
JOURNALS_AT_A_TIME = 5


class Broken(WrongState):
    def __init__(self, journal: str, why: str) -> None:
        super().__init__(
            "journal_broken", f"The journal {journal} no longer extends its last checkpoint: {why}."
        )
        self.journal = journal


def table_of(journal: str) -> Table | None:
    return None if journal == HOUSE else Table.objects.filter(code=table_code(journal)).first()


def records_of(table: Table | None, after: int, last: int) -> Iterator[tuple[int, bytes]]:
    """Each record's number and exact bytes, a few at a time."""
    rows = Record.objects.filter(journal=table.id if table else HOUSE_JOURNAL).order_by("number")
    for start in range(after, last, RECORDS_AT_A_TIME):
        part = rows.filter(number__gt=start, number__lte=min(start + RECORDS_AT_A_TIME, last))
        yield from ((number, body.encode()) for number, body in part.values_list("number", "body"))


def seal(signer: Signer, journal: str, *, thorough: bool = False) -> Seal:
    """Raises Broken, having alerted the auditor. `thorough` first reads every record that was sealed before."""
    the_house()
    with signer.locked(journal):
        try:
            with snapshot():
                made = _extend(signer, journal, signer.last_seal(journal), thorough=thorough)
        except Broken as broken:
            _alert(broken)
            raise
        _publish(journal, made)
    return made


def _extend(signer: Signer, journal: str, last: Seal | None, *, thorough: bool, epoch: int = 0) -> Seal:
    table, then = table_of(journal), last.checkpoint if last else None
    if journal != HOUSE and table is None:
        raise Broken(journal, "its table is gone")
    secret = first_secret(table) if table else None
    # A bundle may not hold a secret, and needs a checkpoint of just what it holds.
    end = max(
        secret.number - 1 if secret else (table or the_house()).journal_length, then.size if then else 0
    )
    if then:
        _check_old_tiles(signer, journal, table, then.size // TILE, thorough=thorough)
    tree = last.base.copy() if last else Tree()
    base, tiles, leaves = tree.copy(), list[bytes](), list[bytes]()
    for number, body in records_of(table, tree.size, end):
        if number != tree.size + 1:
            break
        if not leaves:
            base = tree.copy()
        leaves.append(leaf_hash(body))
        tree.add(leaves[-1])
        if len(leaves) == TILE:
            tiles.append(root_of(leaves))
            leaves = []
        if last and then and tree.size == then.size and tree.root != then.root:
            raise Broken(journal, f"one of records {last.base.size + 1} to {then.size} was changed")
    if tree.size < end:
        raise Broken(journal, f"record {tree.size + 1} is gone")
    if last and then and then.size == end and signer.is_current(last):
        return last
    return signer.sign(journal, tree, base, tiles, last.epoch if last else epoch, timezone.now())


def _check_old_tiles(
    signer: Signer, journal: str, table: Table | None, count: int, *, thorough: bool
) -> None:
    """All of them, or one at random: sealing then costs the same at any length, and old edits still come to light."""
    first, count = (0, count) if thorough or not count else (secrets.randbelow(count), 1)
    records = records_of(table, first * TILE, (first + count) * TILE)
    for place, signed in enumerate(signer.tiles(journal, first, count), first):
        if root_of(leaf_hash(body) for _, body in islice(records, TILE)) != signed:
            raise Broken(
                journal, f"one of records {place * TILE + 1} to {(place + 1) * TILE} was changed or is gone"
            )


def _publish(journal: str, made: Seal) -> None:
    copy = {
        "table": table_of(journal),
        "size": made.checkpoint.size,
        "note": made.note.decode(),
        "signed_at": made.signed_at,
    }
    Sealed.objects.bulk_create(
        [Sealed(journal=journal, **copy)],
        update_conflicts=True,
        update_fields=copy,
        unique_fields=["journal"],
    )


def _alert(broken: Broken) -> None:
    log.error("%s", broken.detail)
    with house_journal(by=SYSTEM) as journal:
        if not Finding.objects.filter(
            code=broken.code, rule=broken.journal, status=Finding.Status.OPEN
        ).exists():
            detail = f"{broken.detail} Nothing more of it is signed. Export it, and verify the bundle."
            about = {"rule": broken.journal, "table": table_of(broken.journal)}
            finding = journal.finding("journal_broken", detail, day=journal.today, **about)
            journal.append(JournalBroken(broken.journal), raised=[finding])


def seal_all(*, thorough: bool = False, spread: bool = False) -> list[Broken]:
    """Every journal that the database has, or that the signer remembers: a table cannot vanish unseen."""
    signer = Signer()
    lengths = {
        journal_name(code): length for code, length in Table.objects.values_list("code", "journal_length")
    }
    due = (signer.journals() | set(lengths)) - {HOUSE}
    idle = [] if thorough else [each for each in due if _is_sealed(signer, each, lengths.get(each))]
    due -= set(sample(idle, max(len(idle) - IDLE_CHECKED, 0)))
    journals = [*sorted(due), HOUSE]
    return _seal_each(signer, _spread_out(journals) if spread else journals, thorough=thorough)


def _spread_out(journals: Sequence[str]) -> Iterator[str]:
    rest = min(JOURNALS_AT_A_TIME * SPREAD_SECONDS / len(journals), 0.2)
    for count, journal in enumerate(journals, 1):
        yield journal
        if count % JOURNALS_AT_A_TIME == 0:
            time.sleep(rest)
        if count % (10 * JOURNALS_AT_A_TIME) == 0:
            seal_closed()  # its own task is waiting for this worker


def _is_sealed(signer: Signer, journal: str, length: int | None) -> bool:
    last = signer.last_seal(journal)
    return last is not None and last.checkpoint.size == length and signer.is_current(last)


def seal_closed() -> None:
    """The tables where a shoe or shift has closed since their last checkpoint."""
    sealed = Sealed.objects.filter(size__gte=F("table__closed_at_record"))
    broken = Finding.objects.filter(code="journal_broken", status=Finding.Status.OPEN, table__isnull=False)
    due = (
        Table.objects.filter(closed_at_record__gt=0)
        .exclude(id__in=sealed.values("table"))
        .exclude(id__in=broken.values("table"))
    )
    if codes := list(due.values_list("code", flat=True)):
        _seal_each(Signer(), [journal_name(code) for code in codes], thorough=False)


def _seal_each(signer: Signer, journals: Iterable[str], *, thorough: bool) -> list[Broken]:
    broken = []
    for journal in journals:
        try:
            seal(signer, journal, thorough=thorough)
        except Broken as error:
            broken.append(error)
    return broken


def accept_restore(reason: str) -> list[str]:
    """Begin a new epoch for each broken journal, and put that on record. Gives their names."""
    signer, broken = Signer(), seal_all(thorough=True)
    for each in broken:
        with signer.locked(each.journal):
            last = signer.last_seal(each.journal)
            with house_journal(by=SYSTEM) as journal:
                detail = f"The journal {each.journal} was taken as restored, and is sealed afresh: {reason}"
                finding = journal.finding("journal_restored", detail, day=journal.today, rule=each.journal)
                data = JournalRestored(each.journal, reason, last.note.decode() if last else None)
                journal.append(data, raised=[finding])
            if last:
                signer.set_aside(each.journal, last)
            if each.journal != HOUSE and table_of(each.journal) is None:
                signer.forget(each.journal)
                continue
            with snapshot():
                made = _extend(
                    signer, each.journal, None, thorough=False, epoch=last.epoch + 1 if last else 0
                )
            _publish(each.journal, made)
    return [each.journal for each in broken]
