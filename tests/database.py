"""Searching the whole database."""

from django.db import connection


def tables_holding(*texts):
    """The names of those in which any row has one of the texts, in any letter case."""
    found = []
    with connection.cursor() as cursor:
        for name in connection.introspection.table_names():
            cursor.execute(
                f'SELECT FROM "{name}" each, unnest(%s::text[]) wanted '
                "WHERE strpos(lower(each::text), lower(wanted)) > 0",
                [list(texts)],
            )
            if cursor.rowcount:
                found.append(name)
    return found
