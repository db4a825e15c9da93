"""How long the three imports take, and hold the house's lock: `python -m benchmarks.moving_in`."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

from benchmarks.patrons import cards_of, name_of
from tests.remote import Remote, staff_of
from tests.stack import Stack


def patron(number: int) -> str:
    """Every tenth has a credit limit, and every fiftieth is barred."""
    status, limit = "barred" * (number % 50 == 0), "5000" * (number % 10 == 0)
    return f"{name_of(number)},{';'.join(cards_of(number))},yes,{status},{limit}"


SHEETS: dict[str, tuple[str, Callable[[int], str], tuple[int, int]]] = {
    "tables": ("code,ruleset,min_bet,max_bet", "BJ{},strip,25,5000".format, (80, 1000)),
    "staff": ("name,role,badge", "dealer-{0},dealer,{0:05}".format, (400, 2000)),
    "patrons": ("name,cards,id_on_file,status,credit_limit", patron, (1000, 5000)),
}


def timed(stack: Stack, client: Remote, path: str, sheet: str) -> tuple[float, float]:
    """The seconds until the answer, and the longest wait of one who keeps asking for the house's lock."""
    with stack.connect() as database, ThreadPoolExecutor(1) as pool:
        began, longest = time.perf_counter(), 0.0
        answer = pool.submit(client.post, path, content=sheet)
        while not answer.done():
            time.sleep(0.01)
            asked = time.perf_counter()
            database.execute("SELECT FROM tables_house FOR UPDATE")
            longest = max(longest, time.perf_counter() - asked)
        answer.result()
        return time.perf_counter() - began, longest


def main() -> None:
    with TemporaryDirectory(prefix="pitbook-moving-in-") as home, Stack(home).start() as stack:
        admin, cage = staff_of(stack, "moving", "cage")
        admin.post("/rulesets", {"code": "strip"})
        print("| sheet | dry run | import | lock held | the same again |")
        for kind, (header, row, sizes) in SHEETS.items():
            client, first = cage if kind == "patrons" else admin, 1
            for size in sizes:
                sheet = "\n".join([header, *map(row, range(first, first + size))])
                first += size
                dry, _ = timed(stack, client, f"/imports/{kind}?dry_run=true", sheet)
                took, held = timed(stack, client, f"/imports/{kind}", sheet)
                again, _ = timed(stack, client, f"/imports/{kind}", sheet)
                seconds = (dry, took, held, again)
                print(
                    f"| {size:,} {kind} |", " | ".join(f"{each:.2f} s" for each in seconds), "|", flush=True
                )


if __name__ == "__main__":
    main()
