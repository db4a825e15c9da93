"""Send one request to the server, and retry it until the answer is final."""

import random
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import msgspec

from casino.feed.alarm import RING_EVERY_SECONDS, Alarm

LONGEST_PAUSE_SECONDS = 5

_ENCODER = msgspec.json.Encoder(decimal_format="number")
_MENDS = {
    "table_closed": "Have the pit open a shift.",
    "table_retired": "Have an administrator bring the table back.",
    "no_open_shoe": "Have the pit open a shoe.",
    "round_in_play": "Have the pit settle or void the round in play.",
    "too_many_draws": "Have the pit log the rounds of the waiting cards, or open a new shoe.",
    "unauthorized": "Start again with a working key of the same account.",
}


class Refusal(Exception):
    """The server will never take this request. `detail` may name a card."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(" at ".join(str(problem[name]) for name in ("code", "pointer") if name in problem))
        self.detail = str(problem.get("detail", ""))


class Server:
    """It follows no redirect and uses no proxy, so the key and the cards go only where they were aimed."""

    def __init__(self, url: str, key: str, alarm: Alarm) -> None:
        """Raises ValueError for a URL that cannot be used."""
        parts = urlsplit(url)
        plain = url.isascii() and url.isprintable() and " " not in url and "@" not in parts.netloc
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or not plain:
            raise ValueError(url)
        parts.hostname.encode("idna")
        kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._connection = kind(parts.hostname, parts.port or kind.default_port, timeout=30)
        self._root = parts.path.rstrip("/").removesuffix("/api/v1") + "/api/v1"
        self.address = f"{parts.scheme}://{parts.hostname}:{self._connection.port}{self._root}"
        self._headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        self._alarm = alarm

    def ask(self, path: str, body: dict[str, Any] | None = None, key: str | None = None) -> dict[str, Any]:
        """A GET, or a POST of `body` under an idempotency key. Only a POST can raise Refusal."""
        told, told_at = "", 0.0
        for attempt in count():
            pause = min(0.05 * 2 ** min(attempt, 10), LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1)
            try:
                status, answer, asked_pause = self._once(path, body, key)
            except (OSError, HTTPException) as error:
                self._connection.close()
                reason = getattr(error, "strerror", None) or type(error).__name__
                trouble, passing = f"The server does not answer ({reason}).", True
            else:
                if status in (200, 201) and ("results" if body is None else "id") in answer:
                    break
                passing, pause = status >= 500 or status in (408, 429), max(pause, asked_pause)
                if body is not None and not passing and _is_final(status, answer):
                    raise Refusal(answer)
                code = str(answer.get("code", "(not from Pitbook)"))
                mend = "" if passing else _MENDS.get(code, "Check --url, --table and the key's role.")
                trouble = f"The server answers {status} {code}. {mend}".strip()
            overdue = bool(told) and time.monotonic() - told_at > RING_EVERY_SECONDS
            # A connection that was kept open fails once when it has gone stale, which is no news.
            if (attempt or not passing) and (trouble != told or overdue):
                tell = self._alarm.say if passing and not overdue else self._alarm.ring
                tell(f"{trouble} Lines wait in the spool.")
                told, told_at = trouble, time.monotonic()
            time.sleep(pause)
        if told:
            self._alarm.say("Sending again.")
        return answer

    def _once(
        self, path: str, body: dict[str, Any] | None, key: str | None
    ) -> tuple[int, dict[str, Any], int]:
        headers = self._headers | ({"Idempotency-Key": key} if key else {})
        method, content = ("GET", None) if body is None else ("POST", _ENCODER.encode(body))
        self._connection.request(method, self._root + path, content, headers)
        response = self._connection.getresponse()
        try:
            answer = msgspec.json.decode(response.read(), type=dict[str, Any])
        except ValueError:
            answer = {}
        wait = response.getheader("Retry-After", "").strip()
        return response.status, answer, min(int(wait[:9]), 300) if wait.isdecimal() else 0


def _is_final(status: int, problem: dict[str, Any]) -> bool:
    """Whether the line is at fault, and not the table, the address or the key."""
    if "code" not in problem or str(problem["code"]) in _MENDS:
        return False
    if status in (403, 404):
        return "pointer" in problem
    return status in (400, 409, 413, 422) and "PITBOOK_ALLOWED_HOSTS" not in str(problem.get("detail"))
