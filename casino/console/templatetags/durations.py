"""A length of time, as a supervisor says it."""

from django import template

register = template.Library()


@register.filter
def duration(seconds: float) -> str:
    hours, minutes = divmod(int(seconds // 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"
