"""Count a shoe's cards again after one of its rounds was entered again.

The result is that of counting the whole shoe in the order of the deal, but few rounds are replayed. A shuffle starts
the count afresh, so only the rounds between two shuffles can change. And in a shoe that went on far longer than its
pack, a round keeps its findings if each of its cards is one that the shoe had run out of, or never runs out of.
"""

from collections import Counter, deque
from collections.abc import Iterable
from operator import itemgetter
from uuid import UUID

from tables.blackjack.cards import CARDS, UNSEEN, VALUE, Card
from tables.blackjack.pack import Seen, count_burns, count_round, has_shuffle
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.journal.payloads.play import RoundData
from tables.models import Round, Shoe
from tables.rounds import store
from tables.rounds.dealt import Dealt, places_that_name_a_shuffle
from tables.rounds.recorder import Recorder, as_found
from tables.rounds.store import HeldRound
from tables.shoes import burns_of

# More rounds than eight decks can deal. After so many from one shuffle, those that cannot change are passed over.
REPLAYED_WHOLE = 128
READ_AT_ONCE = 32


def recount(recorder: Recorder, shoe: Shoe, old: HeldRound) -> dict[UUID, Round]:
    """Bring findings and `shoe.seen` in line, and give the rounds whose `impossible_card` changed."""
    first = old.round
    while first.replaces:
        first = Round.objects.get(id=first.replaces)
    new, count = recorder.dealt.at(shoe, first.number), _Count(recorder, shoe)
    if shoe.ruleset.rules.continuous_shuffle:
        # Only cards burned since the round before count against it, and it leaves no count behind.
        earlier = shoe.rounds.filter(number__lt=new.place, replaces=None).exclude(status=Round.Status.IN_PLAY)
        place = earlier.order_by("-number").values_list("number", flat=True).first()
        count.begin_after(recorder.dealt.at(shoe, place) if place else None)
        count.take(new)
    else:
        shoe.seen = _recount_pack(count, old.play, new)
        shoe.save(update_fields=["seen"])
    return count.changed


def _recount_pack(count: "_Count", old: Play, new: Dealt) -> Seen:
    shoe, dealt = count.shoe, count.recorder.dealt

    def first_shuffle(places: Iterable[int]) -> Dealt | None:
        return next(
            (each for each in (dealt.at(shoe, place) for place in places) if has_shuffle(each.play)), None
        )

    places = places_that_name_a_shuffle(shoe)
    later = [place for place in places if place > new.place]
    following = first_shuffle(later)
    # With a shuffle added or taken away, the stored count says nothing of the new one.
    count.may_pass_over = has_shuffle(old) == has_shuffle(new.play)
    count.of_both_entries = _left_by(old) + _left_by(new.play)
    others = None if following else Counter(shoe.seen) - _left_by(old)

    count.begin_after(first_shuffle(place for place in reversed(places) if place < new.place))
    count.go_through(new, others=None if has_shuffle(old) else others)
    count.entered = _left_by(new.play)
    count.go_through(following, others=others)
    if others is None:
        # The stored count is that of the rounds since the last shuffle.
        others = Counter(shoe.seen)
        count.begin_after(first_shuffle(reversed(later)))
        count.go_through(None, others=others)
    return dict(others + count.entered) if count.has_passed_over else count.seen


