"""Posting to many receivers at once, from one thread, so that a slow one keeps nothing else waiting."""

import asyncio
import os
import socket
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import UUID

import aiohttp
from django.utils import timezone

from casino.audit.models import Delivery
from casino.audit.webhooks.addresses import LINK_LOCAL, is_link_local
from casino.audit.webhooks.deliveries import Attempt
from casino.audit.webhooks.messages import event_in, signed
from casino.audit.webhooks.registering import MAX_ACTIVE

ANSWER_SECONDS = 15
# To one receiver.
AT_ONCE = 4


class Poster:
    """Its requests go on only during `run`. In between, the caller is free to use the database."""

    def __init__(self, runner: asyncio.Runner, session: aiohttp.ClientSession) -> None:
        self._runner, self._session = runner, session
        self._queues: dict[UUID, deque[Delivery]] = {}
        self._senders: dict[UUID, set[asyncio.Task[None]]] = defaultdict(set)
        self._under_way: set[UUID] = set()
        self._ended: list[Attempt] = []

    @property
    def is_idle(self) -> bool:
        return not self._under_way

    def run(self, due: Iterable[Delivery], seconds: float, *, hurry: Iterable[UUID] = ()) -> list[Attempt]:
        """Post these, in this order, in place of any not yet begun. Gives the attempts that have ended.

        It returns early once a webhook in `hurry` has none left to begin.
        """
        self._queues = defaultdict(deque)
        for delivery in due:
            if delivery.id not in self._under_way:
                self._queues[delivery.webhook_id].append(delivery)
        self._runner.run(self._go_on(seconds, hurry))
        ended, self._ended = self._ended, []
        return ended

    async def _go_on(self, seconds: float, hurry: Iterable[UUID]) -> None:
        for webhook, queue in self._queues.items():
            senders = self._senders[webhook]
            for _ in range(min(len(queue), AT_ONCE - len(senders))):
                senders.add(sender := asyncio.create_task(self._send_all(webhook)))
                sender.add_done_callback(senders.discard)
        if watched := {sender for webhook in hurry for sender in self._senders[webhook]}:
            await asyncio.wait(watched, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        else:
            await asyncio.sleep(seconds)

    async def _send_all(self, webhook: UUID) -> None:
        while queue := self._queues.get(webhook):
            delivery = queue.popleft()
            self._under_way.add(delivery.id)
            try:
                status, error = await self._post(delivery)
            finally:
                self._under_way.discard(delivery.id)
            self._ended.append(Attempt(delivery, timezone.now(), status, error))

    async def _post(self, delivery: Delivery) -> tuple[int | None, str | None]:
        """Of the answer only the status is read."""
        webhook = delivery.webhook
        body, headers = signed(event_in(delivery), webhook.secret, timezone.now())
        try:
            async with self._session.post(
                webhook.url, data=body, headers=headers, allow_redirects=False
            ) as answer:
                status = answer.status
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            return None, _in_words(error)
        if 200 <= status < 300:
            return status, None
        return status, f"It answered {status}." + (
            " Redirects are not followed." if 300 <= status < 400 else ""
        )


@contextmanager
def poster() -> Iterator[Poster]:
    """Requests that are under way at its end are dropped. They are still due."""
    with asyncio.Runner() as runner:
        # Names are looked up in threads. With one for each webhook, a stuck look-up delays no other.
        runner.get_loop().set_default_executor(ThreadPoolExecutor(MAX_ACTIVE))
        session = runner.run(_new_session())
        try:
            yield Poster(runner, session)
        finally:
            runner.run(_close(session))


async def _new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        # A kept connection may have been closed by the receiver, which would count as its failure.
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=1, socket_factory=checked_socket),
        timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"user-agent": "Pitbook"},
        auto_decompress=False,
    )


async def _close(session: aiohttp.ClientSession) -> None:
    for sender in asyncio.all_tasks() - {asyncio.current_task()}:
        sender.cancel()
    await session.close()


def checked_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    """Called with the very address that is about to be connected to, whatever name led to it."""
    family, kind, protocol, _, (host, *_) = address
    if is_link_local(str(host)):
        raise OSError(None, LINK_LOCAL)
    return socket.socket(family, kind, protocol)


def _in_words(error: Exception) -> str:
    """Why an attempt failed. It is never the error's own text, which can quote the answer."""
    match error:
        case TimeoutError():
            return f"No answer within {ANSWER_SECONDS} seconds."
        case aiohttp.ClientConnectorDNSError():
            return "Its name could not be looked up."
        case aiohttp.ClientConnectorCertificateError():
            return "Its certificate is not trusted."
        case aiohttp.ClientSSLError():
            return "No TLS connection could be made."
        case aiohttp.ClientConnectorError() if LINK_LOCAL in str(error.os_error):
            return LINK_LOCAL
        case aiohttp.ClientConnectorError():
            return f"No connection: {os.strerror(error.errno)}." if error.errno else "No connection."
        case aiohttp.ClientConnectionError():
            return "The connection ended without an answer."
        case ValueError():
            return "Its address cannot be used."
    return "Its answer was not HTTP."
