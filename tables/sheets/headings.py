"""The words that people and programs head their columns with."""

import re
import unicodedata
from typing import Literal, NamedTuple

from tables.blackjack.side_bets import SideBets

SIDE_BETS: tuple[str, ...] = SideBets.__struct_encode_fields__


def _owned(owners: str) -> tuple[str, ...]:
    things = ("cards", "hand", "hands", "final", "final hand", "final cards", "hand cards")
    return tuple(
        f"{final}{owner} {thing}" for final in ("", "final ") for owner in owners.split() for thing in things
    )


# A name may also end in "no", "number", "id" or "amount", and have a unit in brackets.
SYNONYMS: dict[str, tuple[str, ...]] = {
    "round": ("rnd", "game no", "game id", "game number", "hand no", "hand id", "hand number", "coup"),
    "seat": ("box", "spot", "position", "pos"),
    "bet": (
        *("wager", "stake", "main bet", "initial bet", "opening bet", "original bet", "base bet", "bet size"),
        *("player bet", "amount bet", "bet placed"),
    ),
    "cards": (*_owned("player players my your user"), "hand cards", "final hand"),
    "dealer_cards": _owned("dealer dealers house"),
    "actions": (
        *("action", "decisions", "decision", "moves", "move", "plays", "actions taken", "action taken"),
        *("player actions", "player action", "player decisions", "player moves"),
    ),
    "doubled": ("double", "double down", "doubled down", "dd", "is doubled", "did double"),
    "surrendered": ("surrender",),
    "insurance": ("ins", "insurance bet", "insured", "insurance taken", "took insurance"),
    "player": ("patron", "guest", "customer", "player name"),
    "dealer": ("croupier", "dealer name", "dealer badge"),
    "time": ("timestamp", "date time", "date and time", "time dealt", "dealt at", "played at", "when"),
    "date": (),
    "shoe": (),
    "table": ("table code", "table name"),
    **{name: (f"{name} bet", f"{name} stake") for name in SIDE_BETS},
    "buster": ("buster bet", "buster stake", "buster blackjack", "buster bj"),
    "coupon": (
        *("match play", "match play coupon", "match play bet", "match play value", "match play voucher"),
        *("coupon bet", "coupon value", "coupon stake", "voucher"),
    ),
    "kind": (
        "bet type",
        "wager type",
        "bet kind",
        "type of bet",
        "bettor type",
        "rider kind",
        "rider",
        "type",
    ),
    "follows": ("follow", "followed", "followed by", "who followed", "followers", "following"),
    "extra_cards": ("extra card", "misdealt card", "misdealt cards", "stray card", "stray cards"),
    "late_hole_card": ("late hole", "hole card late", "hole card dealt late", "forgot hole card"),
    **dict.fromkeys(("doubles", "even_money", "fee", "ruling", "note", "void", "rules"), ()),
    **dict.fromkeys(("banker", "banker_seat", "banker_stake", "banker_fee"), ()),
    **dict.fromkeys(("inferred", "assumed"), ()),
}

# These names mean other things too. One counts only if nothing else names the column and its cells fit.
LOOSE = {
    "cards": ("hand", "hands", "player", "you", "me"),
    "dealer_cards": ("dealer", "house"),
    "round": ("hand", "game", "deal", "handnum", "gamenum", "episode", "episodeid", "no"),
    "bet": ("amount", "wagered", "staked"),
}