class _Count:
    """Goes through a shoe's burns and rounds, and mends each round's findings on the way."""

    def __init__(self, recorder: Recorder, shoe: Shoe) -> None:
        self.recorder, self.shoe, self.rules = recorder, shoe, shoe.ruleset.rules
        self.changed: dict[UUID, Round] = {}
        self.may_pass_over = True
        self.of_both_entries: Counter[str] = Counter()
        self._all_burns = sorted(burns_of(shoe), key=itemgetter(0))

    def begin_after(self, shuffle: Dealt | None) -> None:
        self.seen: Seen = dict(_left_by(shuffle.play)) if shuffle else {}
        # The part of `seen` that the round entered again brought.
        self.entered: Counter[str] = Counter()
        self.has_passed_over = False
        self._place, self._taken = shuffle.place if shuffle else 0, 0
        self._burns = deque(each for each in self._all_burns if not shuffle or each[0] > shuffle.record)

    def go_through(self, last: Dealt | None, *, others: Counter[str] | None) -> None:
        """Up to and with `last`, or to the shoe's end. `others` is the count there without `entered`, if known."""
        # The round in play is in no stored count, so nothing says whether it can be passed over.
        live = self._in_play()
        on_the_way = live and self._place < live.place and (last is None or live.place < last.place)
        for stop in [live, last] if on_the_way else [last]:
            while self._take_some(stop.place if stop else None, others):
                pass
            if stop:
                self.take(stop)
        if last is None:
            self._burn_before(None)

    def take(self, dealt: Dealt) -> None:
        self._burn_before(dealt.record)
        after, found = count_round(self.rules, self.seen, dealt.play)
        if dealt.play.status != "in_play":
            self.seen = after
        self._place, self._taken = dealt.place, self._taken + 1
        if set(found) != set(map(as_found, dealt.impossible_cards)):
            held = store.load(self.recorder.locked, dealt.id)
            round_ = self.changed[dealt.id] = self.recorder.apply(held, RoundData(), counted=found)
            dealt.impossible_cards = [each for each in round_.standing if each.code == "impossible_card"]

    def _take_some(self, before: int | None, others: Counter[str] | None) -> bool:
        """Whether there may be more."""
        cards = None
        if self.may_pass_over and self._taken >= REPLAYED_WHOLE:
            self.has_passed_over = True
            if not (cards := self._cards_that_matter(others)):
                return False
        rounds = self.recorder.dealt.between(self.shoe, self._place, before, most=READ_AT_ONCE, cards=cards)
        for each in rounds:
            self.take(each)
        return len(rounds) == READ_AT_ONCE

    def _cards_that_matter(self, others: Counter[str] | None) -> list[Card]:
        """Those whose findings could be other with the new entry than with the old."""
        seen = Counter(self.seen) - self.entered
        cards = [
            card for card in CARDS.values() if card != UNSEEN and not _has_run_out(self.rules, seen, card)
        ]
        if others is None:
            return cards
        most = others + self.of_both_entries
        return [
            card for card in cards if others[card] > seen[card] and not _has_enough(self.rules, most, card)
        ]

    def _burn_before(self, record: int | None) -> None:
        while self._burns and (record is None or self._burns[0][0] < record):
            self.seen, _ = count_burns(self.rules, self.seen, self._burns.popleft()[1])

    def _in_play(self) -> Dealt | None:
        if not (id_ := self.recorder.locked.in_play):
            return None
        place = self.shoe.rounds.filter(id=id_).values_list("number", flat=True).first()
        return self.recorder.dealt.at(self.shoe, place) if place else None


def _has_run_out(rules: Rules, seen: Seen, card: Card) -> bool:
    """Whether one more is impossible, and could make no other card so: cards without a suit count by value."""
    any_of_its_value = CARDS["T" if VALUE[card] == 10 else card[0]]
    return card in seen and all(count_burns(rules, seen, [each])[1] for each in (card, any_of_its_value))


def _has_enough(rules: Rules, seen: Counter[str], card: Card) -> bool:
    """Whether the shoe holds all that were seen of it, and no card of its value lacks a suit."""
    if any(len(each) == 1 and VALUE[each] == VALUE[card] for each in seen):
        return False
    return not count_burns(rules, {}, [card] * seen[card])[1]


def _left_by(play: Play) -> Counter[str]:
    """What a round adds to the count; or, if it has a shuffle, the whole count after it."""
    return Counter(count_round(play.rules, {}, play)[0])
