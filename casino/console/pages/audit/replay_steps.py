"""A replay as the page shows it: a line for each event, and a picture of the table after it."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from casino.console.drawings.cards import card_name
from casino.console.pages.audit.event_words import opening_in_words, step_in_words
from casino.console.templatetags.console import words
from tables.actors import Actor
from tables.blackjack import events as kinds
from tables.blackjack.play import Play
from tables.blackjack.views import RoundView, Sentence
from tables.inference.inferred import Inferred
from tables.journal.payloads.play import RoundData
from tables.journal.records import RoundRecord
from tables.reconciling.replay import Replay
from tables.rounds.history import begin
from tables.values import codec


@dataclass
class Line:
    """`step` is the event's position, by which findings name it; the opening is `bets`."""

    step: str
    text: str
    by: Actor
    at: datetime | None
    received_at: datetime
    record: int
    picture: int
    guessed: bool = False
    struck_by: int | None = None
    corrected_by: int | None = None


@dataclass(frozen=True)
class Storyboard:
    lines: list[Line]
    pictures: list[RoundView]
    # The records in which a later payout had an inferred round read again.
    read_again: list[RoundRecord]

    @property
    def changed_at(self) -> datetime | None:
        return self.lines[-1].received_at if self.lines else None


def storyboard(replay: Replay) -> Storyboard:
    """A replay's lines and pictures. It reads only masked events and views, so it cannot show a secret card."""
    history, play = replay.checked.history, replay.checked.play
    if history is None or play is None:
        return Storyboard([], [], [])
    # A table that looks the same twice, as after an undo, is drawn once.
    pictures: dict[bytes, tuple[int, RoundView]] = {}

    def picture(view: RoundView) -> int:
        return pictures.setdefault(codec.encode(replace(view, position=0)), (len(pictures), view))[0]

    first, before = history.records[0], begin(history.opening, play.rules).view()
    opening = Line(
        "bets",
        opening_in_words(history.opening.bets),
        first.by,
        history.opening.at,
        first.time,
        first.number,
        picture(before),
    )
    lines: list[Line] = []
    standing: list[int] = []
    kept = _kept_cards(history.inferred, play)
    for position, (event, by, received_at, record, after, guessed) in enumerate(replay.steps):
        if isinstance(event, kinds.Undo):
            struck = standing.pop()
            lines[struck].struck_by = position
            text = f"Undo of event {struck}"
        else:
            standing.append(position)
            text = kept.get(position) or step_in_words(event, before, after)
        lines.append(Line(str(position), text, by, event.at, received_at, record, picture(after), guessed))
        before = after
    for position in standing:
        if isinstance(event := replay.steps[position].event, kinds.Correct):
            lines[event.position].corrected_by = position
    read_again = [each for each in history.records if _reads_again(each.data)]
    return Storyboard([opening, *lines], [view for _, view in pictures.values()], read_again)


def _reads_again(data: RoundData) -> bool:
    return bool(data.inferred and data.inferred.fits) and kinds.Payout in map(type, data.events)


def _kept_cards(inferred: Inferred | None, play: Play) -> dict[int, str]:
    """The lines for cards that fit no reading. They are recorded as burns, but were on the felt for all to see."""
    if inferred is None or inferred.fits:
        return {}
    kept = (each for each in play.drawn if each.position >= inferred.first_event)
    return {each.position: f"{card_name(each.card).capitalize()}, in no hand" for each in kept if each.card}


def payouts_of(play: Play) -> list[Sentence]:
    """The engine's sentences, with each side bet named as on the layout and not by its code."""
    told = play.explain()
    for name in play.rules.side_bets.offered():
        told = [
            replace(each, text=each.text.replace(f", {name} for ", f", {words(name)} for ")) for each in told
        ]
    return told
