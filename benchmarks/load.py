"""A light HTTP client for loopback, since it shares the cores with the server that it measures."""

import asyncio
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from random import choice
from typing import NamedTuple
from uuid import uuid4

Request = tuple[str, bytes]

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
WARM_UP_SECONDS = 4


class Sent(NamedTuple):
    requests: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


class Paced(NamedTuple):
    """`waits` has the seconds of each request but those of the warm-up. The counts leave none out."""

    waits: list[float]
    requests: int
    failed: int


class Connection:
    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: bytes) -> bool:
        """Whether it succeeded."""
        try:
            return await self._post(path, body)
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return False

    async def _post(self, path: str, body: bytes) -> bool:
        """Each request has a random UUID for its idempotency key, as a device's would."""
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        head = f"POST /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.key}\r\n"
        writer.write(
            f"{head}Idempotency-Key: {uuid4()}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
        )
        answer = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(answer)
        await reader.readexactly(int(length[1]) if length else 0)
        return answer[9:10] == b"2"

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


def flat_out(
    port: int, key: str, clients: Sequence[Iterable[Request]], seconds: float = 3600, connections: int = 1
) -> Sent:
    """Each client sends its next request as soon as the last is answered, on one of its connections at random."""
    start = time.perf_counter()

    async def client(requests: Iterable[Request]) -> int:
        own, done = [Connection(port, key) for _ in range(connections)], 0
        for path, body in requests:
            if not await choice(own).post(path, body):
                raise RuntimeError(f"POST {path} was refused, or got no answer.")
            done += 1
            if time.perf_counter() - start > seconds:
                break
        for connection in own:
            connection.close()
        return done

    async def together() -> int:
        return sum(await asyncio.gather(*map(client, clients)))

    return Sent(asyncio.run(together()), time.perf_counter() - start)


def one_by_one(port: int, key: str, requests: Iterable[Request], seconds: float) -> list[tuple[str, float]]:
    """The path of each request that one client sends in that time, and the seconds that it waited."""
    waits = []

    def timed() -> Iterator[Request]:
        end = time.perf_counter() + seconds
        for path, body in requests:
            start = time.perf_counter()
            yield path, body
            waits.append((path, time.perf_counter() - start))
            if start > end:
                return

    flat_out(port, key, [timed()])
    return waits


def at_a_rate(port: int, key: str, tables: Sequence[Iterator[Request]], rate: float, seconds: int) -> Paced:
    """A table keeps its own connection, which it makes during the warm-up.

    Time runs from when a request was due, so a server that falls behind cannot hide it.
    """
    answers: list[tuple[float, float, bool]] = []
    period, start = len(tables) / rate, time.perf_counter() + 0.2
    warm = start + WARM_UP_SECONDS

    async def table(place: int, requests: Iterator[Request]) -> None:
        connection, due = Connection(port, key), start + place / rate
        while due < warm + seconds:
            await asyncio.sleep(due - time.perf_counter())
            succeeded = await connection.post(*next(requests))
            answers.append((due, time.perf_counter() - due, succeeded))
            due += period
        connection.close()

    async def together() -> None:
        await asyncio.gather(*(table(place, each) for place, each in enumerate(tables)))

    asyncio.run(together())
    waits = [wait for due, wait, _ in answers if due >= warm]
    return Paced(waits, len(answers), sum(not succeeded for *_, succeeded in answers))
