"""The database's tables for the floor. Import the models from here."""

from tables.models.books import DealerTurn, DropBox, DropCount, Exchange, Marker, Signature, SignOff, Slip
from tables.models.floor import House, Limits, RuleSet, Shift, Table
from tables.models.journal import Finding, Record
from tables.models.patrons import CardLink, NameWord, Patron, PersonalDetails
from tables.models.play import Draw, RiderResult, Round, SeatResult, Shoe
from tables.models.rating_slips import RatingSlip
from tables.models.results import SeatOrRiderResult
from tables.models.rundowns import Rundown

__all__ = [
    "CardLink",
    "DealerTurn",
    "Draw",
    "DropBox",
    "DropCount",
    "Exchange",
    "Finding",
    "House",
    "Limits",
    "Marker",
    "NameWord",
    "Patron",
    "PersonalDetails",
    "RatingSlip",
    "Record",
    "RiderResult",
    "Round",
    "RuleSet",
    "Rundown",
    "SeatOrRiderResult",
    "SeatResult",
    "Shift",
    "Shoe",
    "SignOff",
    "Signature",
    "Slip",
    "Table",
]
