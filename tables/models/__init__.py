"""The database's tables for the floor. Import the models from here."""

from tables.models.books import DealerTurn, DropBox, DropCount, Exchange, Marker, Signature, SignOff, Slip
from tables.models.floor import House, Limits, RuleSet, Shift, Table
from tables.models.journal import Finding, Record
from tables.models.play import Draw, Round, SeatResult, Shoe

__all__ = [
    "DealerTurn",
    "Draw",
    "DropBox",
    "DropCount",
    "Exchange",
    "Finding",
    "House",
    "Limits",
    "Marker",
    "Record",
    "Round",
    "RuleSet",
    "SeatResult",
    "Shift",
    "Shoe",
    "SignOff",
    "Signature",
    "Slip",
    "Table",
]
