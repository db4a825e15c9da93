"""A gaming day's badges."""

from datetime import date
from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("console/days/badges.html", takes_context=True)
def day_badges(context: template.Context, day: date, signed: object, held_up: object) -> dict[str, Any]:
    """Draw a day's badges. The page's context must have `today`, and the `doubts` about each of its days."""
    return {
        "day": day,
        "signed": signed,
        "held_up": held_up,
        "ended": day < context["today"],
        "doubt": context["doubts"][day],
    }
