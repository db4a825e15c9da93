"""What people wait for in a house with many rounds, against one with a tenth as many."""

import re
from collections.abc import Callable
from functools import partial
from statistics import median

import httpx

from benchmarks.figures import compare_times, say
from benchmarks.house import SHORT_DAY, House, scratch_house

TURNS = 30
# So few that each has a full page of rounds in the small house too.
PLAYERS = 500
RARE_PLAYER = "P-rare"
# A patron with this many of the players' cards is in about one round of thirteen.
PATRONS_CARDS = 10
SEARCHED_TABLES = 8
# With fewer, one of those tables would have no round in the small house.
FEWEST_ROUNDS = 20_000

# Gives its milliseconds, and how many rounds its answer shows.
Work = Callable[[], tuple[float, int]]


def ten_times_the_rounds(tables: int, rounds: int, seconds: int) -> None:
    """The two houses take turns, so that both meet the same drift."""
    rounds = max(rounds, FEWEST_ROUNDS)
    with scratch_house(tables, PLAYERS) as small, scratch_house(tables, PLAYERS) as large:
        ours, theirs = (
            _work_of(house, _fill(house, stored, rounds // 100), seconds)
            for house, stored in ((small, rounds // 10), (large, rounds))
        )
        sizes = "SELECT count(*), pg_database_size(current_database()) FROM tables_round"
        [(few, _)], [(many, size)] = small.ask_database(sizes), large.ask_database(sizes)
        say(f"{many:,} rounds from batches, against {few:,}", f"{size / many:,.0f} bytes a round")
        for name in ours:
            turns = [(first(), second()) for first, second in zip(ours[name], theirs[name], strict=True)]
            before, after = (median(time for time, _ in each) for each in zip(*turns, strict=True))
            if all(first[1] == second[1] for first, second in turns):
                compare_times(f"  {name}", before, after)
            else:
                say(f"  {name}", "not compared: the small house shows fewer rounds. Raise --rounds.")


def _fill(house: House, rounds: int, on_the_day: int) -> str:
    """Gives the gaming day that is as long in both houses. Each table in use has ten times the rounds too."""
    day = house.deal_a_day(SHORT_DAY, on_the_day)
    house.open(house.codes)
    for code in house.codes[:3]:
        bets = [{"seat": 1, "amount": "25", "player": RARE_PLAYER}]
        house.device.post(f"/tables/{code}/rounds", {"bets": bets, "cards": ["TS", "TD", "TH", "9C"]})
    house.deal(house.codes[:SEARCHED_TABLES], rounds - on_the_day)
    house.settle_down()
    return day


def _work_of(house: House, day: str, seconds: int) -> dict[str, list[Work]]:
    pages, api = _signed_in(house), house.auditor.http
    cards = [f"P-{PLAYERS - 1 - each}" for each in range(PATRONS_CARDS)]
    patron = house.pit.post("/patrons", {"name": "A Regular", "cards": cards})["id"]
    oldest = house.auditor.get(f"/rounds?order=oldest&limit={TURNS}")["results"]
    tables = [
        house.codes[:SEARCHED_TABLES][turn % len(house.codes[:SEARCHED_TABLES])] for turn in range(TURNS)
    ]
    by_player = [f"/rounds?player=P-{turn}" for turn in range(TURNS)]
    asked = {
        "a balance": (api, [f"/ledger/accounts/tray:{code}" for code in tables]),
        "a round's replay": (api, [f"/rounds/{each['id']}/replay" for each in oldest]),
        "a search page, by table": (pages, [f"/rounds?table={code}" for code in tables]),
        "a search page, by day": (pages, [f"/rounds?gaming_day={day}"] * TURNS),
        "a search page, by player": (pages, by_player),
        "a search page, by a player of three rounds": (pages, [f"/rounds?player={RARE_PLAYER}"] * TURNS),
        f"a search page, by a patron of {PATRONS_CARDS} cards": (pages, [f"/rounds?patron={patron}"] * TURNS),
        "the API's page, by player": (api, [f"{path}&limit=50" for path in by_player]),
        "the floor page": (pages, ["/floor"] * TURNS),
    }
    reads: dict[str, list[Work]] = {
        name: [partial(_read, client, path) for path in paths] for name, (client, paths) in asked.items()
    }

    def reconcile() -> tuple[float, int]:
        replayed, rate, _ = house.reconcile(day)
        return 1000 / rate, replayed

    return reads | {
        "reconciling a round": [reconcile] * 3,
        "recording a whole round": [lambda: (1000 / house.whole_rounds(1).rate, 1)] * max(seconds // 2, 1),
    }


def _signed_in(house: House) -> httpx.Client:
    pages = httpx.Client(base_url=house.stack.url, trust_env=False, timeout=60)
    token = re.findall(r'csrfmiddlewaretoken" value="(\w+)', pages.get("/sign-in").text)[0]
    pages.post("/sign-in", data={"name": "auditor", "password": house.password, "csrfmiddlewaretoken": token})
    return pages


def _read(client: httpx.Client, path: str) -> tuple[float, int]:
    answer = client.get(path).raise_for_status()
    shown = len(re.findall(r'href="/rounds/[-0-9a-f]{36}"|"recorded_at"', answer.text))
    if path.startswith("/rounds?") and not shown:
        raise SystemExit(f"{path} found no round.")
    return 1000 * answer.elapsed.total_seconds(), shown
