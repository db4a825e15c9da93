"""Comparing a round's fresh replay with its journalled outcome, its stored rows and its postings."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from ledger import sql
from ledger.postings import Posting
from ledger.reading import postings_for
from tables.accounting import round_transfers
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding, RoundView
from tables.journal.kinds import RecordKind
from tables.journal.payloads.play import Opening, ShoeOpened
from tables.journal.records import Envelope
from tables.models import Record, Round, rows
from tables.reconciling.faults import Fault
from tables.rounds import store
from tables.rounds.history import BrokenHistory, History
from tables.rounds.openings import columns_from
from tables.rounds.outcomes import check_outcome
from tables.rounds.reading import bodies_of
from tables.values import codec
from tables.values.finding_codes import JOURNALLED_ROUND_CODES
from tables.values.money import format_amount

_ROUND_COLUMNS = (
    "id",
    "number",
    "shift_id",
    "shoe_id",
    "dealer",
    "source",
    "reference",
    "replaces",
    "replaced_by",
    "at",
    "status",
    "view_json",
)
_ROUNDS = f"SELECT {', '.join(_ROUND_COLUMNS)} FROM tables_round WHERE id = ANY(%(ids)s::uuid[])"
_SEATS = """
SELECT round_id, seat, player, bet, wagered, due, paid FROM tables_seatresult
WHERE round_id = ANY(%(ids)s::uuid[]) ORDER BY round_id, seat
"""
_FINDINGS = """
SELECT round_id, code, seat, amount FROM tables_finding
WHERE round_id = ANY(%(ids)s::uuid[]) AND status <> 'superseded'
"""


class Checked(NamedTuple):
    """A round's replay, if its records can be replayed, and what disagrees with it."""

    id: UUID
    number: int | None
    history: History | None
    play: Play | None
    view: RoundView | None
    faults: list[Fault]


class Checker:
    """Checks rounds of one table. Run it in one snapshot, or a round in play will seem to disagree."""

    def __init__(self, table: str) -> None:
        self.table = table
        self._rules: dict[UUID, Rules] = {}

    def check(self, ids: Collection[UUID]) -> Iterator[Checked]:
        bodies = bodies_of(ids)
        named = {"ids": sql.as_array(ids)}
        rounds = {
            row[0]: rows.bare(Round, dict(zip(_ROUND_COLUMNS, row, strict=True)))
            for row in sql.execute(_ROUNDS, named)
        }
        seats, findings, postings = defaultdict(list), defaultdict(list), defaultdict(list)
        for round_id, *seat in sql.execute(_SEATS, named):
            seats[round_id].append(seat)
        for round_id, *finding in sql.execute(_FINDINGS, named):
            findings[round_id].append(tuple(finding))
        for posting in postings_for(ids):
            postings[posting.subject].append(posting)

        for id_ in ids:
            round_ = rounds.get(id_)
            try:
                history = History(bodies[id_])
                play = history.replay(self.rules_of(history.opening))
            except (BrokenHistory, BadOpening, CannotFollow, msgspec.DecodeError) as error:
                # The engine's words could name a secret card of a damaged round in play.
                why = str(error) if isinstance(error, BrokenHistory) else "Its records cannot be followed."
                yield Checked(
                    id_, round_.number if round_ else None, None, None, None, [Fault("journal", why)]
                )
                continue
            (view, found), false, corrected = check_outcome(history, play)
            faults = [
                *([Fault("journal", false)] if false else ()),
                *([Fault("engine", corrected)] if corrected else ()),
                *_result_faults(history, view, round_, seats[id_]),
                *_finding_faults(history, found, findings[id_]),
                *self._ledger_faults(history, view, postings[id_]),
            ]
            yield Checked(id_, history.opening.number, history, play, view, faults)

    def rules_of(self, opening: Opening) -> Rules:
        """From the journal too, so that an edited rule set changes no replay."""
        if opening.rules:
            return opening.rules
        if opening.shoe not in self._rules:
            record = Record.objects.filter(subject=opening.shoe, kind=RecordKind.SHOE_OPENED).first()
            if opening.shoe is None or record is None:
                raise BrokenHistory("The journal does not have the round's shoe.")
            self._rules[opening.shoe] = codec.decode(record.body, Envelope[ShoeOpened]).data.rules
        return self._rules[opening.shoe]

    def _ledger_faults(self, history: History, view: RoundView, stored: list[Posting]) -> Iterator[Fault]:
        if (
            len(stored) == 1
            and stored == history.posted
            and stored[0].moves == round_transfers.round_moves(self.table, view)
        ):
            return  # as nearly always
        if lacking := round_transfers.still_to_post(self.table, view, stored):
            gaps = (f"{format_amount(each.cents)} ({each.purpose}) for seat {each.party}" for each in lacking)
            yield Fault("ledger", f"The ledger differs from the replay by {', '.join(gaps)}.")
        elif stored != sorted(history.posted, key=lambda posting: posting.id):
            yield Fault("ledger", "The ledger's entries are not those that the journal says were posted.")


def _result_faults(
    history: History, view: RoundView, round_: Round | None, seats: list[Any]
) -> Iterator[Fault]:
    if round_ is None:
        yield Fault("result", "The round is in the journal, but its stored result is gone.")
        return
    first = history.records[0]
    replaced_by = next((each.data.replaced_by for each in history.records if each.data.replaced_by), None)
    columns = columns_from(history.opening) | {
        "status": view.status,
        "shift_id": first.shift,
        "at": history.opening.at or first.time,
        "replaced_by": replaced_by,
    }
    if changed := [
        name.removesuffix("_id") for name, value in columns.items() if getattr(round_, name) != value
    ]:
        yield Fault("result", f"The stored round differs from the journal in: {', '.join(changed)}.")
    if not _same_view(round_, view):
        yield Fault("result", "The stored cards or results differ from the replay.")
    if seats != sorted(list(seat.values())[1:] for seat in store.seat_results(round_.id, view)):
        yield Fault("result", "The stored seat results differ from the replay.")


def _same_view(round_: Round, view: RoundView) -> bool:
    try:
        return round_.view_json == codec.encode(view).decode() or round_.view == view
    except msgspec.DecodeError:
        return False


def _finding_faults(history: History, found: list[Finding], stored: list[Any]) -> Iterator[Fault]:
    if not (stored or found or any(record.raised for record in history.records)):
        return
    # Not their wording, which a later release may improve.
    replayed: Counter[tuple[str, int | None, int | None]] = Counter(
        (each.code, each.seat, each.amount) for each in set(found) if each.code not in JOURNALLED_ROUND_CODES
    )
    gone = {id_ for record in history.records for id_ in record.superseded}
    replayed += Counter(
        (each.code, each.seat, each.amount)
        for record in history.records
        for each in record.raised
        if each.code in JOURNALLED_ROUND_CODES and each.id not in gone
    )
    filed = Counter(stored)
    if filed != replayed:
        codes = sorted({code for code, _, _ in (filed - replayed) + (replayed - filed)})
        yield Fault("findings", f"The stored findings differ from the replay in: {', '.join(codes)}.")
