"""Find the recorded rounds that a sheet's rounds name: each is its table's round of that number."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from tables.journal.locked_house import the_house
from tables.models import Round, Shoe, Table
from tables.rounds.importing import is_number
from tables.rounds.reading import histories
from tables.rounds.recorder import as_found
from tables.sheets.comparing import Difference, Recorded
from tables.sheets.hands import SheetRound
from tables.sheets.telling import had_late_hole_card, ruled_wagers


class Records:
    """`table` is that of the rounds that name none."""

    def __init__(self, sheets: Iterable[SheetRound], table: str | None) -> None:
        self.table, self.zone = table, the_house().zone
        self.tables = {each.code.casefold(): each for each in Table.objects.all()}
        numbers: dict[Table, list[int]] = {}
        for sheet in sheets:
            if (named := self.table_of(sheet)) and is_number(sheet.name):
                numbers.setdefault(named, []).append(int(sheet.name))
        rounds = Round.objects.select_related("ruleset").prefetch_related("findings")
        found = [
            each for at, wanted in numbers.items() for each in rounds.filter(table=at, number__in=wanted)
        ]
        self._by_number = {(each.table_id, each.number): each for each in found}
        self._by_id: dict[UUID, Round] = {}
        while found:
            self._by_id |= {each.id: each for each in found}
            replacements = {each.replaced_by for each in found if each.replaced_by}
            found = list(rounds.filter(id__in=replacements - self._by_id.keys()))
        self.openings = {id_: history.opening for id_, history in histories(self._by_id)}
        self._shoes = Shoe.objects.in_bulk({each.shoe_id for each in self._by_id.values() if each.shoe_id})
        self._first_in_shoe: dict[tuple[int, str | UUID], tuple[str, Round]] = {}

    def table_of(self, sheet: SheetRound) -> Table | None:
        return self.tables.get((sheet.table or self.table or "").casefold())

    def of(self, sheet: SheetRound) -> Round | None:
        """A round that was entered again is followed to its replacement, unless the sheet too has it as void."""
        table = self.table_of(sheet)
        round_ = self._by_number.get((table.id, int(sheet.name))) if table and is_number(sheet.name) else None
        while round_ and round_.replaced_by and not sheet.void:
            round_ = self._by_id[round_.replaced_by]
        return round_

    def facts(self, round_: Round) -> Recorded:
        at = round_.at.astimezone(self.zone)
        found = list(map(as_found, round_.standing))
        return Recorded(
            view=round_.view,
            at=at,
            until=at + ((round_.closed_at or round_.recorded_at) - round_.recorded_at),
            gaming_day=round_.gaming_day,
            dealer=round_.dealer,
            preset=round_.ruleset.preset,
            rules=round_.ruleset.rules,
            ruled=ruled_wagers(found, round_.view),
            late_hole_card=had_late_hole_card(found),
        )

    def shoe_differences(self, sheet: SheetRound, round_: Round) -> Iterator[Difference]:
        """A sheet numbers its shoes as it likes, so they must only begin and end where the record's do."""
        if sheet.shoe is None:
            return
        shoe = self._shoes.get(round_.shoe_id)
        if shoe is None:
            yield Difference(sheet.row, None, "shoe", sheet.shoe, None)
        elif sheet.shoe not in (str(shoe.id), shoe.reference):
            for key in (sheet.shoe, shoe.id):
                name, first = self._first_in_shoe.setdefault((round_.table_id, key), (sheet.shoe, round_))
                if (name, first.shoe_id) != (sheet.shoe, shoe.id):
                    which = "the same shoe as" if first.shoe_id == shoe.id else "another shoe than"
                    yield Difference(sheet.row, None, "shoe", sheet.shoe, f"{which} round {first.number}")
                    return
