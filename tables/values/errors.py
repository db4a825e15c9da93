"""The base of all refusals, and the one for a bad value. Other packages take them from `tables.errors`."""


class Refused(Exception):
    code = "refused"

    def __init__(self, detail: str, *, pointer: str | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.pointer = pointer


class Invalid(Refused):
    code = "invalid"
