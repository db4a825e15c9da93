"""A seeded supervisor: deals rounds in an engine of their own, and enters them by keys or taps, with slips."""

from typing import NamedTuple

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, VALUE, Card, count, pack_of
from tables.blackjack.play import Play
from tables.blackjack.simulator import DECISIONS
from tables.values import codec
from tables.values.money import Cents, Stake

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}


class Move(NamedTuple):
    """One thing to enter: by `keys` or by `taps`. `says` is how the page lists it."""

    keys: str
    taps: list[str]
    says: str
    any_card_fits: bool = False


class Deal:
    """One round, as it lay on the felt: `moves` enters it after the bets, and `play` is what must be on record."""

    def __init__(self, rng, rules, stakes, *, suits):
        placed = [events.Bet(seat, Stake(stake * 100)) for seat, stake in stakes.items()]
        self.rng, self.rules, self.suits, self.moves = rng, rules, suits, []
        self.play = Play(rules, seats=7, min_bet=0, max_bet=None, bets=placed)
        self.shoe = rng.sample(pack_of("standard"), 52)
        self.face_down = {}
        while (step := self.play.expects()).expects != "settle":
            getattr(self, f"_{step.expects}")(step)
        self._turn_up_hands()
        self._settle()

    def seats(self):
        return codec.decode(codec.encode(self.play.view().seats), list)

    def _enter(self, event, keys, taps, says):
        self.play.apply(event)
        self.moves.append(Move(keys, taps, says, isinstance(event, events.Deal)))

    def _enter_card(self, event):
        card = event.card
        suit = [f"Suit {card[1]}"] if len(card) == 2 and card != UNSEEN else []
        self._enter(
            event, card.lower().replace("??", "?"), [card[0] if card != UNSEEN else card, *suit], card
        )

    def _card(self, step):
        card = self.shoe.pop()
        card = card if self.suits else Card.parse(card[0])
        view = self.play.view()
        if step.to == "dealer":
            unseen = len(view.dealer.cards) == 1 and self.rules.hole_card != "none"
        else:
            unseen = self.rules.face_down and len(self._hand(step).cards) < 2
        if unseen:
            self.face_down.setdefault(step.to, []).append(card)
        self._enter_card(events.Deal(UNSEEN if unseen else card))

    def _peek(self, step):
        view = self.play.view()
        if "insure" in step.offers and self.rng.random() < 0.6:
            seat = self.rng.choice(view.seats).seat
            self._enter(events.Insure(seat), f"i{seat}", ["Insure", f"Seat {seat}"], f"Insure {seat}")
        if {VALUE[view.dealer.cards[0]], VALUE[self.face_down["dealer"][0]]} == {1, 10}:
            self._reveal(step)
            self.play.apply(events.Peek())
            return
        self.play.apply(events.Peek())
        if self.play.expects().expects != "decision" or self.rng.random() < 0.5:
            self.moves.append(Move("\n", ["Checked"], "Enter"))

    def _decision(self, step):
        cards = self._hand(step).cards
        if self.rules.face_down:
            total = count([*self.face_down[step.to], *cards[2:]])[0]
            action = "hit" if total < 12 else "stand"
        else:
            action = "split" if "split" in step.allowed else self.rng.choice(step.allowed)
        name = action.capitalize()
        self._enter(DECISIONS[action](step.to, step.hand), KEYS[action], [name], name)

    def _reveal(self, step):
        if step.to == "dealer":
            self._enter_card(events.Reveal(self.face_down.pop("dealer")[0], "dealer"))
        else:
            self._turn_up_hands()

    def _turn_up_hands(self):
        for seat in sorted(self.face_down):
            for card in self.face_down.pop(seat):
                self._enter_card(events.Reveal(card, seat))

    def _settle(self):
        seats = self.play.view().seats
        way = self.rng.choice(["assumed", "seen", "otherwise"])
        if way == "assumed":
            self._enter(events.Settle(), "\n", ["Paid as shown"], "Enter")
        elif way == "seen":
            self._enter(
                events.Settle({seat.seat: Cents(seat.due) for seat in seats}), "v", ["Seen paid"], "Seen paid"
            )
        else:
            self._enter(events.Settle({seats[0].seat: Cents(-700)}), "m-8\b7\n", [], "Paid -7")

    def _hand(self, step):
        return next(seat for seat in self.play.view().seats if seat.seat == step.to).hands[step.hand - 1]


class Supervisor:
    def __init__(self, rng, tablet, rules, *, suits):
        self.rng, self.at, self.rules, self.suits = rng, tablet, rules, suits
        self.stakes = {}
        if not suits:
            tablet.type("w")

    def place_bets(self):
        """The same again, typed with a slip, or tapped out. Gives the round that they are dealt."""
        way = self.rng.choice(["same", "typed", "tapped"][not self.stakes :])
        if way == "typed":
            self.stakes = {seat: self.rng.choice([5, 10, 35]) for seat in range(1, self.rng.randint(2, 4))}
            typed = [f"{self.stakes[seat]}9\b" if seat in self.stakes else "0" for seat in (1, 2, 3)]
            self.at.type("b" + "\t".join(typed) + "\n")
        elif way == "tapped":
            seat, chip = self.rng.randint(1, 3), self.rng.choice([5, 25])
            self.stakes[seat] = self.stakes.get(seat, 0) + chip
            if not self.at.page.locator("#bets").is_visible():
                self.at.type("b")
            self.at.tap(f"Add {chip} to seat {seat}", "Deal these bets")
        else:
            self.at.type("\n")
        return Deal(self.rng, self.rules, self.stakes, suits=self.suits)

    def enter(self, moves):
        moves = list(moves)
        while moves:
            move = moves.pop(0)
            slip = self.rng.choice([None] * 6 + ["undone", "stray", "half"])
            if slip == "undone" and move.any_card_fits:
                self.at.type("2c"[: 1 + self.suits] + self.rng.choice("u\b"))
            elif slip == "half":
                self.at.type(self.rng.choice(["x\b", "x\x1b", "l\x1b", "n\x1b"]))
            elif slip == "stray" and len(moves) > 2:
                # A wrong key in this move's place, noticed only two moves later.
                ahead = [moves.pop(0), moves.pop(0)]
                self.at.type("l" + "".join(each.keys for each in ahead))
                assert self.at.listed("held") == [each.says for each in ahead]
                self.at.type(f"f{move.keys}f")
                continue
            self._enter(move)

    def _enter(self, move):
        if move.taps and self.rng.random() < 0.3:
            self.at.go_back_to_the_round()
            self.at.tap(*move.taps)
        else:
            self.at.type(move.keys)
