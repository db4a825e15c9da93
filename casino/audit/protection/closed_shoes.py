"""Study each closed shoe for suspicious play, and raise leads. Once only, so that no evidence counts twice."""

import logging
import time
from collections.abc import Iterator, Sequence
from datetime import date
from typing import cast

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q

from casino.audit.models import KeptLead, Study
from casino.audit.protection.following import follow_journals
from casino.audit.protection.watches import Watches
from casino.audit.queue import enqueue, only_worker
from tables.actors import SYSTEM
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import LeadRaised
from tables.models import Finding, Round, Shoe
from tables.patrons.links import of_player
from tables.protection.guesses import Entered, cards_to_study, with_guessed_decisions
from tables.protection.leads import SHOES_COMPARED, look_at
from tables.protection.running_scores import Dealt, Lead
from tables.protection.shoes import cards_in_order
from tables.rounds.reading import histories
from tables.values import codec
from tables.values.finding_codes import LeadCode

log = logging.getLogger(__name__)

# Report parts lock their own ids, which are above zero.
_ONE_AT_A_TIME = -1
TURN_SECONDS = 5


def study_closed_shoes() -> None:
    """Bring the ratings up to date, and look for leads. By one worker, since a player's play spans tables."""
    with only_worker(_ONE_AT_A_TIME) as mine:
        unfinished = mine and not all([follow_journals(TURN_SECONDS), _study_waiting(TURN_SECONDS)])
    if unfinished:
        # To the back of the queue, so that reports get their turn.
        enqueue("study_shoes")


def _study_waiting(seconds: float) -> bool:
    """In the order they were opened. Gives whether the time was enough for all."""
    until = time.monotonic() + seconds
    waiting = Shoe.objects.filter(closed_at__isnull=False, studied=False).select_related("table", "ruleset")
    while shoe := waiting.order_by("id").first():
        if time.monotonic() > until:
            return False
        try:
            study(shoe)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # A shoe whose records are damaged must not hold up all the others.
            log.exception("Shoe %s could not be studied", shoe.id)
            Shoe.objects.filter(id=shoe.id).update(studied=True)
    return True


def study(shoe: Shoe) -> None:
    rounds = list(_dealt_from(shoe))
    with transaction.atomic():
        if rounds:
            _look(shoe, rounds)
        Shoe.objects.filter(id=shoe.id).update(studied=True)


def _dealt_from(shoe: Shoe) -> Iterator[Dealt]:
    """In the order of play, without those that were entered again."""
    rows = list(shoe.rounds.defer("view_json", "inferred_json").order_by("number"))
    told = dict(histories(each.id for each in rows))
    guessed = with_guessed_decisions(
        Entered(each.id, each.replaces, bool(told[each.id].inferred)) for each in rows
    )
    for row in sorted((each for each in rows if not each.replaced_by), key=lambda each: each.at):
        history = told[row.id]
        play, inferred = history.replay(shoe.ruleset.rules), history.inferred
        drawn = cards_to_study(play.drawn, inferred, play.draws.keys())
        yield Dealt(
            row.id,
            row.at,
            row.dealer,
            play.view(),
            drawn,
            inferred,
            row.id in guessed,
            history.opening.assumed,
        )


def _look(shoe: Shoe, rounds: Sequence[Dealt]) -> None:
    watches = Watches(rounds)
    rounds = watches.under_one_card(rounds)
    last = Study.objects.filter(table=shoe.table).order_by("-id")[:SHOES_COMPARED]
    earlier = [(each.shoe_id, each.cards.split()) for each in last]
    leads = list(look_at(shoe.ruleset.rules, shoe.table.code, shoe.id, rounds, earlier, watches.of))
    # A sheet does not know the order of the draw.
    if shoe.from_sheet:
        leads = [lead for lead in leads if not lead.cards]
    else:
        Study.objects.create(shoe=shoe, table=shoe.table, cards=" ".join(cards_in_order(rounds)[0]))
    watches.save()
    for lead in leads:
        _raise(lead, shoe, _day_of_play(lead, rounds))


def _day_of_play(lead: Lead, rounds: Sequence[Dealt]) -> date:
    """The gaming day of the last round that the lead points to. A shoe may roll on into the next day."""
    named = {point.round for point in lead.points}
    last = next((each for each in reversed(rounds) if each.id in named), rounds[-1])
    return Round.objects.values_list("gaming_day", flat=True).get(id=last.id)


def _raise(lead: Lead, shoe: Shoe, day: date) -> None:
    """One open lead at a time for a player, a pair or a table. A run of cards is its own shoe's."""
    about = of_player(lead.player) & Q(dealer=lead.dealer) if lead.player else Q(table=shoe.table)
    if not lead.cards and Finding.objects.filter(about, code=lead.code, status=Finding.Status.OPEN).exists():
        return
    with house_journal(by=SYSTEM) as journal:
        detail = f"{lead.detail} By chance: {one_in(lead.chance)}. This is a lead, and proves nothing."
        where = {
            "table": shoe.table,
            "shoe": shoe,
            "player": lead.player,
            "dealer": lead.dealer,
            "confidential": True,
        }
        finding = journal.finding(cast(LeadCode, lead.code), detail, day=day, **where)
        journal.append(LeadRaised(lead.code, lead.sample, lead.chance), raised=[finding])
    KeptLead.objects.create(finding=finding, lead=codec.encode(lead).decode())


def one_in(chance: float) -> str:
    return f"at most 1 in {1 / chance:,.0f}" if chance > 1e-9 else "under 1 in a billion"
