"""Who is still signed in after an upgrade."""

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.base_user import AbstractBaseUser

from casino.staff.models import Account
from tests.client import Api
from tests.pages import signed_in
from tests.releases.frozen import of_release_1


def session_of_release_1(name):
    account = Account.objects.get(name=name)
    client = signed_in(Api("", account.as_actor()))
    session = client.session
    session[HASH_SESSION_KEY] = AbstractBaseUser.get_session_auth_hash(account)
    session.save()
    return client


@of_release_1
def test_sessions_go_on_unless_the_account_was_switched_off(old_house):
    stayed, left = session_of_release_1("pit"), session_of_release_1("leaver")
    leaver = Account.objects.get(name="leaver", is_active=False)
    Api(old_house.about["keys"]["admin"]).patch(f"/accounts/{leaver.id}", {"active": True})
    assert (stayed.get("/password").status_code, left.get("/password").status_code) == (200, 302)
