"""Who is calling, and how often."""

from django.conf import settings
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, Throttled
from rest_framework.request import Request

from casino.staff.keys import digest_of, holder_of
from casino.staff.throttles import seconds_to_wait
from tables.actors import Actor

BAD_KEYS_A_MINUTE = 20


class BearerKey(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, None]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        secret = secret.strip()
        if scheme.lower() != "bearer" or not secret:
            raise NotAuthenticated("Send an API key: `Authorization: Bearer KEY`.")
        actor = holder_of(secret)
        if actor is None:
            # Only bad keys are held back: one misconfigured device must not stop others at its address.
            if wait := seconds_to_wait(f"address {request.META.get('REMOTE_ADDR')}", BAD_KEYS_A_MINUTE):
                raise Throttled(wait, "Too many bad keys came from this address.")
            raise AuthenticationFailed("This API key is unknown or revoked.")
        if settings.KEY_RATE_LIMIT and (
            wait := seconds_to_wait(f"key {digest_of(secret)}", settings.KEY_RATE_LIMIT)
        ):
            raise Throttled(wait, f"A key may send {settings.KEY_RATE_LIMIT} requests a minute.")
        return actor, None