# What a heading says of a seat's result. A `payout` may or may not include the stake. A `win` may also head
# a flag or a word, and an `outcome` an amount.
ResultKind = Literal["paid", "payout", "net", "gross", "win", "outcome"]
_FUNDS = "(?:balance|bankroll|bank|chips?|money)"
_RESULT_WORDS: dict[ResultKind, str] = {
    "paid": "paid|settled|settlement",
    "payout": "payouts?|paidout|payoff|payment|pays?",
    "net": "net|profits?|profit(?:and|or)?loss|pn?l|pandl|gain(?:or)?loss|plusminus|delta"
    f"|updown|{_FUNDS}(?:change|delta)|changein{_FUNDS}",
    "gross": "gross|returns?|returned|payback|collected|received",
    "win": "wins?|won|winnings?|(?:wins?|won|winnings?)(?:or)?(?:loss|losses|lost|lose)(?:push|tie|draw)?|wl[pd]?"
    "|gains?|earnings|earned|reward|change",
    "outcome": "outcomes?|results?|winner|status",
}
_RESULT = re.compile(
    "(?:players?|my|hand|round|game|final|total|amount|amt|money|chips?|cash|units?|actual|bet|net|gross)*?"
    f"(?:{'|'.join(f'(?P<{kind}>{words})' for kind, words in _RESULT_WORDS.items())})"
    "(?:amount|amt|net|gross|chips|units|toplayer|(?:per|this)(?:hand|round))*"
)
# What a seat lost, in a column beside what it won.
LOSSES = ("lost", "loss", "amountlost", "lossamount", "taken")
_ORDINALS = {"firstcard": 1, "secondcard": 2, "thirdcard": 3, "fourthcard": 4, "fifthcard": 5, "sixthcard": 6}
_DEALERS_PLACES = {
    **dict.fromkeys(("up", "upcard", "showing"), 1),
    **dict.fromkeys(("hole", "holecard", "downcard"), 2),
    **dict.fromkeys(("hits", "draws", "hitcards", "drawcards", "drawncards"), 3),
}
_ONE_CARD = re.compile(
    r"(?:(?P<dealer>dealers?|deal|house|d)|players?|p|my)?"
    r"(?:(?P<card>(?:card|c)(?:no)?)?(?P<after>\d\d?)|(?P<before>\d\d?)(?:st|nd|rd|th)card"
    f"|(?P<word>{'|'.join(_ORDINALS | _DEALERS_PLACES)}))"
)


class ResultHeading(NamedTuple):
    """`bare` is whether the word stands alone, as "Profit" does and "Total profit" does not."""

    kind: ResultKind
    bare: bool


class CardHeading(NamedTuple):
    """Such as "Dealer card 2". A `loose` one, such as "P2", may also head a second player's whole hand."""

    column: str
    place: int
    loose: bool


def key_of(heading: str) -> str:
    """The same for a heading in any case and spacing, with or without its unit."""
    name = unicodedata.normalize("NFKC", heading[:100]).casefold().replace("#", "no")
    name = name.replace("+/-", "plusminus").replace("±", "plusminus")
    return re.sub(r"\(.*?\)|\[.*?\]|(?:(?:\b|_)in)?(?:\b|[ _])(?:usd|eur|gbp|chf|cad|aud)$|[\W_]", "", name)


# By key, the column and a rank: its own name outranks a synonym, and both outrank a longer form of either.
RANKED = {
    key_of(name) + ending: (column, bool(ending) * 2 + (name != column))
    for ending in ("amount", "amt", "id", "number", "num", "nr", "no", "")
    for column, synonyms in SYNONYMS.items()
    for name in (*synonyms, column)
    # A coupon's number is not its value.
    if column != "coupon" or ending in ("amount", "amt", "")
}


def result_heading(key: str) -> ResultHeading | None:
    found = _RESULT.fullmatch(key)
    if found is None:
        return None
    kind = next(kind for kind in _RESULT_WORDS if found[kind])
    return ResultHeading("net" if "net" in key else "gross" if "gross" in key else kind, found[kind] == key)


def one_card(key: str) -> CardHeading | None:
    if key in ("upcard", "holecard"):
        key = f"dealer{key}"
    found = _ONE_CARD.fullmatch(key)
    if found is None or key.isdigit():
        return None
    words = _ORDINALS | _DEALERS_PLACES if found["dealer"] else _ORDINALS
    place = words.get(found["word"]) if found["word"] else int(found["after"] or found["before"])
    if place is None:
        return None
    loose = bool(found["after"] and not found["card"])
    return CardHeading("dealer_cards" if found["dealer"] else "cards", place, loose)
