"""The payload of the record of players who stay on a table's old minimum."""

from msgspec import Struct


class MinimumsKept(Struct):
    pass
