import pytest
from django.db import connection

from casino.errors import CannotStart
from casino.operations.privileges import grant

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("role", "why"), [("nobody's", "There is no role"), ("pitbook", "could disable")])
def test_rights_go_only_to_a_role_that_exists_and_owns_nothing(role, why):
    with pytest.raises(CannotStart, match=why):
        grant(role)


def test_granting_takes_away_what_a_role_does_not_need():
    with connection.cursor() as cursor:
        cursor.execute('CREATE ROLE "the app"; GRANT ALL ON tables_record TO "the app"')
        grant("the app")
        cursor.execute(
            "SELECT privilege_type FROM information_schema.table_privileges "
            "WHERE grantee = 'the app' AND table_name = 'tables_record'"
        )
        assert sorted(cursor.fetchall()) == [("INSERT",), ("SELECT",)]
        cursor.execute("SELECT has_table_privilege('the app', 'tables_seatorriderresult', 'SELECT')")
        assert cursor.fetchone() == (True,)
