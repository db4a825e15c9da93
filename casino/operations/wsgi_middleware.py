"""WSGI middleware that finds the client's address behind a proxy, and labels, times and logs a request."""

import logging
import os
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_address
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

from casino.operations import request_times
from casino.operations.logs import request_id

log = logging.getLogger("pitbook.requests")

# In the environ: when the request was first run, if the web server may run it again.
BEGAN = "pitbook.began"
PROBES = frozenset(("/healthz", "/livez", "/metrics"))
# No underscore, so that an API key in the wrong header is not logged.
_IS_ID = re.compile(r"[A-Za-z0-9-]{8,64}").fullmatch


def with_middleware(inner: WSGIApplication) -> WSGIApplication:
    proxies = Proxies(settings.TRUSTED_PROXIES) if settings.TRUSTED_PROXIES else None
    logged, production = settings.LOG_REQUESTS, settings.PRODUCTION

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, path = environ.get(BEGAN) or perf_counter(), environ["PATH_INFO"]
        id_ = environ.get("HTTP_X_REQUEST_ID")
        if not (id_ and _IS_ID(id_)):
            id_ = os.urandom(8).hex()
        request_id.set(id_)
        if proxies:
            proxies.see_through(environ)
        if production and path in PROBES:
            environ["HTTP_HOST"] = "localhost"  # a prober uses whatever address the container was given

        def answer(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            headers.append(("X-Request-ID", id_))
            if path not in PROBES:
                code, took = int(status[:3]), perf_counter() - began
                request_times.count("api" if path.startswith("/api/") else "console", code, took)
                if logged:
                    _log(environ, code, took)
            return start_response(status, headers, *failure)

        return inner(environ, answer)

    return application


def _log(environ: WSGIEnvironment, status: int, seconds: float) -> None:
    # Not the query: a search names patrons and cards.
    method, path = environ["REQUEST_METHOD"][:16], ascii(environ["PATH_INFO"][:200])[1:-1]
    fields = {
        "method": method,
        "path": path,
        "status": status,
        "milliseconds": round(seconds * 1000, 2),
        "address": environ.get("REMOTE_ADDR"),
    }
    log.info("%s %s %d", method, path, status, extra={"fields": fields})


class Proxies:
    def __init__(self, networks: Sequence[IPv4Network | IPv6Network]) -> None:
        self._networks = networks
        self._read = lru_cache(maxsize=4096)(self._address)

    def see_through(self, environ: WSGIEnvironment) -> None:
        """The client is the last address that is not a proxy's. What stands before it, the client wrote."""
        address, trusted = self._read(environ.get("REMOTE_ADDR", ""))
        if not trusted:
            return
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        for hop in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            address, trusted = self._read(hop.strip()[:64])
            if address:
                environ["REMOTE_ADDR"] = address
            if not trusted:
                return

    def _address(self, text: str) -> tuple[str, bool]:
        """The address in its usual spelling, or "" if it is none; and whether it is a proxy's."""
        try:
            address = ip_address(text.partition("%")[0])
        except ValueError:
            return "", False
        address = getattr(address, "ipv4_mapped", None) or address
        return str(address), any(address in network for network in self._networks)
