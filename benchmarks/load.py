"""A light HTTP client for loopback, since it shares the cores with the server that it measures."""

import asyncio
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

Request = tuple[str, bytes]

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_KEYS = count()


class Connection:
    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: bytes) -> bool:
        """Whether it succeeded. Each request has an idempotency key, as a device's would."""
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        head = f"POST /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.key}\r\n"
        writer.write(
            f"{head}Idempotency-Key: {next(_KEYS):012}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
        )
        answer = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(answer)
        await reader.readexactly(int(length[1]) if length else 0)
        return answer[9:10] == b"2"

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()


def flat_out(port: int, key: str, clients: Sequence[Iterable[Request]], seconds: float = 3600) -> float:
    """Requests a second, each client sending its next as soon as the last is answered."""
    start = time.perf_counter()

    async def client(requests: Iterable[Request]) -> int:
        connection, done = Connection(port, key), 0
        for path, body in requests:
            if not await connection.post(path, body):
                raise SystemExit(f"POST {path} was refused. The auditor's /refusals says why.")
            done += 1
            if time.perf_counter() - start > seconds:
                break
        connection.close()
        return done

    async def together() -> int:
        return sum(await asyncio.gather(*map(client, clients)))

    return asyncio.run(together()) / (time.perf_counter() - start)


def at_a_rate(
    port: int, key: str, tables: Sequence[Iterator[Request]], rate: int, seconds: int
) -> tuple[list[float], int]:
    """Each request's seconds, sorted, and how many failed. A table keeps its own connection.

    Time runs from when a request was due, so a server that falls behind cannot hide it.
    """
    waits: list[float] = []
    period = len(tables) / rate

    async def table(place: int, requests: Iterator[Request], start: float) -> int:
        connection, failed, due = Connection(port, key), 0, start + place / rate
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            failed += not await connection.post(*next(requests))
            waits.append(time.perf_counter() - due)
            due += period
        connection.close()
        return failed

    async def together() -> int:
        start = time.perf_counter() + 0.2
        return sum(await asyncio.gather(*(table(place, each, start) for place, each in enumerate(tables))))

    failures = asyncio.run(together())
    return sorted(waits), failures
