"""Comparing a round's fresh replay with its journalled outcome, its stored rows and its postings."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import Model

from ledger import sql
from ledger.models import Entry, Transfer
from tables.accounting import round_transfers
from tables.accounting.parties import party_in_words
from tables.blackjack import views
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.views import RoundView
from tables.journal.kinds import RecordKind
from tables.models import Finding, RiderResult, Round, SeatResult
from tables.reconciling.checking import RECORD_COLUMNS, Check, known
from tables.reconciling.entries import posted_rows
from tables.reconciling.faults import Fault
from tables.reconciling.findings import Resolutions, finding_rows, resolutions_of
from tables.reconciling.stored import Row, fetch, stored_with
from tables.rounds import store
from tables.rounds.history import BrokenHistory, History
from tables.rounds.openings import columns_from
from tables.rounds.outcomes import CheckedOutcome, check_outcome
from tables.rounds.reading import ShoeRules
from tables.values import codec
from tables.values.finding_codes import REPLAYED_CODES
from tables.values.money import format_amount

_RECORDS = f"""
SELECT {", ".join(RECORD_COLUMNS)} FROM tables_record
WHERE subject = ANY(%(ids)s::uuid[]) AND kind = '{RecordKind.ROUND}'
"""

_NUMBER, _SUBJECT = (itemgetter(RECORD_COLUMNS.index(name)) for name in ("number", "subject"))
# The column in which each model names its round. A transfer names only its entry.
_ROUND_COLUMNS = {
    Round: "id",
    **dict.fromkeys((SeatResult, RiderResult, Finding), "round_id"),
    Entry: "subject",
}

# One round's rows of each model.
Kept = dict[type[Model], list[Row]]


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
        self._check = Check()
        self._rules = ShoeRules()

    def check(self, ids: Collection[UUID]) -> list[Checked]:
        """Each step is taken for all the rounds before the next, which keeps its code in the processor's cache."""
        journalled = _records(ids)
        histories = list(map(_history, journalled))
        resolutions = resolutions_of(
            Check(), (record for each in histories if each for record in each.records)
        )
        self._rules.read_for(each.opening for each in histories if each)
        plays = list(map(self._replay, histories))
        outcomes = [
            check_outcome(history, play) if history and isinstance(play, Play) else None
            for history, play in zip(histories, plays, strict=True)
        ]
        checked = []
        for id_, records, history, play, outcome, kept in zip(
            ids, journalled, histories, plays, outcomes, _kept(ids), strict=True
        ):
            if history and outcome and isinstance(play, Play):
                faults = self._faults(id_, records, history, outcome, kept, resolutions)
                checked.append(
                    Checked(id_, history.opening.number, history, play, outcome.result.view, faults)
                )
            else:
                number = next((row["number"] for row in kept[Round]), None)
                faults = [Fault("journal", str(play), Round._meta.db_table, str(id_))]
                checked.append(Checked(id_, number, history, None, None, faults))
        return checked

    def _replay(self, history: History | None) -> Play | str:
        """Or else why it cannot be replayed."""
        if history is None:
            return "The journal does not have the round's opening, or it cannot be read."
        try:
            return history.replay(self._rules.of(history.opening))
        except BrokenHistory as error:
            return str(error)
        except (BadOpening, CannotFollow):
            # The engine's words could name a secret card of a damaged round in play.
            return "Its records cannot be followed."

    def _faults(
        self,
        id_: UUID,
        records: list[tuple[Any, ...]],
        history: History,
        outcome: CheckedOutcome,
        kept: Kept,
        resolutions: Resolutions,
    ) -> list[Fault]:
        check, ((view, found), false, corrected) = self._check, outcome
        check.faults += [Fault("journal", false)] if false else ()
        check.faults += [Fault("engine", corrected)] if corrected else ()
        for row, record in zip(records, history.records, strict=True):
            check.hold_columns(row, record)
        for model, expected in self._rows(id_, history, view, kept, resolutions):
            if expected != kept[model]:
                check.compare(model, expected, kept[model])
        check.faults += [*_finding_faults(history, found), *self._ledger_faults(history, view)]
        return check.take_faults()

    def _rows(
        self, id_: UUID, history: History, view: RoundView, kept: Kept, resolutions: Resolutions
    ) -> Iterator[tuple[type[Model], list[Row]]]:
        """What the journal calls for of each model."""
        row = self._round_row(id_, history, view, kept[Round])
        yield Round, [row]
        yield from store.results_of(id_, row["at"], view).items()
        yield Finding, finding_rows(self._check, history.records, resolutions, history.opening)
        yield from zip((Entry, Transfer), posted_rows(history.records), strict=True)

    def _round_row(self, id_: UUID, history: History, view: RoundView, kept: list[Row]) -> Row:
        check, opening, records = self._check, history.opening, history.records
        first = records[0]
        row = columns_from(opening) | {
            "id": id_,
            "shift_id": first.shift,
            "at": opening.at or first.time,
            "recorded_at": first.time,
            "closed_at": next((each.time for each in records if each.data.outcome), None),
            "replaced_by": next((each.data.replaced_by for each in records if each.data.replaced_by), None),
            "status": view.status,
            "view_json": _view_json(view, kept),
            **store.inferred_columns(history.inferred),
        }
        # Format 1 does not hold the fingerprint of a round from a sheet.
        if first.format > 1 or opening.source != "sheet":
            row["fingerprint"] = opening.fingerprint
        return row | known(
            table_id=check.journal_id(first.journal),
            ruleset_id=check.ruleset_id(opening.ruleset),
            gaming_day=first.shift and check.shift_day(first.shift).gaming_day,
        )

    def _ledger_faults(self, history: History, view: RoundView) -> Iterator[Fault]:
        posted = history.posted
        if len(posted) == 1 and posted[0].moves == round_transfers.round_moves(self.table, view):
            return  # as nearly always
        if lacking := round_transfers.still_to_post(self.table, view, posted):
            gaps = (
                f"{format_amount(each.cents)} ({each.purpose}) for {party_in_words(each.party)}"
                for each in lacking
            )
            yield Fault("ledger", f"The ledger differs from the replay by {', '.join(gaps)}.")


