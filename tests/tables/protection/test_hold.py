import pytest

from benchmarks.hold import deal_pool, rates
from tables.protection.hold import Played, against_history, against_theory


@pytest.fixture(scope="module")
def pool():
    return deal_pool(2500, seed=1)


def shift(*, win, variance, whole=True):
    return Played.of_shift(
        drop=1000, win=win, due=win, expected=100, rounds=200, variance=variance, whole=whole
    )


def test_about_one_honest_month_in_twenty_is_not_explained(pool):
    honest = rates(pool, 500, 1500)
    assert 3 < honest.history < 7
    assert 1 < honest.theory < 4


def test_poor_players_get_no_table_accused_and_a_planted_loss_is_caught(pool):
    assert rates(pool, 3000, 300, mistakes=0.02).either < 8
    assert rates(pool, 3000, 100, mistakes=0.02, loss=0.07).history > 90


def test_a_win_far_above_the_theoretical_may_be_the_players_mistakes():
    chances = [against_theory(shift(win=win, variance=10**2), 3).chance for win in (80, 81, 119, 120)]
    assert chances == ["does_not_explain", "explains", "explains", "above_best_play"]


def test_fees_owe_nothing_to_chance():
    fees = shift(win=100, variance=0)
    assert against_history(fees, shift(win=300, variance=0), 3).why == "player_banked"
    assert against_theory(fees, 3).chance == "explains"
    assert against_theory(shift(win=101, variance=0), 3).chance == "does_not_explain"


def test_shifts_that_went_unrecorded_widen_the_margin_and_idle_ones_do_not():
    month = Played.of_shift(drop=0, win=0, due=0, expected=0, rounds=0, variance=0, whole=False)
    for whole in (True, True, True, True, False):
        month.add(shift(win=100, variance=20, whole=whole))
    assert against_theory(month, 3).margin == pytest.approx(1.96 * 10)
