"""Names in place of the ids that a message holds."""

from django import template
from django.utils.safestring import SafeString

from casino.console.subjects import ids_in, in_linked_text, in_plain_text, subjects

register = template.Library()


@register.filter
def with_links(text: str) -> SafeString:
    return in_linked_text(text, subjects(ids_in(text)))


@register.filter
def with_names(text: str) -> str:
    """For where a link cannot stand, such as in a row that is itself one."""
    return in_plain_text(text)
