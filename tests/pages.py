"""The console without a browser."""

import time

from django.test import Client

from casino.staff.models import Account
from tests.phone import SET_UP, Phone

PASSWORD = "a long enough password"


def with_password(api):
    """Give the account of an API client a password, and return its name."""
    account = Account.objects.get(id=api.actor.id)
    account.set_password(PASSWORD)
    account.save()
    return account.name


def with_second_factor(api):
    """Give the account of an API client a password and a second factor, and return the client."""
    with_password(api)
    client = signed_in(api)
    code = Phone(client.get(SET_UP).text).code()
    assert client.post(SET_UP, {"code": code, "password": PASSWORD}).status_code == 200
    return api


def signed_in(api):
    """A client with a session of the account behind `casino.pit` or the like."""
    client = Client()
    client.force_login(Account.objects.get(id=api.actor.id))
    session = client.session
    session["active_at"] = time.time()
    session.save()
    return client
