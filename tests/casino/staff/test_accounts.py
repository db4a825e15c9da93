from django.contrib.auth.signals import user_logged_in
from django.test import Client

from tests.pages import PASSWORD, signed_in, with_password


def switch(casino, api, *states):
    for active in states:
        casino.admin.patch(f"/accounts/{api.actor.id}", {"active": active})


def is_signed_in(client):
    return client.get("/password").status_code == 200


def sign_in(name, client=None):
    client = client or Client()
    assert client.post("/sign-in", {"name": name, "password": PASSWORD}).status_code == 302
    return client


def test_switching_an_account_off_ends_its_sessions_for_good(casino):
    name, colleague = with_password(casino.pit), signed_in(casino.hire("pit"))
    for _ in range(2):
        tablet, same_tablet_later = sign_in(name), sign_in(name)
        assert is_signed_in(tablet)
        switch(casino, casino.pit, False, True)
        assert not is_signed_in(tablet)
        assert is_signed_in(sign_in(name, same_tablet_later))
    assert is_signed_in(colleague)
    assert casino.pit.get("/me")


def test_switching_on_an_account_that_is_on_ends_nothing(casino):
    tablet = signed_in(casino.pit)
    switch(casino, casino.pit, True)
    assert is_signed_in(tablet)


def test_a_sign_in_that_the_switch_off_overtakes_does_not_outlive_it(casino):
    """The password has been accepted, and the session is not yet stored."""

    def overtake(**_):
        switch(casino, casino.pit, False)

    name = with_password(casino.pit)
    user_logged_in.connect(overtake)
    try:
        tablet = sign_in(name)
    finally:
        user_logged_in.disconnect(overtake)
    switch(casino, casino.pit, True)
    assert not is_signed_in(tablet)
