"""Grant the application's database role only what it needs, and refuse to serve under a stronger one."""

from django.db import DatabaseError, connection, transaction
from psycopg.sql import SQL, Identifier

from casino.errors import CannotStart
from casino.operations.database import first_line

# Working notes, what is worked out again from the journals, and personal details. No other row is ever deleted.
_DELETABLE = {
    "audit_delivery",
    "audit_rating",
    "audit_reportpart",
    "audit_theory",
    "django_session",
    "staff_throttle",
    "tables_nameword",
    "tables_personaldetails",
}
_READ_ONLY = ("auth_", "django_content_type", "django_migrations", "tables_seatorriderresult")

_TABLES = """
SELECT relname, EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'append_only')
FROM pg_class c WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p', 'v')
"""
# A superuser is a member of every role. Before PostgreSQL 16, CREATEROLE can join any other.
_POWERFUL = """
SELECT r.rolcreaterole OR pg_has_role(r.oid, c.relowner, 'MEMBER') OR pg_has_role(r.oid, n.nspowner, 'MEMBER')
    OR has_parameter_privilege(r.oid, 'session_replication_role', 'SET')
FROM pg_roles r, pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE r.rolname = coalesce(%s, current_user) AND c.oid = 'tables_record'::regclass
"""
_AROUND_THE_TABLES = """
REVOKE ALL ON ALL TABLES IN SCHEMA {schema} FROM {role};
REVOKE CREATE ON SCHEMA {schema} FROM PUBLIC, {role};
-- A temporary table could stand in for a real one inside a trigger that runs as the owner.
REVOKE CREATE, TEMPORARY ON DATABASE {database} FROM PUBLIC, {role};
GRANT CONNECT ON DATABASE {database} TO {role};
GRANT USAGE ON SCHEMA {schema}, pgmq TO {role};
GRANT USAGE ON ALL SEQUENCES IN SCHEMA {schema} TO {role};

GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA pgmq TO {role};
ALTER DEFAULT PRIVILEGES IN SCHEMA pgmq GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO {role};
GRANT USAGE, SELECT ON ALL SEQUENCES IN SCHEMA pgmq TO {role};
ALTER DEFAULT PRIVILEGES IN SCHEMA pgmq GRANT USAGE, SELECT ON SEQUENCES TO {role};
-- Celery declares its queues at every start, and only their owner may, even where they exist.
ALTER FUNCTION pgmq.create(text) SECURITY DEFINER SET search_path = pg_catalog, pg_temp;
REVOKE ALL ON FUNCTION pgmq.create(text) FROM PUBLIC;
GRANT EXECUTE ON FUNCTION pgmq.create(text) TO {role};
"""


def grant(role: str) -> None:
    """Replace what `role` may do with what this version needs. Running processes see no gap."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            if not _can_disable_triggers(None):
                raise CannotStart(
                    "Only the tables' owner can grant. Set DATABASE_URL to the owner's address."
                )
            _check_grantee(role)
            cursor.execute("SELECT current_database(), current_schema()")
            database, schema = cursor.fetchone()
            names = {"role": Identifier(role), "database": Identifier(database), "schema": Identifier(schema)}
            cursor.execute(SQL(_AROUND_THE_TABLES).format(**names).as_string())
            cursor.execute(_TABLES)
            for table, append_only in cursor.fetchall():
                rights = SQL(_rights(table, append_only=append_only))
                statement = SQL("GRANT {} ON {} TO {}").format(rights, Identifier(table), names["role"])
                cursor.execute(statement.as_string())
    except DatabaseError as error:
        raise CannotStart(f"Nothing was granted: {first_line(error)}.") from None


def refuse_owner() -> None:
    if _can_disable_triggers(None):
        raise CannotStart(
            "DATABASE_URL names a role that could disable the triggers. In production, use one that owns "
            "nothing, and give it its rights with `pitbook grant ROLE`."
        )


def _rights(table: str, *, append_only: bool) -> str:
    if append_only:
        return "SELECT, INSERT"
    if table.startswith(_READ_ONLY):
        return "SELECT"
    # Locking a row takes UPDATE too.
    return "SELECT, INSERT, UPDATE, DELETE" if table in _DELETABLE else "SELECT, INSERT, UPDATE"


def _check_grantee(role: str) -> None:
    powerful = _can_disable_triggers(role)
    if powerful is None:
        raise CannotStart(f"There is no role {role!r}. Make it first, as deploy/roles.sql does.")
    if powerful:
        raise CannotStart(
            f"The role {role!r} could disable the triggers. Name one that owns nothing and is no superuser."
        )


def _can_disable_triggers(role: str | None) -> bool | None:
    """Of the connected role, if none is named. None if there is no such role."""
    with connection.cursor() as cursor:
        cursor.execute(_POWERFUL, [role])
        row = cursor.fetchone()
    return bool(row[0]) if row else None
