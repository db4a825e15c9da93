"""How `audit` grows with a sheet: `python -m benchmarks.sheets [--rows N] [--xlsx]`.

Every row is overpaid, and the sheet is sorted by seat: the worst case for memory.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter

from tables.blackjack.cards import Card, count, pack_of

HEADER = ("round", "time", "shoe", "seat", "player", "bet", "cards", "dealer_cards", "paid")
SEATS = 4
ROUNDS_A_SHOE = 10
MOST_MEGABYTES = 200
MOST_BYTES_A_CELL = 80  # on top of that, for a workbook, which is held whole
MOST_RATIO = 12.5  # ten, and a quarter more for noise
MANAGE = Path(__file__).parent.parent / "manage.py"


def hand(shoe: list[Card], *, stands_on: int) -> str:
    cards = [shoe.pop(), shoe.pop()]
    while count(cards)[0] < stands_on:
        cards.append(shoe.pop())
    return " ".join(cards)


def rows(how_many: int) -> Iterator[list[str | int]]:
    yield [*HEADER]
    start = datetime(2026, 1, 1, tzinfo=UTC)
    for seat in range(1, SEATS + 1):
        # The same deal again for each seat, so that nothing need be kept.
        shuffler, shoe = random.Random(1), []
        for number in range(how_many // SEATS):
            if number % ROUNDS_A_SHOE == 0:
                shoe = shuffler.sample(pack_of("standard") * 6, 312)
            dealer = hand(shoe, stands_on=17)
            natural = len(dealer) == 5 and count(map(Card, dealer.split()))[0] == 21
            hands = [hand(shoe, stands_on=0 if natural else 12) for _ in range(SEATS)]
            time = (start + timedelta(minutes=number)).isoformat()
            yield [
                number + 1,
                time,
                number // ROUNDS_A_SHOE,
                seat,
                f"P-{seat}",
                25,
                hands[seat - 1],
                dealer,
                99,
            ]


def write(path: Path, how_many: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows(how_many))
        return
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows(how_many)):
            sheet.write_row(number, 0, row)


def measure(path: Path, how_many: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the whole command. The peak is that of its largest process."""
    write(path, how_many)
    with path.with_suffix(".json").open("w+") as out:
        process = subprocess.Popen([sys.executable, MANAGE, "audit", path, "--json"], stdout=out)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        totals = json.loads(out.readline() + "]}")
        overpaid = sum('"overpaid"' in line for line in out)
    if (process.returncode, totals.get("rounds"), overpaid) != (1, how_many // SEATS, how_many):
        sys.exit(f"The audit of {how_many:,} rows went wrong: {totals}, {overpaid:,} overpaid.")
    seconds = usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"{how_many:>9,} rows  {seconds:6.1f} s of CPU  {megabytes:4.0f} MB at the peak")
    return seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=50_000, help="of the smaller sheet")
    parser.add_argument("--xlsx", action="store_true")
    options = parser.parse_args()
    small = options.rows // SEATS * SEATS
    with TemporaryDirectory() as folder:
        path = Path(folder, "hands.xlsx" if options.xlsx else "hands.csv")
        (short, _), (long, megabytes) = measure(path, small), measure(path, small * 10)
    print(f"Ten times the rows took {long / short:.1f} times as long.")
    cells_held = small * 10 * len(HEADER) if options.xlsx else 0
    most_megabytes = MOST_MEGABYTES + cells_held * MOST_BYTES_A_CELL / 1e6
    sys.exit(long / short > MOST_RATIO or megabytes > most_megabytes)


if __name__ == "__main__":
    main()
