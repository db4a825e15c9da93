"""A simulated table's books: opener, buy-ins, fills, closer and count, now and then with a loss in them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random

from casino.demo import cast
from casino.demo.chips import chips_worth
from ledger.models import Account
from tables.accounting import chart
from tables.accounting.figures import Coverage
from tables.actors import Actor
from tables.books import counts, exchanges, markers, shifts, signatures, slips
from tables.models import Marker, Shift
from tables.values.money import Stake, Sum

FLOAT = 15_000_00
FILL_BELOW = 9_000_00


class Paperwork:
    def __init__(self, table: cast.DemoTable, staff: Mapping[str, Actor], rng: Random) -> None:
        self.table, self.staff, self.rng, self.pit = table, staff, rng, staff["pit"]
        self.dealers = cast.DEALERS
        # What the tray has won in this shift in rounds that nobody logged.
        self.unrecorded = 0

    @property
    def tray(self) -> int:
        return Account.objects.get(code=chart.tray(self.table.code)).balance + self.unrecorded

    @property
    def shift(self) -> Shift | None:
        return Shift.objects.filter(table__code=self.table.code, status=Shift.Status.OPEN).first()

    def open(self, at: datetime | None = None) -> None:
        chips = chips_worth(self.tray if self.tray > 0 else FLOAT)
        coverage: Coverage = "full" if self.table.logs_cards else "none"
        opener = shifts.Opener(chips=chips, dealer=self.rng.choice(self.dealers), coverage=coverage, at=at)
        self._countersign(shifts.open_shift(self.table.code, opener, by=self.pit), at)

    def buy_in(self, player: str, at: datetime | None) -> int:
        on_credit = self.rng.random() < 0.06
        amount = Stake(self.table.min_bet * 100 * self.rng.choice((10, 20, 20, 30, 50, 100, 150)))
        form = exchanges.BuyIn(amount=amount, player=player, tender="marker" if on_credit else "cash", at=at)
        self._fill_if_low(at, amount)
        return exchanges.buy_in(self.table.code, form, by=self.pit).amount

    def cash_out(self, player: str, cents: int, at: datetime | None) -> None:
        """A player who leaves pays their markers with their chips, and takes the rest to the cage."""
        for marker in Marker.objects.filter(
            player=player, table__code=self.table.code, status=Marker.Status.IN_PIT
        ):
            if (part := min(cents, marker.owed)) > 0:
                markers.repay(
                    marker, markers.Repayment(tender="chips", amount=Stake(part), at=at), by=self.pit
                )
                cents -= part
            if marker.owed and self.rng.random() < 0.8:
                markers.hand_to_cage(marker, markers.Handover(at=at), by=self.staff["cage"])
        if cents > 0:
            exchanges.redeem_chips(
                exchanges.CageDeal(amount=Stake(cents), player=player, at=at), by=self.staff["cage"]
            )

    def between_shoes(self, at: datetime | None) -> None:
        shift = self.shift
        if shift and at and at - shift.turns.latest("since").since > timedelta(minutes=40):
            shifts.change_dealer(
                shift, shifts.DealerChange(dealer=self.rng.choice(self.dealers), at=at), by=self.pit
            )
        self._fill_if_low(at)

    def _fill_if_low(self, at: datetime | None, going_out: int = 0) -> None:
        if (tray := self.tray - going_out) < FILL_BELOW:
            chips = chips_worth((FLOAT - tray) // 1000_00 * 1000_00)
            slip = slips.request_slip(
                self.table.code, slips.NewSlip(kind="fill", chips=chips, at=at), by=self.pit
            )
            for role in slip.signers:
                slips.sign_slip(slip, slips.Signing(at=at), by=self.staff[role])

    def close(self, at: datetime | None = None, *, roll: bool = False) -> Shift:
        shift = self.shift
        assert shift, "only an open table is closed"
        missing = self.rng.choice((25_00, 100_00, 200_00)) if self.rng.random() < 0.08 else 0
        closer = shifts.Closer(chips=chips_worth(max(self.tray - missing, 0)), roll=roll, at=at)
        shift, self.unrecorded = shifts.close_shift(shift, closer, by=self.pit), 0
        self._countersign(shift, at)
        return shift

    def count(self, shift: Shift, at: datetime | None = None) -> None:
        missing = self.rng.choice((20_00, 100_00)) if self.rng.random() < 0.08 else 0
        cash = max(shift.buy_ins - shift.markers - missing, 0)
        miscounted = [cash + 20_00, cash] if self.rng.random() < 0.06 else []
        coupons = Sum(shift.coupons) if shift.coupons else None
        for place, figure in enumerate([*miscounted, cash, cash]):
            form = counts.NewCount(cash=Sum(figure), coupons=coupons, at=at)
            counts.enter_count(shift, form, by=self.staff[f"count-{place % 2 + 1}"])

    def _countersign(self, shift: Shift, at: datetime | None) -> None:
        if self.rng.random() < 0.96:
            signatures.countersign(shift, signatures.Countersignature(at=at), by=self.staff["dealer"])
