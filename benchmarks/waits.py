"""What one long job costs others, each against the same work with no long job: `python -m benchmarks.waits`."""

import argparse
import time
from datetime import date, timedelta
from statistics import median
from typing import Any

from benchmarks.figures import say
from benchmarks.house import BATCH, LONG_DAY, SHORT_DAY, House, scratch_house
from tables.values import codec

LONG_REPORTS = 20
EMPTY_DAY = "2019-01-01"


def ask(house: House, **form: str) -> str:
    return f"/reports/{house.auditor.post('/reports', form)['id']}"


def seconds_for(house: House, *forms: dict[str, str]) -> float:
    start = time.perf_counter()
    for path in [ask(house, **form) for form in forms]:
        while not (report := house.auditor.get(path))["finished_at"]:
            time.sleep(0.05)
        if report["status"] != "done":
            raise SystemExit(report["error"])
    return time.perf_counter() - start


def against(work: str, seconds: float, name: str, baseline: float) -> None:
    say(work, f"{seconds:.2f} s", f"{seconds / baseline:.1f} x {name}, {baseline:.2f} s")


def reports(house: House, rounds: int) -> None:
    short_day = house.deal_a_day(SHORT_DAY, 2 * BATCH)
    long_day = house.deal_a_day(LONG_DAY, rounds)
    house.settle_down()
    long = {"kind": "reconciliation", "gaming_day": long_day}
    one = seconds_for(house, long)
    against(
        f"{LONG_REPORTS} identical reconciliations", seconds_for(house, *[long] * LONG_REPORTS), "one", one
    )

    short = {
        "an empty cash log": {"kind": "cash_log", "gaming_day": EMPTY_DAY},
        "a short day": {"kind": "reconciliation", "gaming_day": short_day},
    }
    alone = {name: median(seconds_for(house, form) for _ in range(5)) for name, form in short.items()}
    first_days = (date.fromisoformat(long_day) - timedelta(365 - each) for each in range(LONG_REPORTS))
    years = [ask(house, kind="reconciliation", from_day=str(day), to_day=long_day) for day in first_days]
    for name, form in short.items():
        behind = median(seconds_for(house, form) for _ in range(5))
        against(f"{name}, behind {LONG_REPORTS} years", behind, "alone", alone[name])
    for path in years:
        house.auditor.http.post(f"{path}/cancel")


def re_entry(house: House, code: str, name: str, rounds: int) -> None:
    house.open([code])
    ids: list[str] = []
    times = []
    for size in (rounds // 10, rounds):
        while len(ids) < size:
            batch = house.batches[len(ids) // BATCH % len(house.batches)]
            ids += [each["id"] for each in post(house, f"/tables/{code}/rounds/batch", batch)["results"]]
        each_time = []
        for place in range(0, len(ids), len(ids) // 9):
            form = codec.encode(house.rounds[place % len(house.rounds) - 1] | {"replaces": ids[place]})
            start = time.perf_counter()
            ids[place] = post(house, f"/tables/{code}/rounds", form)["id"]
            each_time.append(time.perf_counter() - start)
        times.append(median(each_time))
    against(f"a re-entry at {rounds:,}, {name}", times[1], f"at {rounds // 10:,}", times[0])


def post(house: House, path: str, body: bytes) -> Any:
    return house.pit.post(path, content=body, headers={"Content-Type": "application/json"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8000, help="in the long day, and in each long shoe")
    rounds = parser.parse_args().rounds
    with scratch_house(2) as house:
        reports(house, rounds)
        re_entry(house, house.codes[0], "continuous shuffler", rounds)
        house.admin.post("/rulesets", {"code": "bench", "rules": {"continuous_shuffle": False}})
        re_entry(house, house.codes[1], "unclosed shoe", rounds)


if __name__ == "__main__":
    main()
