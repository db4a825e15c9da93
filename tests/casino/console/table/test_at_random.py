"""Random rounds in Chromium: the record is what was entered, or the page says exactly what was not.

PITBOOK_TABLE_SEEDS=40 tries more of them.
"""

import os
from random import Random

import pytest

from tables.blackjack.rules import PRESETS
from tests.casino.console.table.supervisor import Supervisor

ROUNDS = 3
GAMES = ("shoe", "single_deck", "european")
WEATHER = (["ok"], ["slow"], ["lost"], ["answer lost"], ["ok"] * 12 + ["lost", "answer lost"])


def on_record(seats):
    return [
        (seat["seat"], seat["bet"], seat["hands"], seat.get("insurance"), seat["due"], seat["paid"])
        for seat in seats
    ]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(int(os.environ.get("PITBOOK_TABLE_SEEDS", len(GAMES)))))
def test_the_record_is_what_was_entered(tablet, seed):
    rng, game = Random(seed), GAMES[seed % len(GAMES)]
    at = tablet(preset=game)
    colleague = tablet(beside=at)
    supervisor, deals = Supervisor(rng, at, PRESETS[game], suits=seed % 2 == 0), []

    def change_the_weather():
        # Its own dice, since how many requests are made depends on the machine.
        fates, dice = rng.choice(WEATHER), Random(seed)
        at.network.becomes(lambda: dice.choice(fates))

    # A Deal that waits on a second tablet, while the table goes on without it.
    colleague.network.becomes("lost")
    colleague.type("b15\n")
    for _ in range(ROUNDS):
        change_the_weather()
        deals.append(supervisor.place_bets())
        cut = rng.randrange(len(deals[-1].moves))
        supervisor.enter(deals[-1].moves[:cut])
        change_the_weather()
        supervisor.enter(deals[-1].moves[cut:])
    at.rounds()
    colleague.rounds()
    colleague.says("refusal", "Deal 15 was not recorded. Somebody else")
    colleague.type("\x1b" if supervisor.suits else "\x1bw")

    # The first tablet loses its connection in a round, which the colleague then logs to its end.
    deals.append(supervisor.place_bets())
    supervisor.enter(deals[-1].moves[:2])
    at.rounds()
    at.network.becomes("lost")
    first, *rest = deals[-1].moves[2:]
    colleague.page.reload()
    for each in (at, colleague):
        each.type("".join(move.keys for move in (first, *rest)))
    colleague.rounds()
    recorded = at.rounds()[::-1]
    at.says("refusal", f"{first.says} was not recorded. Somebody else")
    assert at.listed("held") == [move.says for move in rest]

    assert [on_record(each["seats"]) for each in recorded] == [on_record(deal.seats()) for deal in deals]
    assert [each["dealer"]["cards"] for each in recorded] == [deal.play.view().dealer.cards for deal in deals]
    assert {each["status"] for each in recorded} == {"settled"}
