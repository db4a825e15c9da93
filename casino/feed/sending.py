"""Send the spooled lines in order. One that the server refuses is set aside, and the server sees the gap."""

from urllib.parse import urlsplit

from msgspec.structs import replace

from casino.feed.lines import NoCard, NoEvent, request_of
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
    done, route = spool.done, None
    sequence = (done.sequence or 0) + 1
    try:
        route, body = request_of(line)
        if route == "draws":
            body |= {"sequence": sequence} | ({"after_gap": True} if done.gap == "new" else {})
        answer = server.ask(f"/tables/{spool.table}/{route}", body, f"feed-{line.key}")
    except NoCard:
        route, why, detail = "draws", "is no card", ""
    except NoEvent as error:
        why, detail = str(error), ""
    except Refusal as error:
        why, detail = f"was refused ({error})", error.detail
    else:
        if route != "draws":
            return done
        if answer.get("status") != "unplaced":
            return Done(sequence=sequence)
        spool.alarm.fault(
            f"The card of line {line.number} is on record as unplaced. "
            "Have the pit log this round by hand and close it, or open a new shoe."
        )
        return Done(sequence=sequence, gap="known")
    spool.set_aside(line, f"{why} {detail}".strip())
    spool.alarm.fault(f"Line {line.number} {why}. It is kept in {spool.aside}. Call the pit.")
    # A missing decision misplaces cards as a missing card does. But a gap makes the rest of its round's
    # events fail, and those must not spoil the next round too.
    return done if done.gap and route != "draws" else Done(sequence=sequence, gap="new")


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
