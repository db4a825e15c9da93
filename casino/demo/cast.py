"""The demo's tables, staff and players."""

from typing import NamedTuple

from tables.actors import Role


class Hours(NamedTuple):
    """From the gaming day's start."""

    opens: float
    rolls: float
    closes: float
    counted: float = 20


LONG_DAY = Hours(13, 14, 15.5)
# For a table with no lead to gather evidence for, so that the demo starts sooner.
SHORT_DAY = Hours(14, 14.5, 15.25)


class DemoTable(NamedTuple):
    code: str
    ruleset: str
    min_bet: int
    max_bet: int
    live: bool = False
    # What there is to discover at it: a lead's code.
    planted: str | None = None
    logs_cards: bool = True
    # With it, nobody keys: decisions are inferred, and a pause of so many seconds ends a round.
    round_pause: float | None = None
    # Back bets, tips, coupons and misdeals. They change what a seed deals, which can lose a planted lead,
    # so tables with one have none.
    lively: bool = False
    side_limits: tuple[int, int] | None = None
    hours: Hours = LONG_DAY


RULESETS: dict[str, tuple[str, dict[str, object]]] = {
    "strip": ("shoe", {"surrender": "late", "side_bets": {"perfect_pairs": {}, "21+3": {}}}),
    "high-limit": ("shoe", {"decks": 4, "surrender": "late"}),
    "pitch": ("single_deck", {"natural_pays": "6:5", "side_bets": {"royal_match": {}}}),
    "european": ("european", {"charlie": 6, "side_bets": {"lucky_ladies": {}}}),
    "exposure": ("double_exposure", {}),
    "spanish": ("spanish_21", {"side_bets": {"match_the_dealer": {}}}),
    "card-room": ("player_banker", {"bank_rounds": 2}),
    "free-bet": ("free_bet", {"side_bets": {"buster": {}}}),
}

TABLES = (
    DemoTable("BJ01", "strip", 10, 2000, live=True, planted="false_shuffle"),
    DemoTable("BJ02", "high-limit", 25, 5000, planted="card_counting"),
    DemoTable("SD03", "pitch", 10, 500, planted="hole_card_play"),
    DemoTable("EU04", "european", 15, 1000, planted="one_way_mispays"),
    DemoTable("DE05", "exposure", 10, 1000, planted="short_shoe"),
    DemoTable("SP06", "spanish", 10, 1000, live=True, planted="factory_order"),
    DemoTable("PB07", "card-room", 10, 500, lively=True, hours=SHORT_DAY),
    DemoTable("BJ08", "strip", 15, 1000, logs_cards=False),
    DemoTable("BJ09", "high-limit", 50, 5000, logs_cards=False),
    DemoTable("FB10", "free-bet", 10, 1000, live=True, lively=True, side_limits=(5, 25), hours=SHORT_DAY),
    DemoTable("BJ11", "strip", 10, 1000, live=True, round_pause=4, hours=Hours(14, 14.4, 14.8)),
)

# An account's name and its role.
STAFF = {
    "admin": Role.ADMIN,
    "pit": Role.PIT,
    "auditor": Role.AUDITOR,
    "dealer": Role.DEALER,
    "cage": Role.CAGE,
    "cage-2": Role.CAGE,
    "security": Role.SECURITY,
    "count-1": Role.COUNT,
    "count-2": Role.COUNT,
    "shoe-reader": Role.DEVICE,
}

DEALERS = tuple(f"D-{number}" for number in range(101, 113))
PLAYERS = tuple(f"P-{number}" for number in range(1001, 1061))
# A planted player always sits here.
SUSPECT_SEAT = 1
SUSPECTS = {"card_counting": "P-2001", "hole_card_play": "P-2002", "one_way_mispays": "P-2003"}
# Those who play at each table that logs no cards.
REGULARS = {
    "BJ08": tuple(f"P-{number}" for number in range(3001, 3013)),
    "BJ09": tuple(f"P-{number}" for number in range(3013, 3023)),
}
BARRED = "P-4001"
BARRED_SITS_AT = "BJ09"
# Each patron's cards.
CARDS = (
    *zip(PLAYERS[:20:2], PLAYERS[1:20:2], strict=True),
    *((card,) for card in (*PLAYERS[20:57], *SUSPECTS.values(), *REGULARS["BJ08"], *REGULARS["BJ09"])),
)
