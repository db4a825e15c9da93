"""What a sheet says of a recorded round that was inferred from its cards."""

from collections.abc import Set

from msgspec.structs import replace

from tables.models import Round
from tables.sheets.hands import HowInferred, SheetRound


def how_inferred(round_: Round) -> HowInferred | None:
    if (inferred := round_.inferred) is None:
        return None
    if not inferred.fits:
        return "no reading"
    return "cut short" if inferred.cut_short else "near gap" if inferred.near_gap else "yes"


def marked_by_the_record(sheet: SheetRound, record: Round, columns: Set[str]) -> SheetRound:
    """A mark excuses a mispay only if the record bears it out.

    A sheet that does not tell the decisions is completed with the record's, and a guess at them accuses nobody.
    """
    inferred = record.inferred
    borrows = inferred is not None and columns.isdisjoint(("actions", "doubled"))
    return replace(
        sheet,
        inferred=inferred is not None,
        dues_in_doubt=borrows or bool(sheet.dues_in_doubt and inferred and inferred.excuses_mispays),
        assumed=sheet.assumed and record.assumed,
    )
