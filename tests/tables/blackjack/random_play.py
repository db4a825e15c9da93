"""Random rule sets, and random events that mostly make sense."""

from msgspec.structs import replace

from tables.blackjack.cards import CARDS, UNSEEN, pack_of
from tables.blackjack.events import (
    Banker,
    Bet,
    Burn,
    Correct,
    Deal,
    Double,
    EvenMoney,
    Insure,
    Payout,
    Peek,
    PlaceBet,
    Reveal,
    Rider,
    Ruling,
    Settle,
    Shuffle,
    Undo,
    Void,
)
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS, InvalidRules, resolve
from tables.blackjack.simulator import DECISIONS
from tables.values.money import Cents, Stake, Sum

SIDE_BETS = ["perfect_pairs", "21+3", "lucky_ladies", "match_the_dealer", "royal_match", "buster"]
SWITCHES = [
    name for name in PRESETS["shoe"].__struct_fields__ if type(getattr(PRESETS["shoe"], name)) is bool
]
SETTINGS = {name: [True, False] for name in SWITCHES} | {
    "decks": [1, 2, 8],
    "pack": ["standard", "spanish"],
    "hole_card": ["peek", "unchecked", "none", "exposed"],
    "natural_takes": ["original", "all", "busted_plus_one", "original_and_busted"],
    "dealer_22": ["push"],
    "free_doubles": ["9-11"],
    "free_splits": ["except_tens"],
    "coupon_natural_pays": ["1:1"],
    "natural_pays": ["6:5", "2:1", "1:1"],
    "black_jack_pays": ["10:1"],
    "natural_tie": ["push", "player"],
    "ties": ["push", "dealer"],
    "charlie": [5, 6, 7],
    "double_on": ["any_two", "any_cards", "9-11", "10-11", "11"],
    "max_doubles": [2, 3],
    "double_rescue": ["none", "all_doubles", "last_double"],
    "max_hands": [1, 2, 3, 4],
    "split_by": ["rank"],
    "surrender": ["none", "late", "early", "early_ten", "not_against_ace"],
    "side_bets": [{name: {} for name in SIDE_BETS}],
    "round_to": ["0.50", "5"],
    "round_for": ["player"],
    "bank": ["house", "player"],
}
# Rich in pairs, aces and sevens, so that the rare paths come up.
CARD_POOL = pack_of("standard") + [CARDS[card] for card in ("AS", "AH", "8S", "7H", "2C", "QH")] * 6


def random_rules(rng):
    while True:
        settings = {name: rng.choice(values) for name, values in SETTINGS.items() if rng.random() < 0.3}
        try:
            return resolve(rng.choice(list(PRESETS)), settings)
        except InvalidRules:
            continue


def random_opening(rng, rules):
    """Bets at some of seats 1 to 3, within the rules and the limits, and a banker if one is needed."""
    offered = list(rules.side_bets.offered())
    bets = [
        Bet(
            seat,
            Stake(rng.choice([5_00, 7_51, 25_00])),
            side={rng.choice(offered): Stake(3_00)} if offered else None,
            coupon=Stake(10_00) if rules.bank == "house" and rng.random() < 0.2 else None,
            riders=random_riders(rng) if rng.random() < 0.4 else None,
        )
        for seat in rng.sample([1, 2, 3], rng.randint(1, 3))
    ]
    banker = Banker("P-9", 4, rng.choice([None, Stake(30_00)]), Sum(1_00)) if rules.bank == "player" else None
    return {"bets": bets, "banker": banker}


def random_riders(rng):
    riders = (Rider("back", Stake(6_01), "P-5"), Rider("back", Stake(20_00)), Rider("tip", Stake(1_00)))
    return tuple(rng.sample(riders, rng.randint(1, 3)))


def followed(rng, event, riders):
    """By some of these riders, if it is an event that they can follow."""
    some = tuple(rider for rider in riders if rng.random() < 0.6)
    return replace(event, followed_by=some) if some and hasattr(event, "followed_by") else event


def marked(event):
    return replace(event, irregular=True) if hasattr(event, "irregular") else event


def begin(rules, opening):
    return Play(rules, seats=7, min_bet=5_00, max_bet=100_00, **opening)


def expected_event(rng, play):
    """One of the events that `next` asks for."""
    step = play.expects()
    if step is None or step.expects == "settle":
        return Settle()
    if step.expects == "decision":
        decision = DECISIONS[rng.choice(step.allowed)](step.to, rng.choice([None, step.hand]))
        return followed(rng, decision, step.riders)
    if step.expects == "reveal":
        return Reveal(rng.choice(CARD_POOL), step.to, step.hand)
    if step.expects == "bet":
        return PlaceBet(1, Sum(10_00))
    return Peek() if step.expects == "peek" else Deal(rng.choice(CARD_POOL))


def any_event(rng, play, *, nested=False):
    seat, hand = rng.randint(1, 4), rng.choice([None, None, 1, 1, 2, 3])
    to, card = rng.choice([seat, "dealer"]), rng.choice([*CARD_POOL, CARDS["T"], CARDS["8"], UNSEEN])
    amount, rider = rng.choice([1, 5_00, 50_00]), rng.randint(1, 2)
    events = [
        *(decision(seat, hand) for decision in DECISIONS.values()),
        *(
            Deal(card),
            Deal(card, to, hand),
            Deal(card, to),
            Deal(card, None, hand),
            Deal(UNSEEN),
            Deal(UNSEEN),
        ),
        *(Reveal(card, to, hand), Reveal(card, to), Burn(card), Shuffle(), Peek()),
        *(Double(seat, hand, Stake(amount)), Insure(seat), Insure(seat, Stake(amount)), EvenMoney(seat)),
        *(PlaceBet(seat, Sum(rng.choice([0, amount]))), Payout(seat, Cents(amount))),
        Ruling(seat, Cents(-amount), "ruled"),
        rng.choice([Ruling(seat, Cents(amount), "ruled", rider), Payout(seat, Cents(amount), rider)]),
        PlaceBet(seat, Sum(amount), coupon=Sum(rng.choice([0, amount])), riders=random_riders(rng)[1:]),
    ]
    if not nested:
        correct = Correct(rng.randint(0, play.position), any_event(rng, play, nested=True), "misread")
        misread = Correct(rng.randint(0, play.position), Deal(card), "misread")
        events += [
            Undo(),
            Undo(),
            correct,
            misread,
            Settle({rng.choice([seat, f"{seat}/{rider}"]): Cents(amount)}),
        ]
        events += [Void("misdeal")] if rng.random() < 0.3 else []
    event = followed(rng, rng.choice(events), [rider])
    return marked(event) if rng.random() < 0.4 else event


def mixed_event(rng, play):
    if rng.random() < 0.4:
        return any_event(rng, play)
    event = expected_event(rng, play)
    return Deal(UNSEEN) if isinstance(event, Deal) and rng.random() < 0.15 else event