def _history(records: list[tuple[Any, ...]]) -> History | None:
    try:
        return History(row[-1] for row in records)
    except (BrokenHistory, msgspec.DecodeError):
        return None


def _records(ids: Collection[UUID]) -> list[list[tuple[Any, ...]]]:
    """Each round's, in the order of the ids. The key is the `int`, since a UUID is slow to look up."""
    records: dict[int, list[tuple[Any, ...]]] = {id_.int: [] for id_ in ids}
    for row in sorted(fetch(_RECORDS, {"ids": sql.as_array(ids)}), key=_NUMBER):
        records[_SUBJECT(row).int].append(row)
    return list(records.values())


def _kept(ids: Collection[UUID]) -> list[Kept]:
    """In the order of the ids."""
    kept: dict[int, Kept] = {id_.int: defaultdict(list) for id_ in ids}
    for model, column in _ROUND_COLUMNS.items():
        for row in stored_with(model, column, ids):
            kept[row[column].int][model].append(row)
    entries = [(row["id"], its) for its in kept.values() for row in its[Entry]]
    by_entry = {id_.int: its for id_, its in entries}
    for row in stored_with(Transfer, "entry_id", (id_ for id_, _ in entries)):
        by_entry[row["entry_id"].int][Transfer].append(row)
    return list(kept.values())


def _view_json(view: RoundView, kept: list[Row]) -> str:
    """As it is stored, if that means the same: an earlier release may have written it with fewer fields."""
    text = store.view_column(view)
    if text and kept and kept[0]["view_json"] != text:
        with suppress(msgspec.DecodeError):
            if codec.decode(kept[0]["view_json"], RoundView) == view:
                return str(kept[0]["view_json"])
    return text


def _finding_faults(history: History, found: list[views.Finding]) -> Iterator[Fault]:
    """The journal's findings against the replay's. Not their wording, which a later release may improve."""
    if not (found or any(record.raised for record in history.records)):
        return
    gone = {id_ for record in history.records for id_ in record.superseded}
    raised = [each for record in history.records for each in record.raised if each.id not in gone]
    journalled, replayed = (
        Counter(
            (each.code, each.seat, each.rider, each.amount)
            for each in findings
            if each.code in REPLAYED_CODES
        )
        for findings in (raised, set(found))
    )
    if journalled != replayed:
        codes = sorted({code for code, *_ in (journalled - replayed) + (replayed - journalled)})
        yield Fault("findings", f"The journal's findings differ from the replay in: {', '.join(codes)}.")
