"""Export recorded rounds as a sheet of hands, in CSV or xlsx."""

import pickle
from collections.abc import Iterator
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Literal

from django.db.models import QuerySet

from casino.audit.sheets.guesses import how_inferred
from tables.errors import Invalid
from tables.journal.locked_house import the_house
from tables.models import Round
from tables.rounds.recorder import as_found
from tables.sheets.exporting import Heading, Row, columns_for, rows_of, rules_cell
from tables.sheets.saving import save_csv, save_xlsx

MAX_ROUNDS = 50_000

SheetFormat = Literal["csv", "xlsx"]


def export_rounds(rounds: QuerySet[Round], kind: SheetFormat) -> IO[bytes]:
    """Oldest first. A round in play is left out: it has no dues yet."""
    closed = rounds.exclude(status=Round.Status.IN_PLAY)
    if closed[MAX_ROUNDS:].exists():
        raise Invalid(f"A sheet can hold {MAX_ROUNDS:,} rounds. Narrow the list, by table or day.")
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    # The header depends on all the rows, so they wait on disk.
    with TemporaryFile() as spool:
        filled: set[str] = set()
        count = 0
        for row in _rows(closed):
            filled.update(row)
            pickle.dump(row, spool)
            count += 1
        spool.seek(0)
        columns = columns_for(filled)
        rows = (list(map(pickle.load(spool).get, columns)) for _ in range(count))
        if kind == "csv":
            save_csv(file, chain([columns], rows))
        else:
            save_xlsx(file, columns, rows)
    file.seek(0)
    return file


def _rows(rounds: QuerySet[Round]) -> Iterator[Row]:
    zone = the_house().zone
    rules: dict[int, str] = {}
    for each in rounds.order_by("id").iterator(chunk_size=1000):
        if each.ruleset_id not in rules:
            rules[each.ruleset_id] = rules_cell(each.ruleset.preset, each.ruleset.rules)
        heading = Heading(
            id=str(each.id),
            table=each.table.code,
            number=each.number,
            time=each.at.astimezone(zone),
            # The cards of a round that was entered again no longer count against its shoe.
            shoe=str(each.shoe_id) if each.shoe_id and not each.replaced_by else None,
            dealer=each.dealer,
            rules=rules[each.ruleset_id],
            findings=list(map(as_found, each.standing)),
            inferred=how_inferred(each),
            confidence=each.confidence,
            assumed=each.assumed,
        )
        yield from rows_of(heading, each.view, each.ruleset.rules)
