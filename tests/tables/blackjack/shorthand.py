"""Rounds written on one line: `TS 9H KD 8C stand:1 settle`.

`8S>2.1` is a card to seat 2, hand 1, and `8S>d` one to the dealer. `double:1.2=4` is seat 1, hand 2, for 4.
`reveal:8C>d`, `burn:5S`, `ruling:1=0`, `payout:1=10`, `bet:1=20`, `settle:1=10` and `correct:2:KD` follow suit.
`payout:1/2=10` is for seat 1's second rider, `split:1+12` is followed by riders 1 and 2, and `hit:1!` is irregular.
"""

import json
import re

from tables.blackjack.events import Banker, Bet, Event
from tables.blackjack.pack import count_round
from tables.blackjack.play import Play
from tables.blackjack.rules import resolve
from tables.values import codec
from tables.values.money import format_amount

AMOUNT_FIELD = {"ruling": "due", "payout": "paid"}


def _card(text):
    card, to, hand = re.fullmatch(r"([^>]+)(?:>(\w+)(?:\.(\d))?)?", text).groups()
    return {"card": card, "to": "dealer" if to == "d" else to and int(to), "hand": hand and int(hand)}


def _fields(word):
    if word.endswith("!"):
        return _fields(word[:-1]) | {"irregular": True}
    if followed := re.fullmatch(r"(.+)\+(\d+)", word):
        return _fields(followed[1]) | {"followed_by": [int(digit) for digit in followed[2]]}
    kind, _, rest = word.partition(":")
    if not kind[0].islower():
        return {"type": "card", **_card(word)}
    fields = {"type": kind, "reason": "seen on camera" if kind in ("correct", "ruling", "void") else None}
    if kind == "correct":
        position, _, event = rest.partition(":")
        fields |= {"position": int(position), "event": _fields(event)}
    elif kind in ("reveal", "burn"):
        fields |= _card(rest) if rest else {}
    elif rest:
        seat, rider, hand, amount = re.fullmatch(r"(\d+)(?:/(\d))?(?:\.(\d))?(?:=(.+))?", rest).groups()
        if kind in ("settle", "void"):
            fields["paid"] = {rest.partition("=")[0]: amount}
        else:
            fields |= {
                "seat": int(seat),
                "rider": rider and int(rider),
                "hand": hand and int(hand),
                AMOUNT_FIELD.get(kind, "amount"): amount,
            }
    return {name: value for name, value in fields.items() if value is not None}


def events(line):
    return [codec.decode(json.dumps(_fields(word)), Event) for word in line.split()]


def played(line="", preset="shoe", *, bets=(10,), side=None, coupon=None, riders=(), banker=None, **settings):
    """`bets` are for seats 1, 2, ...; `side`, `coupon` and `riders`, such as `"back 20"`, are for seat 1."""
    riding = [dict(zip(("kind", "amount"), each.split(), strict=True)) for each in riders]
    first = {"side": side, "coupon": coupon and str(coupon), "riders": riding or None}
    opening = [
        {"seat": seat, "amount": str(amount), **(first if seat == 1 else {})}
        for seat, amount in enumerate(bets, 1)
    ]
    play = Play(
        resolve(preset, settings),
        seats=7,
        min_bet=5_00,
        max_bet=5000_00,
        bets=codec.decode(json.dumps(opening), list[Bet]),
        banker=codec.decode(json.dumps(banker), Banker | None),
    )
    return then(play, line)


def then(play, line):
    for event in events(line):
        play.apply(event)
    return play


def dues(play):
    """In the order of play, each seat before its riders, as `"10 -12.50"`."""
    amounts = ["?" if each.due is None else format_amount(each.due) for each in play.view().wagers]
    return " ".join(amount.removesuffix(".00") for amount in amounts)


def all_findings(play):
    return play.findings() + count_round(play.rules, {}, play)[1]


def found(play):
    """The codes, with the setting in place of `rule_breach`."""
    return " ".join(sorted(each.rule or each.code for each in all_findings(play)))


def expected(play):
    step = play.view().next
    return " ".join(str(part) for part in (step.expects, step.to, step.hand, *step.allowed) if part)


def shown(play):
    """All that someone who is no auditor can learn."""
    parts = [play.view(), all_findings(play), play.explain(), play.public_events(burns=False), play.steps()]
    return codec.encode(parts).decode()
