"""What each choice is worth by trying every card and every allowed decision in the engine itself.

It is for games without a hole card, and shares no code with `tables.odds`.
"""

from collections import Counter
from functools import cache

from tables.blackjack.cards import count
from tables.blackjack.events import Bet, Deal, Settle
from tables.blackjack.play import Play
from tables.blackjack.simulator import DECISIONS

BET = 10_00


def brute_force(rules, shoe, hand, up):
    """`shoe` has a character for each card, those of `hand` and `up` among them."""
    worths, dues = {}, {}

    def played(events):
        play = Play(rules, seats=1, min_bet=0, max_bet=None, bets=[Bet(1, BET)])
        for event in events:
            play.apply(event)
        return play

    def choices(events, left, step):
        return {action: worth((*events, DECISIONS[action](1, None)), left) for action in step.allowed}

    def worth(events, left):
        view = played(events).view(open=True)
        step, hands = view.next, view.seats[0].hands
        stakes = tuple((each.total, each.stake, each.free, each.ended_by) for each in hands)
        cards = tuple((*each.cards[:2], *sorted(each.cards[2:])) for each in hands)
        key = (stakes, cards, step.expects, step.to, step.hand, tuple(step.allowed))
        if key not in worths:
            if step.expects == "decision":
                worths[key] = max(choices(events, left, step).values())
            elif step.to == 1:
                worths[key] = sum(
                    chance * worth((*events, Deal(card)), rest) for card, chance, rest in _draws(left)
                )
            else:
                ends = _dealers_ends(up, left, rules.dealer_hits_soft_17)
                held = tuple(len(each.cards) for each in hands) if rules.charlie else None
                worths[key] = sum(
                    chance * due(events, (stakes, held, end), drawn) for end, (chance, drawn) in ends.items()
                )
        return worths[key]

    def due(events, key, drawn):
        if key not in dues:
            play = played(events)
            for card in drawn:
                if play.expects(open=True).expects == "card":
                    play.apply(Deal(card))
            play.apply(Settle())
            assert not play.findings()
            dues[key] = play.view().seats[0].due / BET
        return dues[key]

    deal = (Deal(hand[0]), Deal(up), Deal(hand[1]))
    left = "".join(sorted((Counter(shoe) - Counter(hand + up)).elements()))
    return choices(deal, left, played(deal).expects(open=True))


def _draws(left):
    return [(card, left.count(card) / len(left), left.replace(card, "", 1)) for card in sorted(set(left))]


@cache
def _dealers_ends(cards, left, hits_soft_17):
    """For each way in which his hand can end, its chance and one run of cards that leads there."""
    total, soft = count(cards)
    if total > 17 or (total == 17 and not (soft and hits_soft_17)):
        return {(min(total, 23), total == 21 and len(cards) == 2): (1, "")}
    ends = {}
    for card, chance, rest in _draws(left):
        for end, (then, drawn) in _dealers_ends("".join(sorted(cards + card)), rest, hits_soft_17).items():
            ends[end] = (ends.get(end, (0,))[0] + chance * then, card + drawn)
    return ends
