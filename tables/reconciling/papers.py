"""A shift's own row and its papers, as its records made them: dealers' turns, signatures, counts and slips."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from tables.books.counts import agreed_figure
from tables.forms import ChipCount
from tables.journal.payloads import limits, play, shifts, slips
from tables.journal.records import AnyRecord
from tables.models import DropCount, Shift, Slip
from tables.reconciling.checking import known, when
from tables.reconciling.stored import Row
from tables.rounds import standing_bets
from tables.rounds.kept import as_stored

_UNTIL_CLOSED = ("closed_at", "closed_by", "closer_badge", "closer_chips", "closer", "closer_now", "cash_now")


class Papers:
    """Give it the shift's records after the opener, in order, through `apply`."""

    def __init__(self, record: AnyRecord, opener: shifts.ShiftOpened, table_id: int) -> None:
        self.turns: list[Row] = []
        self.signatures: list[Row] = []
        self.counts: list[Row] = []
        self.slips: dict[UUID | None, Row] = {}
        self.signed: shifts.ShiftSignedOff | None = None
        self.shift: Row = {
            "id": record.shift,
            "table_id": table_id,
            "gaming_day": opener.gaming_day,
            "status": Shift.Status.OPEN,
            "dealer": None,
            "reference": opener.reference,
            "opened_at": _opened_at(record, opener),
            "opened_by": record.by.name,
            "rolled_from_id": opener.rolled_from,
            "coverage": opener.coverage,
            "kept": None,
            "standing_bets": None,
            "coupons_counted": None,
            "signed_off": False,
            **known(game=opener.game or None),
            **dict.fromkeys(_UNTIL_CLOSED),
        }
        self._set_chips("opener", opener.chips, record)
        if opener.dealer:
            self._hand_over(record, opener.dealer)

    def apply(self, record: AnyRecord) -> None:
        shift = self.shift
        match data := record.data:
            case shifts.DealerChanged():
                self._hand_over(record, data.dealer)
            case shifts.ShiftClosed():
                # Release 1 let an opener that was dated ahead take the closer along.
                at = max(when(record), shift["opened_at"]) if record.format == 1 else when(record)
                shift.update(status=Shift.Status.CLOSED, closed_at=at, closed_by=record.by.name)
                shift["coverage"] = data.coverage or shift["coverage"]
                self._set_chips("closer", data.chips, record)
            case shifts.OpenerCorrected():
                self._set_chips("opener", data.chips, record)
            case shifts.CloserCorrected():
                self._set_chips("closer", data.chips, record)
            case shifts.CoverageChanged():
                shift["coverage"] = data.coverage
            case limits.MinimumsKept():
                shift["kept"] = as_stored(data.kept)
            case play.StandingBetsSet():
                shift["standing_bets"] = standing_bets.as_stored(data)
            case shifts.Countersigned():
                self._sign(record, data.paper, id=record.subject, slip_id=None)
            case shifts.BoxCounted():
                figure = {
                    "id": record.subject,
                    "cash": data.cash,
                    "coupons": data.coupons,
                    "reference": data.reference,
                    "struck": False,
                }
                self.counts.append(figure | _who_and_when(record))
                self._agree()
            case shifts.CountReversed():
                self.counts = [count | {"struck": True} for count in self.counts]
                self._agree()
            case shifts.ShiftSignedOff():
                shift["signed_off"], self.signed = True, data
            case slips.SlipRequested():
                self._request(record, data)
            case slips.SlipSigned():
                self._sign(record, "slip", slip_id=record.subject)
                if record.posted:
                    self._change_slip(record, status=Slip.Status.POSTED, posted_at=when(record))
            case slips.SlipVoidAsked() | slips.SlipVoided():
                self._sign(record, "void", slip_id=record.subject, reason=data.reason)
                if isinstance(data, slips.SlipVoided):
                    self._change_slip(record, status=Slip.Status.VOID, voided_at=when(record))
            case slips.SlipVoidWithdrawn():
                for signature in self.signatures:
                    if (signature["paper"], signature["slip_id"]) == ("void", record.subject):
                        signature["struck"] = True
                self._sign(record, "void_withdrawal", slip_id=record.subject, reason=data.reason)

    def with_sums(self, sums: Mapping[str, int]) -> Row:
        """The shift's row. A round that is voided after the sign-off still counts in the figures that were signed."""
        if signed := self.signed:
            rounds = {
                "settled": signed.rounds,
                "payouts": signed.payouts.total,
                "observed": signed.payouts.observed,
                "coupons": signed.coupons,
                "inferred": signed.inferred_rounds,
                "assumed": signed.assumed_rounds,
                **vars(signed.uncertainty),
            }
            return self.shift | dict(sums) | rounds
        return self.shift | dict(sums)

    def _set_chips(self, paper: str, chips: ChipCount, record: AnyRecord) -> None:
        self.shift |= {f"{paper}_now": chips.cents, f"{paper}_badge": record.by.badge}
        if not self.signed:
            self.shift |= {paper: chips.cents, f"{paper}_chips": chips}
        for signature in self.signatures:
            signature["struck"] |= signature["paper"] == paper

    def _hand_over(self, record: AnyRecord, dealer: str) -> None:
        since = max(when(record), self.shift["opened_at"])
        # Release 1 kept a date that was ahead of the clock, and such a dealer stayed.
        ahead = record.format == 1
        turn = {"dealer": dealer, "since": since if ahead else min(since, record.time), "by": record.by.name}
        self.turns.append(known(id=record.subject) | {"shift_id": record.shift} | turn)
        begun = [each for each in self.turns if ahead or each["since"] <= record.time]
        self.shift["dealer"] = max(reversed(begun), key=lambda each: each["since"])["dealer"]

    def _sign(self, record: AnyRecord, paper: str, **columns: object) -> None:
        signature = {"paper": paper, **_who_and_when(record), "role": record.by.role or ""}
        self.signatures.append(signature | {"reason": None, "struck": False} | columns)

    def _agree(self) -> None:
        agreed = agreed_figure([DropCount(**count) for count in self.counts])
        self.shift["cash_now"] = agreed.cash if agreed else None
        if not self.signed:
            self.shift["coupons_counted"] = agreed.coupons if agreed else None
            self.shift["status"] = Shift.Status.CLOSED if agreed is None else Shift.Status.COUNTED

    def _request(self, record: AnyRecord, data: slips.SlipRequested) -> None:
        self.slips[record.subject] = {
            "id": record.subject,
            "table_id": self.shift["table_id"],
            "amount": data.chips.cents,
            "status": Slip.Status.PENDING,
            "posted_at": None,
            "voided_at": None,
            **{name: getattr(data, name) for name in ("number", "kind", "chips", "signers", "reference")},
            **_who_and_when(record),
        }

    def _change_slip(self, record: AnyRecord, **columns: object) -> None:
        self.slips.get(record.subject, {}).update(columns)


def _who_and_when(record: AnyRecord) -> Row:
    return {"shift_id": record.shift, "by": record.by.name, "badge": record.by.badge, "at": when(record)}


def _opened_at(record: AnyRecord, opener: shifts.ShiftOpened) -> datetime:
    """Release 1 opened a rolled shift no earlier than the one before it."""
    if record.format == 1 and opener.rolled_from:
        return max(
            [when(record), *Shift.objects.filter(id=opener.rolled_from).values_list("opened_at", flat=True)]
        )
    return when(record)
