"""Playing the hands that a form holds, to show what would be recorded and then to record it."""

from typing import Any

from django.utils import timezone

from casino.console.forms.hands import HandsForm
from tables.blackjack.play import Play
from tables.blackjack.views import Finding, WagerView
from tables.patrons.bars import bars_in_words
from tables.rounds.by_hand import Played, play_told
from tables.rounds.forms import NewRound
from tables.sheets.playing import Terms, bets_of
from tables.sheets.replay import Unplayable
from tables.values.finding_codes import REPLAYED_CODES


class WholeRoundForm(HandsForm):
    """A subclass has the fields `at`, `reference` and `dealer`, and calls `play_under` from `clean`."""

    # The round that it is to replace, and the one that its hands make if they can be played.
    was: Play | None = None
    played: Played | None = None
    # Whether the order of the draw was unknown in the round that it is to replace.
    order_unknown = False

    def play_under(self, terms: Terms) -> None:
        self.terms = terms
        if (told := self.told()) is None:
            return
        if terms.rules.bank == "player" and not told.hands.banker:
            self.add_error("banker", "A player banks this game. Write who, and their seat.")
            return
        self.hands = told.hands
        try:
            self.played = play_told(told, terms, self.was)
        except Unplayable as error:
            self.show_bad_row(error.bad_row)

    def new_round(self, **more: Any) -> NewRound:
        assert self.played, "a valid form has been played"
        more |= {name: self.cleaned_data[name] or None for name in ("at", "reference", "dealer")}
        more["order_unknown"] = self.order_unknown or not self.played.as_drawn
        return NewRound(
            bets=bets_of(self.hands), banker=self.hands.banker, events=self.played.play.events, **more
        )

    def bar_notices(self) -> list[str]:
        assert self.played, "they are shown with the hands"
        now = timezone.now()
        return bars_in_words(self.played.play.view(), min(self.cleaned_data.get("at") or now, now))

    def findings_gone(self) -> list[Finding]:
        """The old round's findings that the new one would not have."""
        if not (self.was and self.played):
            return []
        staying = {(each.code, each.seat, each.rider, each.rule) for each in self.played.play.findings()}
        found = [each for each in self.was.findings() if each.code in REPLAYED_CODES]
        return [each for each in found if (each.code, each.seat, each.rider, each.rule) not in staying]

    def dues(self) -> list[tuple[WagerView, int | None]]:
        """Each seat and rider of the new round, with what it was due in the old one."""
        before = {wager.key: wager.due for wager in self.was.view().wagers} if self.was else {}
        wagers = self.played.play.view().wagers if self.played else []
        return [(wager, before.get(wager.key)) for wager in wagers]
