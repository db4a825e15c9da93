"""A rule set in plain words, as the sign on the table would put it."""

from collections.abc import Iterator
from fractions import Fraction

from tables.blackjack.odds import Odds
from tables.blackjack.pay_tables import PayTable
from tables.blackjack.rules import Rules
from tables.values.money import format_amount

_HOLE_CARD = {
    "peek": "The dealer checks for a natural under an ace or a ten.",
    "unchecked": "The dealer does not check the hole card.",
    "none": "No hole card: the dealer takes a second card after the players have finished.",
    "exposed": "Both of the dealer's cards are dealt face up.",
}
_DOUBLE_ON = {
    "any_two": "any two cards",
    "any_cards": "any number of cards",
    "9-11": "a two-card hard 9, 10 or 11",
    "10-11": "a two-card hard 10 or 11",
    "11": "a two-card hard 11",
}
_NATURAL_TAKES = {
    "original": "A dealer natural takes original bets only.",
    "all": "A dealer natural takes doubles and splits too.",
    "busted_plus_one": "A dealer natural takes the stakes of bust hands, and one original bet from the rest.",
    "original_and_busted": "A dealer natural takes the stakes of bust hands, and an original bet from each hand left.",
}
_SURRENDER = {
    "none": "No surrender.",
    "late": "Late surrender: give up half the bet, unless the dealer has a natural.",
    "early": "Early surrender: give up half the bet, even against a dealer natural.",
    "early_ten": "Surrender for half the bet: early against a ten, late against an ace.",
    "not_against_ace": "Early surrender for half the bet, against any card but an ace.",
}
_BONUS_LINES = {
    "five_cards": "a five-card 21",
    "six_cards": "a six-card 21",
    "seven_cards": "a 21 of seven or more cards",
    "mixed": "6-7-8 or 7-7-7 mixed",
    "suited": "6-7-8 or 7-7-7 in one suit",
    "spades": "6-7-8 or 7-7-7 in spades",
}


def describe(rules: Rules) -> list[str]:
    parts = (_cards, _wins, _doubles, _splits, _offers, _extras)
    return [sentence for part in parts for sentence in part(rules)]


def odds_in_words(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def line_in_words(name: str, *, bonus: bool = False) -> str:
    return _BONUS_LINES[name] if bonus else name.replace("_", " ").replace("+", " plus ")


def _cards(rules: Rules) -> Iterator[str]:
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    spanish = " of 48 cards, without ten-spots" if rules.pack == "spanish" else ""
    shuffle = ", shuffled after every round" if rules.continuous_shuffle else ""
    yield f"{decks}{spanish}{shuffle}."
    if rules.face_down:
        yield "Players' cards are dealt face down."
    on_17 = "hits soft 17" if rules.dealer_hits_soft_17 else "stands on all 17s"
    yield f"The dealer draws to 16 and {on_17}."
    yield _HOLE_CARD[rules.hole_card]
    if rules.natural_takes != "original" or rules.hole_card in ("unchecked", "none"):
        yield _NATURAL_TAKES[rules.natural_takes]


def _wins(rules: Rules) -> Iterator[str]:
    yield f"A natural pays {rules.natural_pays}."
    if rules.black_jack_pays:
        yield f"The ace of spades with a black jack pays {rules.black_jack_pays}."
    if rules.coupon_natural_pays:
        yield f"A natural pays a match-play coupon {rules.coupon_natural_pays}."
    if rules.natural_tie == "player":
        yield "A player's natural beats the dealer's."
    if rules.ties == "dealer":
        yield f"The dealer wins ties{', but two naturals push' if rules.natural_tie == 'push' else ''}."
    else:
        yield "Other ties push." if rules.natural_tie == "player" else "Ties push."
    if rules.dealer_22 == "push":
        yield "A dealer's 22 pushes every hand that has not bust, but a natural still wins."
    if rules.player_21_wins:
        yield "A player's 21 beats everything but a dealer natural."
    if rules.charlie:
        yield f"{rules.charlie} cards without a bust beat everything but a dealer natural."


def _doubles(rules: Rules) -> Iterator[str]:
    after_split = ", also after a split" if rules.double_after_split else ", but not after a split"
    yield f"Double on {_DOUBLE_ON[rules.double_on]}{after_split if rules.max_hands > 1 else ''}."
    yield "A double may be for less than the bet." if rules.double_for_less else "A double matches the bet."
    if rules.doubled_ace_counts_one:
        yield "An ace among the first two cards counts 1 in a doubled hand."
    if rules.free_doubles != "none":
        yield "A double on a two-card hard 9, 10 or 11 is free: it can win, and loses nothing."
    if rules.max_doubles > 1:
        yield f"A hand may be doubled up to {rules.max_doubles} times."
    if rules.double_rescue != "none":
        back = "all that was doubled" if rules.double_rescue == "all_doubles" else "the last double"
        yield f"Double down rescue: give up a doubled hand and take back {back}."


def _splits(rules: Rules) -> Iterator[str]:
    if rules.max_hands == 1:
        yield "No splitting."
        return
    yield f"Split cards of the same {rules.split_by}, to {rules.max_hands} hands at most."
    if rules.free_splits != "none":
        yield "A split of anything but ten-value cards is free: the new hand can win, and loses nothing."
    play = "may be hit and doubled" if rules.hit_split_aces else "get one card each"
    if rules.hit_split_aces and not rules.double_after_split:
        play = "may be hit"
    again = f", and may {'' if rules.resplit_aces else 'not '}be split again" if rules.max_hands > 2 else ""
    yield f"Split aces {play}{again}."


def _offers(rules: Rules) -> Iterator[str]:
    yield _SURRENDER[rules.surrender]
    yield "Insurance pays 2:1." if rules.insurance else "No insurance."
    if rules.even_money:
        yield "A natural may take even money against an ace."


def _extras(rules: Rules) -> Iterator[str]:
    if rules.bonuses:
        pays = rules.bonus_pays
        unless = "doubled" if rules.bonuses_after_split else "doubled or split"
        yield f"Bonuses on a winning 21 that was not {unless}: {_lines(pays, bonus=True)}."
        for tier in sorted(pays.super_bonus, key=lambda tier: tier.from_bet):
            yield (
                f"Suited 7-7-7 against a 7, neither split nor doubled, also wins {format_amount(tier.pays)} "
                f"on a bet from {format_amount(tier.from_bet)}."
            )
        if pays.super_bonus and pays.envy:
            yield f"Every other seat then wins {format_amount(pays.envy)}."
    for table in rules.side_bets.offered().values():
        yield f"{table.title} pays: {_lines(table)}."
    if rules.side_bets_up_to_bet and rules.side_bets.offered():
        yield "A side bet may not be above the seat's opening bet."
    if rules.round_to > 1 or rules.round_for == "player":
        yield f"Odd amounts are rounded to {format_amount(rules.round_to)} for the {rules.round_for}."
    if rules.bank == "player":
        rounds = "one round" if rules.bank_rounds == 1 else f"{rules.bank_rounds} rounds"
        yield f"A player banks the game, for {rounds} in a row at most."


def _lines(table: PayTable, *, bonus: bool = False) -> str:
    prices = ((name, getattr(table, name)) for name in table.__struct_fields__)
    lines = [f"{line_in_words(name, bonus=bonus)} {odds}" for name, odds in prices if isinstance(odds, Odds)]
    return ", ".join(lines) or "nothing"
