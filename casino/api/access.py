"""DRF's authentication, throttle and permission: whose key it is, how often it may call, and what its role may do."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, Throttled
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from casino.lock_waits import remembered
from casino.staff.keys import digest_of, holder_of
from casino.staff.throttles import seconds_to_wait
from tables.actors import Actor

BAD_KEYS_A_MINUTE = 20


def secret_of(environ: Mapping[str, Any]) -> str:
    """The API key, or "" if none was sent."""
    scheme, _, secret = str(environ.get("HTTP_AUTHORIZATION", "")).strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def wait_for_rate(request: HttpRequest, secret: str) -> float:
    """The seconds until the key may send again. The request is counted once, however often this is asked."""
    limit = settings.KEY_RATE_LIMIT
    return limit and remembered(
        request, "throttle", lambda: seconds_to_wait(f"key {digest_of(secret)}", limit)
    )


class BearerKey(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, str]:
        secret = secret_of(request.META)
        if not secret:
            raise NotAuthenticated("Send an API key: `Authorization: Bearer KEY`.")
        actor = holder_of(secret)
        if actor is None:
            # Only bad keys are held back: one misconfigured device must not stop others at its address.
            if wait := seconds_to_wait(f"address {request.META.get('REMOTE_ADDR')}", BAD_KEYS_A_MINUTE):
                raise Throttled(wait, "Too many bad keys came from this address.")
            raise AuthenticationFailed("This API key is unknown or revoked.")
        return actor, secret

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class KeyRateThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if wait := wait_for_rate(request, str(request.auth)):
            raise Throttled(wait, f"A key may send {settings.KEY_RATE_LIMIT} requests a minute.")
        return True


class HoldsRight(BasePermission):
    """It raises, so that the answer can name the roles that would do."""

    def has_permission(self, request: Request, view: Any) -> bool:
        view.route.right.demand(request.user)
        return True
