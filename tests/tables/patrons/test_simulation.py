from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from casino.audit.protection.following import follow_journals
from tests.tables.patrons.modelled_floor import LOG_FROM, ModelledFloor


def cash_log(casino, day):
    listed = casino.report("cash_log", gaming_day=day)["result"]["patrons"]
    return {
        each["patron"] or each["player"].lower(): (float(each["cash_in"]), float(each["cash_out"]))
        for each in listed
    }


def modelled_cash_log(floor, day):
    cash = floor.cash_on(day)
    return {who: (cash[who, "in"], cash[who, "out"]) for (who, _), total in cash.items() if total >= LOG_FROM}


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_each_patrons_cash_debt_and_theoretical_loss_agree_with_a_simple_model(casino, seed):
    floor, as_signed = ModelledFloor(casino, Random(seed)), {}
    days = [timezone.now().date() - timedelta(days=back) for back in (5, 4, 3)]
    for day in days:
        floor.play_a_day(day, steps=75)
        assert cash_log(casino, str(day)) == modelled_cash_log(floor, str(day))
        if day != days[-1]:
            floor.sign_off()
            as_signed[str(day)] = modelled_cash_log(floor, str(day))
    floor.find_everybody_out()
    follow_journals(60)
    assert all(
        floor.done[what] for what in ("merged", "moved", "carried over", "mended", "rated and recorded")
    )

    for day in map(str, days):
        assert cash_log(casino, day) == as_signed.get(day, modelled_cash_log(floor, day))
    owed = {each["id"]: float(each["credit"]["owed"]) for each in casino.cage.all("/patrons")}
    assert owed == {patron: floor.debts()[patron] for patron in floor.owners.values()}
    losses = {
        each["patron"] or each["player"].lower(): float(each["theoretical_loss"])
        for each in casino.pit.all("/ratings")
    }
    assert losses == pytest.approx(floor.theoretical_losses(), abs=0.1)

    result = casino.report(from_day=str(days[0]), to_day=str(timezone.now().date()))["result"]
    assert result["discrepancies"] == []
