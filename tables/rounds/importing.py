"""Late entry from a sheet: all of its rounds go into one shift, or none."""

import hashlib
from collections.abc import Sequence, Set
from datetime import datetime, time, timedelta
from typing import NamedTuple

from tables.actors import Actor
from tables.errors import BadSheet, Refused
from tables.forms import FloorForm
from tables.journal.locked_house import the_house
from tables.journal.payloads.play import RoundData
from tables.models import Round, Shift, Shoe
from tables.rounds.forms import MAX_EVENTS, NewRound
from tables.rounds.openings import Past, Place, new_round
from tables.rounds.recorder import Recorder, recording
from tables.sheets.comparing import is_the_same_deal
from tables.sheets.completing import with_extra_cards_apart
from tables.sheets.hands import BadRow, SheetRound
from tables.sheets.outcomes import outcome_findings
from tables.sheets.playing import Terms, bets_of, play_sheet
from tables.sheets.replay import Unplayable
from tables.shoes import shoe_from_sheet
from tables.values import codec

_CLOCKS_DIFFER = timedelta(minutes=10)


class Imported(NamedTuple):
    """`skipped` names the sheet's rounds that were on record already."""

    added: list[tuple[SheetRound, Round]]
    skipped: list[str]


def import_rounds(
    shift: Shift, read: Sequence[SheetRound | BadRow], columns: Set[str], *, by: Actor
) -> Imported:
    """Raises BadSheet with every bad row. A round that is on record already is passed over."""
    bad = [each for each in read if isinstance(each, BadRow)]
    sheets = [each for each in read if isinstance(each, SheetRound)]
    betting = {wager.player for sheet in sheets for row in sheet.seats for _, wager in row.wagers}
    betting |= {sheet.banker.player for sheet in sheets if sheet.banker}
    with recording(shift.table.code, by=by, betting=betting) as recorder:
        importer = _Importer(recorder, recorder.locked.shift_to_enter_in(shift.id), sheets, columns)
        result = Imported([], [])
        for sheet in sheets:
            try:
                if round_ := importer.enter(sheet):
                    result.added.append((sheet, round_))
                else:
                    result.skipped.append(sheet.name)
            except Unplayable as error:
                bad.append(error.bad_row)
        if bad:
            raise BadSheet(bad)
    return result


def fingerprint(sheet: SheetRound) -> str:
    """The same for a round however its file was saved, and wherever its rows stand."""
    seats = sorted((row.seat, row.bet, row.hands, row.paid, row.player) for row in sheet.seats)
    parts: list[object] = [sheet.name, sheet.time, sheet.dealer_cards, seats]
    # Only where there are any, so that a round without them is still known from an earlier release.
    others: list[object] = [[row.seat, "coupon", row.coupon] for row in sheet.seats if row.coupon]
    others += [
        [row.seat, each.kind, each.bet, each.paid, each.player] for row in sheet.seats for each in row.riders
    ]
    others += [[each.seat, "extra", each.card] for each in sheet.extra_cards]
    return hashlib.sha256(codec.encode(parts + sorted(others, key=codec.encode))).hexdigest()[:32]


