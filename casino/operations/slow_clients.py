"""Receive a request's body and send its answer at the client's pace, in the event loop and with a time limit."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

# A client has a time limit for each piece. What is longer than one piece waits in a temporary file.
PIECE_BYTES = 64 * 1024
# The kernel buffers megabytes of an answer, and so hides for a long while that a slow client is reading.
ANSWER_PATIENCE = 10
# Django refuses a longer body by its length alone. The rest is read all the same: a client that is still sending
# would see a broken pipe, not the refusal, and try for ever.
MOST_KEPT_BYTES = 5 * 1024 * 1024
MOST_READ_BYTES = 64 * 1024 * 1024


class Incomplete(Exception):
    """The body stalled, or the client went away."""


@dataclass
class Answer:
    """`rest` is what follows `start`, if the body is longer than a piece."""

    status: int
    headers: list[tuple[bytes, bytes]]
    start: bytes
    rest: IO[bytes] | None = None


async def receive_body(receive: Receive, declared: int | None) -> tuple[IO[bytes], int]:
    """The body and its length. `declared` is its Content-Length, which a chunked body lacks."""
    body = BytesIO() if declared and declared <= PIECE_BYTES else SpooledTemporaryFile(PIECE_BYTES)  # noqa: SIM115 (the caller closes it)
    try:
        length = await _receive_into(body, receive, declared)
        body.flush()
    except BaseException:
        body.close()
        raise
    return body, length


async def _receive_into(body: IO[bytes], receive: Receive, declared: int | None) -> int:
    length, clock = 0, asyncio.get_running_loop().time
    try:
        async with asyncio.timeout(settings.CLIENT_SECONDS) as limit:
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise Incomplete
                before, length = length, length + len(message["body"])
                if before < MOST_KEPT_BYTES:
                    body.write(message["body"])
                if length == declared or not message["more_body"] or length > MOST_READ_BYTES:
                    return length
                if length // PIECE_BYTES > before // PIECE_BYTES:
                    limit.reschedule(clock() + settings.CLIENT_SECONDS)
    except TimeoutError:
        raise Incomplete from None


def answer_of(status: str, headers: list[tuple[str, str]], parts: Iterable[bytes]) -> Answer:
    """Take the whole of a WSGI answer, so that its thread is free before the client has read any."""
    encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    if isinstance(parts, list) and sum(map(len, parts)) <= PIECE_BYTES:
        return Answer(int(status[:3]), encoded, b"".join(parts))
    file = SpooledTemporaryFile(PIECE_BYTES)  # noqa: SIM115 (`send_answer` closes it)
    for part in parts:
        file.write(part)
    file.seek(0)
    return Answer(int(status[:3]), encoded, file.read(PIECE_BYTES), file)


async def send_answer(send: Send, answer: Answer) -> None:
    """An answer that the client does not take is dropped. It then ends short of its Content-Length."""
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    piece = answer.start
    if answer.rest is None:
        await send({"type": "http.response.body", "body": piece})
        return
    with answer.rest, suppress(TimeoutError):
        while True:
            following = await asyncio.to_thread(answer.rest.read, PIECE_BYTES)
            async with asyncio.timeout(settings.CLIENT_SECONDS * ANSWER_PATIENCE):
                await send({"type": "http.response.body", "body": piece, "more_body": bool(following)})
            if not following:
                return
            piece = following
