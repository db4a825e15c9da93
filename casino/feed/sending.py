"""Send the spooled lines in order. One that the server refuses is set aside, and the server sees the gap."""

from urllib.parse import urlsplit

from msgspec.structs import replace

from casino.feed.messages import Gap, Notice, Request
from casino.feed.server import Refusal, Server
from casino.feed.spool import Done, Line, Spool


def drain(spool: Spool, server: Server) -> None:
    """Returns once input has ended and every line is sent or set aside."""
    while line := spool.oldest():
        if spool.done.sequence is None:
            spool.mark(replace(spool.done, sequence=_last_sequence(server, spool.table)))
        spool.mark(replace(_send(line, spool, server), number=line.number))


def _send(line: Line, spool: Spool, server: Server) -> Done:
    """A request depends only on what is on the disk, so it is the same after a restart."""
    match line.meaning():
        case Notice():
            return spool.done
        case Gap() as gap:
            # Its alarm rang when it was read.
            spool.set_aside(line, gap.why)
            return _after_gap(spool.done, card=gap.card)
        case Request() as request:
            try:
                return _post(request, line, spool, server)
            except Refusal as error:
                gap = Gap(f"was refused ({error})", card=request.route == "draws")
                spool.set_aside(line, f"{gap.why} {error.detail}".strip())
                spool.alarm.gap(line.number, gap.why, spool.aside)
                return _after_gap(spool.done, card=gap.card)


def _post(request: Request, line: Line, spool: Spool, server: Server) -> Done:
    done, path, key = spool.done, f"/tables/{spool.table}/{request.route}", f"feed-{line.key}"
    if request.route != "draws":
        server.ask(path, request.body, key)
        return done
    sequence = (done.sequence or 0) + 1
    body = request.body | {"sequence": sequence} | ({"after_gap": True} if done.gap == "new" else {})
    if server.ask(path, body, key).get("status") != "unplaced":
        return Done(sequence=sequence)
    spool.alarm.fault(
        f"The card of line {line.number} is on record as unplaced. "
        "Have the pit log this round by hand and close it, or open a new shoe."
    )
    return Done(sequence=sequence, gap="known")


def _after_gap(done: Done, *, card: bool) -> Done:
    # A missing decision misplaces cards as a missing card does. But a gap makes the rest of its round's
    # events fail, and those must not spoil the next round too.
    return done if done.gap and not card else Done(sequence=(done.sequence or 0) + 1, gap="new")


def _last_sequence(server: Server, table: str) -> int:
    """The number that the server counts on from: the highest since its last draw that was in order."""
    highest, query = 0, f"table={table}&order=newest"
    while query:
        page = server.ask(f"/draws?{query}")
        for draw in page["results"]:
            if draw["sequence"] is not None:
                highest = max(highest, draw["sequence"])
                if draw["status"] != "unplaced":
                    return highest
        query = urlsplit(page["next"] or "").query
    return highest
