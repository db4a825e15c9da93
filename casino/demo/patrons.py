"""The demo's patrons and their credit. Each is named for a colour and a bird, so that none is taken for real."""

from collections.abc import Mapping
from datetime import datetime
from itertools import product
from random import Random

from casino.demo import cast
from tables.actors import Actor
from tables.books import markers, write_offs
from tables.models import Marker
from tables.patrons import register
from tables.values.money import Sum

COLOURS = ("Amber", "Coral", "Hazel", "Indigo", "Ivory", "Jade", "Olive", "Ruby", "Scarlet", "Violet")
BIRDS = ("Avocet", "Bunting", "Curlew", "Dunlin", "Egret", "Finch", "Godwit", "Heron", "Ibis", "Plover")


def add_patrons(staff: Mapping[str, Actor], rng: Random) -> None:
    """Most players have a card, some have two, and a few are on nobody's file."""
    names = rng.sample([" ".join(name) for name in product(COLOURS, BIRDS)], len(cast.CARDS))
    for name, cards in zip(names, cast.CARDS, strict=True):
        form = register.NewPatron(name=name, cards=list(cards), id_on_file=rng.random() < 0.7)
        patron = register.add_patron(form, by=staff["pit"])
        limit = Sum(rng.choice((1_000_00, 2_000_00, 5_000_00, 25_000_00)))
        register.set_credit_limit(
            patron, register.CreditLine(limit=limit, reason="Applied"), by=staff["cage"]
        )


def bar_one(staff: Mapping[str, Actor]) -> None:
    form = register.NewPatron(name="Sable Magpie", cards=[cast.BARRED])
    change = register.PatronChange(status="barred", reason="Added to a bet after the deal")
    register.change_patron(register.add_patron(form, by=staff["pit"]), change, by=staff["pit"])


def collect_debts(staff: Mapping[str, Actor], at: datetime) -> None:
    """Of the markers that the cage holds, one is paid by check and one is written off."""
    paid, lost = Marker.objects.filter(status=Marker.Status.IN_CAGE).order_by("number")[:2]
    markers.repay(paid, markers.Repayment(tender="check", at=at), by=staff["cage"])
    for cashier in ("cage", "cage-2"):
        write_offs.write_off(
            lost, write_offs.WriteOff(reason="No answer to three letters"), by=staff[cashier]
        )
