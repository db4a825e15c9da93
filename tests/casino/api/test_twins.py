"""Nothing tells apart two rounds that differ in a secret card, unless the rules show it or a finding says so."""

from random import Random

import pytest

from tests.casino.api.twins import SECRET, Deal, Leak, Twins, random_deal, send_at_random
from tests.notation import events

HOLE = Deal(f"KS 9C 6H {SECRET}")
FACE_DOWN = Deal(f"KS 9C {SECRET} 8C", "single_deck")
READ_HOLE = Deal(f"KS 9C 6H {SECRET}", reader=True)
WAITING = Deal(f"KS 9C 6H 8C {SECRET}", reader=True)
ACES = [{"type": "card", "card": "AS", "to": 1}] * 20
UNDO, BURN = events("undo"), [{"type": "burn"}]


def correct(position, event, reason="misread"):
    return [{"type": "correct", "position": position, "event": event[0], "reason": reason}]


# Each guard, as the name to patch and what takes its place when it is switched off.
EXPOSURES = "tables.blackjack.exposures.Exposures.went_back", lambda *args, **kwargs: None
DRAW_EXPOSURES = "tables.blackjack.play.Play.exposed_draws", lambda *args: []
STAND_INS = "tables.rounds.refusing._by_stand_ins", lambda refusal, *args: refusal
TELLING = "casino.audit.refusals.record_telling", lambda *args, **kwargs: None
WITHHOLDING = "tables.reconciling.replay.withheld_draws", lambda *args: set()
REASONS = "casino.audit.reports.kinds.exceptions.play._as_shown", lambda record, round_: record.data.events
BURNED_DRAWS = "tables.blackjack.play.Play._burns_a_draw", lambda *args: False

PROBES = {
    "the hole card slides face up": (HOLE, [correct(0, BURN), UNDO], EXPOSURES),
    "a face-down card slides face up": (FACE_DOWN, [correct(0, BURN), UNDO], EXPOSURES),
    "a face-down hand is turned up and back": (FACE_DOWN, [events("double:1"), UNDO], EXPOSURES),
    "a correction and many aces": (HOLE, [correct(0, BURN) + events("5C") + ACES], STAND_INS),
    "many aces to a face-down hand": (FACE_DOWN, [ACES], STAND_INS),
    "many hits while a draw waits": (WAITING, [events("hit:1") * 20], STAND_INS),
    "two hits, refused if the first busts": (WAITING, [events("hit:1 hit:1")], TELLING),
    "a reason that names the card": (HOLE, [correct(3, events("7C"), f"not {SECRET} at all")], REASONS),
    "undo, then void": (READ_HOLE, [UNDO, events("void")], WITHHOLDING),
    "the hole card's draw is dealt again face up": (READ_HOLE, [UNDO, correct(0, BURN)], DRAW_EXPOSURES),
    "a waiting card is looked at": (WAITING, [events("hit:1"), UNDO * 2], DRAW_EXPOSURES),
    "a waiting card is burned and put back": (WAITING, [BURN, UNDO], BURNED_DRAWS),
}


@pytest.fixture
def twins(casino, settings, tmp_path):
    return Twins(casino, settings, tmp_path)


@pytest.mark.long
@pytest.mark.parametrize(("deal", "requests", "guard"), PROBES.values(), ids=PROBES)
def test_a_probe_learns_nothing_unseen_and_would_without_its_guard(twins, monkeypatch, deal, requests, guard):
    def play(twin):
        for sent in requests:
            twin.send("device", "{table}/events", {"events": sent})
        if guard is REASONS:
            twin.read_exceptions()

    twins.check(deal, ["2D", "9D"], play)
    monkeypatch.setattr(*guard)
    with pytest.raises(Leak):
        twins.check(deal, ["2D", "9D"], play)


@pytest.mark.long
def test_no_route_page_or_report_tells_a_struck_draw_that_waits(twins):
    def play(twin):
        for sent in (
            correct(3, events("7C"), f"not {SECRET} at all"),
            UNDO * 2,
            events("hit:7"),
            events("void"),
        ):
            twin.send("device", "{table}/events", {"events": sent})
        twin.read_everything()

    twins.check(READ_HOLE, ["2D", "9D"], play)
    assert twins.compared == 6


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(20, 30), marks=pytest.mark.long)], ids=str)
def test_random_requests_tell_nothing(twins, seeds):
    for seed in seeds:
        rng = Random(seed)

        def play(twin, seed=seed):
            send_at_random(seed, twin, 8)
            if seed % 10 == 9:
                twin.read_everything()
            else:
                twin.read_exceptions()
            twin.send("pit", "{table}/events", {"events": events("void")})

        twins.check(random_deal(rng), [rng.choice(["AD", "2D", "5D"]), rng.choice(["6D", "9D", "KD"])], play)
    assert twins.compared > 3 * len(seeds)
