"""Entering a round again gives what counting the whole shoe would, at a cost that does not grow with the shoe."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tables.blackjack.pack import count_burns, count_round
from tables.models import Round, Shoe
from tables.rounds import recounting
from tables.rounds.history import History
from tables.rounds.reading import histories
from tables.rounds.recorder import current_findings
from tables.shoes import burns_of
from tests.notation import LOSS, WIN, codes, events, round_of


def enter(table, *forms):
    return table.casino.pit.post(f"{table.path}/rounds/batch", {"rounds": list(forms)})["results"]


def assert_counted_as_the_whole_shoe(table):
    shoe = Shoe.objects.get(id=table.shoe["id"])
    rules, rounds, seen = shoe.ruleset.rules, shoe.rounds.prefetch_related("findings").in_bulk(), {}
    told = dict(histories(rounds))
    firsts = [(told[id_].records[0].number, each) for id_, each in rounds.items() if not each.replaces]
    for _, each in sorted([*firsts, *burns_of(shoe)], key=lambda pair: pair[0]):
        if isinstance(each, list):
            seen, _ = count_burns(rules, seen, each)
            continue
        while each.replaced_by:
            each = rounds[each.replaced_by]
        after, found = count_round(rules, seen, told[each.id].replay(rules))
        seen = seen if each.status == Round.Status.IN_PLAY else after
        assert set(current_findings(each, "impossible_card")) == set(found), each.number
    assert shoe.seen == seen


@pytest.mark.parametrize("seed", range(6))
def test_the_findings_and_the_count_are_those_of_the_whole_shoe(casino, monkeypatch, seed, long_run):
    """One deck and few kinds of card, so that the shoe soon runs out of some."""
    monkeypatch.setattr(recounting, "REPLAYED_WHOLE", 2)
    monkeypatch.setattr(recounting, "READ_AT_ONCE", 2)
    casino.pit.checked, rng = False, Random(seed)
    table = casino.table(rules={"decks": 1, "continuous_shuffle": seed == 5})
    common, rare = ["8S", "8H", "9S", "KD"], ["8", "8D", "8C", "9", "9H", "K", "T", "QS", "2C"]
    shuffles = (0, 0.04, 0.15)[seed % 3]

    def card():
        return rng.choice(common if rng.random() < 0.85 else rare)

    def cards():
        words = [card() for _ in range(rng.randrange(1, 4))]
        for word, chance in (("shuffle", shuffles), ("shuffle undo", 0.05), (f"{card()} undo", 0.1)):
            if rng.random() < chance:
                words.insert(rng.randrange(len(words) + 1), word)
        return " ".join(words)

    ids = []
    for _ in range(4):
        casino.pit.post(f"{table.path}/events", {"events": events(f"burn:{rng.choice(common)}")})
        ids += [each["id"] for each in enter(table, *(round_of(f"{cards()} void", 10, 10) for _ in range(9)))]
    if seed % 2:
        table.play(cards(), 10, 10)
    for _ in range(25 if long_run else 4):
        places = rng.sample(range(len(ids)), rng.choice((1, 3)))
        again = enter(table, *(round_of(f"{cards()} void", 10, 10, replaces=ids[each]) for each in places))
        for place, each in zip(places, again, strict=True):
            ids[place] = each["id"]
        assert_counted_as_the_whole_shoe(table)


def test_the_round_in_play_is_not_passed_over(casino, monkeypatch):
    monkeypatch.setattr(recounting, "REPLAYED_WHOLE", 0)
    table = casino.table(rules={"decks": 1})
    first, live = table.play(WIN), table.play("7D")
    table.play(LOSS, replaces=first["id"])
    assert codes(casino.pit.get(f"/rounds/{live['id']}")) == ["impossible_card"]


@pytest.fixture
def replays(monkeypatch):
    replayed, replay = [], History.replay
    monkeypatch.setattr(History, "replay", lambda *given: replayed.append(1) or replay(*given))
    return replayed


@pytest.mark.parametrize(
    ("rules", "every_tenth"),
    [({"continuous_shuffle": True}, WIN), ({"decks": 1}, WIN), ({"decks": 1}, f"shuffle {WIN}")],
    ids=["continuous shuffler", "never closed", "shuffled within rounds"],
)
def test_the_work_does_not_grow_with_the_shoe(casino, replays, monkeypatch, rules, every_tenth):
    monkeypatch.setattr(recounting, "REPLAYED_WHOLE", 12)
    monkeypatch.setattr(recounting, "READ_AT_ONCE", 4)
    casino.pit.checked, work = False, []
    for code, tens in (("SHORT", 6), ("LONG", 18)):
        table = casino.table(code, rules=rules)
        dealt = enter(table, *map(round_of, [every_tenth, *[WIN] * 9] * tens))
        replays.clear()
        with CaptureQueriesContext(connection) as statements:
            for place in (1, tens * 5 + 1, -1):
                table.play(LOSS, replaces=dealt[place]["id"])
        work.append((len(replays), len(statements)))
        assert_counted_as_the_whole_shoe(table)
    assert work[0] == work[1]


def test_a_batch_replays_each_round_of_the_shoe_once(casino, table, replays):
    casino.pit.checked = False
    dealt = enter(table, *[round_of(WIN)] * 30)
    replays.clear()
    enter(table, *(round_of(WIN, replaces=each["id"]) for each in dealt[:10]))
    assert len(replays) <= 30 + 3 * 10  # each re-entry also loads the old round, the new, and any it changes
