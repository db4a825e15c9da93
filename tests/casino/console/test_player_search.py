"""Pages of one player's rounds. The console has them in the order of play, and the API in that of recording."""

import pytest
from django.db import connection

from tests.notation import WIN
from tests.pages import signed_in

# By round number: the minute it was played, and the player and bet of each seat.
ROUNDS = {
    1: (50, [("A1", 10), ("a1", 50)]),
    2: (10, [("A2", 50), ("Bo", 10)]),
    3: (30, [("A1", 10), ("A2", 10)]),
    4: (30, [("Bo", 50), ("B o", 10)]),
    5: (30, [("A 2", 10), (None, 50)]),
    6: (20, [("B o", 50), (None, 10)]),
    7: (40, [("A1", 50), ("bo", 10)]),
}
TWO_SEATS = "TS TH TD TC 9S 9D stand:1 stand:2 settle"


def on_every_page(client, search):
    address, numbers = f"?{search}", []
    while address:
        page = client.get(f"/rounds{address}").context
        address = page["older"]
        numbers += [row.number for row in page["rows"]]
    return numbers


def test_every_page_has_the_next_of_a_players_rounds(casino, past, monkeypatch):
    monkeypatch.setattr("casino.console.site.listing.PAGE_SIZE", 2)
    ann = casino.pit.post("/patrons", {"name": "Ann", "cards": ["A1", "A2"]})["id"]
    other = casino.pit.post("/patrons", {"name": "Cy"})["id"]
    for minute, seats in ROUNDS.values():
        bets = [{"seat": at, "amount": str(bet), "player": who} for at, (who, bet) in enumerate(seats, 1)]
        past.play(TWO_SEATS, bets=bets, at=f"2026-01-05T21:{minute}:00Z")
    anns, client = [1, 2, 3, 5, 7], signed_in(casino.auditor)
    for search, wanted in {
        f"patron={ann}": anns,
        f"player=a2&patron={ann}&table=BJ01&gaming_day=2026-01-05": anns,
        f"player=A1&shift={past.shift['id']}": anns,
        "player=A1&min_bet=50&from_day=2026-01-01": [1, 2, 7],
        "player=A1&since=2026-01-05T21:30:00Z&until=2026-01-05T21:50:00Z": [3, 5, 7],
        "player=BO": [2, 4, 7],
        "player=A1&to_day=2026-01-04": [],
        "player=A1&status=void": [],
        f"patron={other}": [],
        f"player=A1&patron={other}": [],
        f"player=Bo&patron={ann}": [],
    }.items():
        as_played = sorted(wanted, key=lambda number: ROUNDS[number][0])
        for order, step in (("oldest", 1), ("newest", -1)):
            listed = casino.pit.all(f"/rounds?{search}&order={order}&limit=2")
            assert [each["number"] for each in listed] == wanted[::step], search
            assert on_every_page(client, f"{search}&order={order}") == as_played[::step], search


@pytest.mark.parametrize("search", ["player=A&cursor=x", "player=A&to_day=9999-12-31"])
def test_a_wrong_search_for_a_player_is_refused(casino, search):
    assert casino.pit.call("GET", f"/rounds?{search}").status_code == 400
    assert "Mend the search" in signed_in(casino.auditor).get(f"/rounds?{search}").text


def test_a_page_reads_few_of_a_regulars_results(casino, table):
    first = table.play(WIN, bets=[{"seat": 1, "amount": "10", "player": "Ann"}])
    client, copies = signed_in(casino.auditor), 3000
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO tables_round SELECT copy.* FROM tables_round round, generate_series(1, %s) earlier,
            jsonb_populate_record(round, jsonb_build_object(
                'id', lpad(earlier::text, 32, '0'), 'number', -earlier, 'at', at - earlier * interval '1 s'
            )) copy""",
            [copies],
        )
        cursor.execute(
            """INSERT INTO tables_seatresult (round_id, at, seat, player, bet, wagered, due)
            SELECT id, at, 1, 'Ann', 1000, 1000, 1000 FROM tables_round WHERE number < 0"""
        )

        def results_read():
            cursor.execute(
                "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'tables_seatresult'"
            )
            return cursor.fetchone()[0]

        for search in (
            "player=ann",
            "player=ann&order=oldest&min_bet=10",
            f"player=ann&cursor={first['id']}",
        ):
            before = results_read()
            assert len(client.get(f"/rounds?{search}").context["rows"]) == 50
            assert len(casino.pit.get(f"/rounds?{search}")["results"]) == 100
            assert 150 <= results_read() - before < copies / 10, search
