"""The details that head every download (house, period, who asked), and the downloads' colours."""

from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from casino.audit.reports.documents import Cell, Document

INK, MUTED, ACCENT, RULE, TINT = "#1B2420", "#58635E", "#14503C", "#C9D1CD", "#EEF3F0"
# North America prints on Letter, and the rest of the world on A4.
LETTER_CURRENCIES = frozenset({"USD", "CAD", "MXN"})


@dataclass(frozen=True)
class Cover:
    house: str
    currency: str
    zone: ZoneInfo
    from_day: date
    to_day: date
    table: str | None
    requested_by: str
    requested_at: datetime
    report: UUID

    @property
    def period(self) -> str:
        if self.from_day == self.to_day:
            return f"Gaming day {self.from_day}"
        return f"Gaming days {self.from_day} to {self.to_day}"

    @property
    def on_letter(self) -> bool:
        return self.currency in LETTER_CURRENCIES

    def facts(self, document: Document) -> list[tuple[str, Cell]]:
        facts: list[tuple[str, Cell]] = [
            ("Report", document.title),
            ("House", self.house),
            ("Standing", finality_of(document)),
            ("From gaming day", self.from_day),
            ("To gaming day", self.to_day),
            ("Table", self.table),
            ("Currency", self.currency),
            ("Time zone", self.zone.key),
            ("Requested by", self.requested_by),
            ("Requested at", self.requested_at),
            ("Report id", str(self.report)),
        ]
        return [(name, value) for name, value in facts if value is not None]


def finality_of(document: Document) -> str | None:
    return document.finality.replace("_", " ") if document.finality else None


def finality_colour(finality: str) -> str:
    return {"signed off": ACCENT, "counted": "#1F4E8C"}.get(finality.lower(), "#9A4A00")
