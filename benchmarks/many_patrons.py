"""Filling a house with made-up patrons, with the rows and records that the API would store but many at a time."""

from benchmarks.patrons import cards_of, name_of
from tables.actors import SYSTEM
from tables.journal.locked_house import house_journal
from tables.journal.payloads.patrons import PatronAdded
from tables.models import CardLink, NameWord, Patron, PersonalDetails
from tables.patrons.search import name_words

AT_A_TIME = 5000


def add(count: int) -> None:
    for start in range(0, count, AT_A_TIME):
        with house_journal(by=SYSTEM) as journal:
            patrons = {
                number: Patron(added_at=journal.now) for number in range(start, min(start + AT_A_TIME, count))
            }
            Patron.objects.bulk_create(patrons.values())
            PersonalDetails.objects.bulk_create(
                PersonalDetails(patron=patron, name=name_of(number)) for number, patron in patrons.items()
            )
            NameWord.objects.bulk_create(
                word for number, patron in patrons.items() for word in name_words(patron, name_of(number))
            )
            CardLink.objects.bulk_create(
                CardLink(patron=patron, card=card, key=card, linked_at=journal.now)
                for number, patron in patrons.items()
                for card in cards_of(number)
            )
            for number, patron in patrons.items():
                added = PatronAdded(
                    cards=cards_of(number), status="active", until=None, id_on_file=False, credit_limit=None
                )
                journal.append(added, subject=patron.id)