class _Importer:
    def __init__(
        self, recorder: Recorder, shift: Shift, sheets: Sequence[SheetRound], columns: Set[str]
    ) -> None:
        self.columns = columns
        self.recorder, self.shift, self.table = recorder, shift, recorder.locked.table
        self.past, self.zone = Past(shift, recorder.locked.now), the_house().zone
        self.shoes: dict[str, Shoe] = {}
        prints = {fingerprint(sheet) for sheet in sheets}
        # A round that the pit has voided since was taken back, and may come in again.
        taken_back = {"status": Round.Status.VOID, "replaced_by": None}
        earlier = self.table.rounds.filter(fingerprint__in=prints)
        voids = {fingerprint(sheet) for sheet in sheets if sheet.void}
        kept = earlier.exclude(**taken_back) | earlier.filter(fingerprint__in=voids)
        known = set(kept.values_list("fingerprint", "shift_id"))
        # One short round can match another day's by chance. A whole file cannot.
        whole_file = {each for each, _ in known} == prints
        self.known = {each for each, shift_id in known if whole_file or shift_id == shift.id}
        imported = shift.rounds.filter(source="sheet").exclude(**taken_back)
        self.named = set(imported.values_list("reference", "at"))
        numbers = [int(sheet.name) for sheet in sheets if sheet.table and is_number(sheet.name)]
        self.recorded = {each.number: each for each in self.table.rounds.filter(number__in=numbers)}

    def enter(self, sheet: SheetRound) -> Round | None:
        if sheet.table and sheet.table.casefold() != self.table.code.casefold():
            message = f"This shift is at {self.table.code}. Take the rows of other tables out."
            raise Unplayable(sheet.row, "table", message)
        if fingerprint(sheet) in self.known or self._is_an_export(sheet):
            return None
        if sheet.inferred or sheet.assumed:
            message = (
                "This round rests on a guess, and an import would record it as seen. Take its rows out, "
                "or check it against the video and then empty this cell."
            )
            raise Unplayable(sheet.row, "inferred" if sheet.inferred else "assumed", message)
        at = self._time_of(sheet)
        if (sheet.name, at) in self.named:
            message = (
                f"Round {sheet.name} came into this shift before, with other cards or amounts. To mend it, "
                "enter that round again. If this is another round, give it another name."
            )
            raise Unplayable(sheet.row, "round", message)
        place = self._place(sheet, at)
        play = play_sheet(sheet, Terms(place.ruleset.rules, place.seats))
        if play.position > MAX_EVENTS:
            raise Unplayable(sheet.row, "cards", f"A round can have {MAX_EVENTS} cards and decisions.")
        form = NewRound(
            bets=bets_of(sheet), banker=sheet.banker, dealer=sheet.dealer, at=at, reference=sheet.name
        )
        held = new_round(self.recorder.locked, form, place)
        held.round.fingerprint = held.opening.fingerprint = fingerprint(sheet)
        found = list(outcome_findings(sheet, play.view())) if "outcome" in self.columns else []
        return self.recorder.apply(
            held, RoundData(opening=held.opening, events=play.events), also_found=found
        )

    def _is_an_export(self, sheet: SheetRound) -> bool:
        """A sheet exported from this table must not post its rounds a second time."""
        round_ = self.recorded.get(int(sheet.name)) if sheet.table and is_number(sheet.name) else None
        if round_ is None or round_.status == Round.Status.IN_PLAY:
            return False
        return is_the_same_deal(with_extra_cards_apart(sheet, round_.view), round_.view, self.columns)

    def _time_of(self, sheet: SheetRound) -> datetime:
        """In the house's zone unless the sheet gives an offset. Without a time, when the shift opened."""
        if isinstance(sheet.when, time):
            return self._in_the_shift(sheet.when, sheet.row)
        if sheet.time is None:
            return self.shift.opened_at
        at = sheet.time if sheet.time.tzinfo else sheet.time.replace(tzinfo=self.zone)
        try:
            return FloorForm(at=at).when(self.recorder.locked.now)
        except Refused as refusal:
            raise Unplayable(sheet.row, "time", refusal.detail) from None

    def _in_the_shift(self, clock: time, row: int) -> datetime:
        """A time of day is on the day that puts it in the shift, or nearest to it."""
        start, end = self.shift.opened_at, self.past.end
        first = start.astimezone(self.zone).date() - timedelta(days=1)
        moments = [datetime.combine(first + timedelta(days), clock, self.zone) for days in range(4)]
        if sum(start <= moment <= end for moment in moments) > 1:
            raise Unplayable(
                row, "time", f"This shift was open at {clock:%H:%M} on two days. Write the date too."
            )
        # Paper may be entered into a shift that was opened for it, but nothing is played ahead of time.
        past = [moment for moment in moments if moment <= self.recorder.locked.now + _CLOCKS_DIFFER]
        return min(past, key=lambda moment: max(start - moment, moment - end), default=start)

    def _place(self, sheet: SheetRound, at: datetime) -> Place:
        moment = at if sheet.when else self.past.end
        if sheet.shoe and sheet.shoe not in self.shoes:
            ruleset = self.past.place(moment).ruleset
            self.shoes[sheet.shoe] = self.recorder.shoe(
                shoe_from_sheet(self.recorder.locked, self.shift, ruleset, sheet.shoe, at).id
            )
        return self.past.place(moment, self.shoes[sheet.shoe] if sheet.shoe else None)._replace(
            source="sheet"
        )


def is_number(name: str) -> bool:
    return name.isascii() and name.isdigit() and len(name) < 18
