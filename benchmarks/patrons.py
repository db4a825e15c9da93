"""Look-ups and buy-ins with many patrons on file, against a tenth as many: `python -m benchmarks.patrons`."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks.figures import compare_times, say
from benchmarks.house import House, scratch_house

TABLES = 8
TURNS = 300
SYLLABLES = [first + second for first in "bdgklmnprstvz" for second in "aeiou"]
# Both houses have these patrons, so both are asked the same.
IN_BOTH = 2000


def name_of(number: int) -> str:
    """A few given and family names are very common and most are rare, as among real people."""
    rng = Random(number)
    names = (Random(f"{part} {int(many ** rng.random())}") for part, many in enumerate((2000, 50_000)))
    return " ".join("".join(each.choices(SYLLABLES, k=3)).title() for each in names)


def cards_of(number: int) -> list[str]:
    """Spread over all nine-digit numbers. Every third patron has two."""
    return [f"{(2 * number + second) * 7_919_993 % 10**9:09}" for second in range(1 + (number % 3 == 0))]


def fill(house: House, patrons: int) -> None:
    filling = f"from benchmarks.many_patrons import add; add({patrons})"
    if house.stack.spawn("shell", "--no-imports", "--command", filling).wait():
        raise SystemExit("The patrons could not be added.")
    house.open(house.codes)
    for number in range(IN_BOTH):
        buy_in(house, number, "2000")
    house.settle_down()


def buy_in(house: House, number: int, amount: str = "9000") -> list[object]:
    form = {"amount": amount, "player": cards_of(number)[-1]}
    warnings: list[object] = house.pit.post(f"/tables/{house.codes[number % TABLES]}/buy-ins", form)[
        "warnings"
    ]
    return warnings


def look_up(typed: Callable[[int], str], limit: int, house: House, number: int) -> list[object]:
    found: list[object] = house.pit.get(f"/patrons?limit={limit}&q={typed(number)}")["results"]
    return found


# Each asks for no more matches than the small house has, so that the answers are as long in both.
WORK: dict[str, Callable[[House, int], list[object]]] = {
    "a look-up by card": partial(look_up, lambda number: cards_of(number)[0], 8),
    "by a card's first two digits": partial(look_up, lambda number: cards_of(number)[0][:2], 8),
    "by a name's first two letters": partial(look_up, lambda number: name_of(number)[:2], 8),
    "by a whole name": partial(look_up, name_of, 1),
    "by the starts of both names": partial(
        look_up, lambda number: " ".join(each[:3] for each in name_of(number).split()), 1
    ),
    "a buy-in with its warnings": buy_in,
}


def milliseconds(work: Callable[[House, int], list[object]], house: House, number: int) -> float:
    start = time.perf_counter()
    if not work(house, number):
        raise SystemExit("An answer that should hold a patron or a warning is empty.")
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patrons", type=int, default=200_000, help="in the large house")
    patrons = max(parser.parse_args().patrons, 10 * IN_BOTH)
    with scratch_house(TABLES) as small, scratch_house(TABLES) as large:
        fill(small, patrons // 10)
        fill(large, patrons)
        say(f"{patrons:,} patrons against {patrons // 10:,}", "")
        for name, work in WORK.items():
            turns = [
                [milliseconds(work, house, number) for house in (small, large)] for number in range(TURNS)
            ]
            before, after = map(median, zip(*turns, strict=True))
            compare_times(f"  {name}", before, after)
        times = []
        for house in (small, large):
            start = time.perf_counter()
            _, _, megabytes = house.reconcile(house.pit.get("/house")["gaming_day"])
            times.append(time.perf_counter() - start)
        say(
            "  reconciling the day they were added",
            f"{times[1]:.0f} s against {times[0]:.0f}, in {megabytes:.0f} MB",
        )


if __name__ == "__main__":
    main()
