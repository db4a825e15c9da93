"""Seeded rounds from the simulator, through the API."""

from random import Random

import pytest

from tables.blackjack.events import Banker, Bet, Rider
from tables.blackjack.rules import PRESETS, resolve
from tables.blackjack.simulator import Dealer
from tables.values import codec
from tables.values.money import Cents, Stake, Sum
from tests.notation import events


def any_bet(rng, seat):
    own, back, tip, coupon = (Stake(rng.randint(500, 9000)) for _ in range(4))
    riders = rng.sample([Rider("back", back, "P-2"), Rider("tip", tip)], rng.choice([0, 0, 1, 2]))
    return Bet(seat, own, coupon=rng.choice([None, None, coupon]), riders=tuple(riders) or None)


def wagers_of(round_):
    """Each seat and rider, by its key in a `paid` map."""
    wagers = {str(seat["seat"]): seat for seat in round_["seats"]}
    riders = (rider for seat in round_["seats"] for rider in seat.get("riders", ()))
    return wagers | {f"{rider['seat']}/{rider['rider']}": rider for rider in riders}


def simulated(preset, seed, count):
    rng, rules = Random(seed), resolve(preset, {})
    dealer = Dealer(rules, rng, error_rate=0.3, misdeal_rate=0.3, insure_rate=0.3, follow_rate=0.5)
    for _ in range(count):
        dealer.shuffle()
        bets = [any_bet(rng, seat) for seat in sorted(rng.sample(range(1, 7), rng.randint(1, 4)))]
        banker = (
            Banker("P-9", 7, Stake(rng.randint(1000, 20000)), Sum(100)) if rules.bank == "player" else None
        )
        form = {"bets": bets, "banker": banker, "events": dealer.deal_round(bets, banker)}
        yield codec.decode(codec.encode(form), dict)


def result_of(round_):
    found = sorted(
        (each["code"], each["seat"] or 0, each["amount"] or "", each["detail"]) for each in round_["findings"]
    )
    return [round_[name] for name in ("status", "position", "dealer", "seats", "banker")], found


@pytest.mark.parametrize("preset", PRESETS)
def test_a_round_sent_whole_equals_the_same_round_sent_an_event_at_a_time(casino, preset):
    whole, piecemeal = casino.table("WHOLE", preset), casino.table("PIECES", preset)
    casino.pit.checked = False
    for form in simulated(preset, 1, 8):
        casino.pit.post(f"{piecemeal.path}/rounds", form | {"events": []})
        for event in form["events"]:
            last = casino.pit.post(f"{piecemeal.path}/events", {"events": [event]})
        assert result_of(last) == result_of(casino.pit.post(f"{whole.path}/rounds", form))
    assert casino.balance("tray:WHOLE") == casino.balance("tray:PIECES")


@pytest.mark.long
@pytest.mark.parametrize("preset", PRESETS)
def test_the_books_balance_after_any_mix_of_rounds_voids_and_corrections(casino, preset):
    table, rng, closed = casino.table(preset=preset), Random(2), []
    casino.pit.checked = False
    for number, form in enumerate(simulated(preset, 3, 40)):
        if number == 20:
            table.close(9990), table.open()
        old = closed.pop(rng.randrange(len(closed))) if closed and rng.random() < 0.2 else None
        closed.append(casino.pit.post(f"{table.path}/rounds", form | {"replaces": old and old["id"]}))
        target = rng.choice(closed)
        key, amount = rng.choice(list(wagers_of(target))), rng.randint(-99, 99)
        script = rng.choice(["void", f"payout:{key}={amount}", f"ruling:{key}={amount}"])
        answer = casino.pit.call("POST", f"/rounds/{target['id']}/events", {"events": events(script)})
        assert answer.status_code in (200, 409)

    wagers = [each for round_ in casino.pit.all("/rounds") for each in wagers_of(round_).values()]
    to_players = sum(
        Cents.parse(each["paid"] or each["due"]) - Cents.parse(each.get("fee", 0)) for each in wagers
    )
    assert Cents.parse(casino.balance("players:BJ01")) == to_players
    assert casino.auditor.get("/ledger/trial-balance")["balanced"]
    assert table.reconcile()["discrepancies"] == []
