"""Chips by denomination, as a paper lists them."""

from collections.abc import Mapping
from typing import Any

from django import template

from tables.values.money import Cents

register = template.Library()


@register.inclusion_tag("console/paperwork/chips.html")
def chip_lines(chips: Mapping[str, int], total: int) -> dict[str, Any]:
    # The database does not keep the order of a mapping's keys.
    worths = sorted((worth for worth in chips if chips[worth]), key=Cents.parse)
    return {
        "lines": [(worth, chips[worth], Cents.parse(worth) * chips[worth]) for worth in worths],
        "total": total,
    }
