"""What a key of a table's page stands for, and the refusal of one that stands for nothing now."""

from tables.errors import Refused

Events = list[dict[str, object]]
# The keys that fit now, by name.
Fit = dict[str, Events]

# The decisions that can break a rule.
BREACHES = ("hit", "double", "split", "surrender")


class Misfit(Refused):
    """A slip of the finger: the table takes no such key now."""

    code = "misfit"
