"""Clients that stop sending or stop reading, against the real web server."""

import asyncio
import json
import resource
import select
import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from casino.operations.slow_clients import PIECE_BYTES, answer_of, send_answer
from tests.casino.operations.served import CLIENT_SECONDS
from tests.notation import WIN, round_of
from tests.processes import arguments, family

ROUND = json.dumps(round_of(WIN)).encode()
SHEET = b"round,seat,bet,cards,dealer_cards\n1,1,10,TS KD,9H 8C\n"
LONG, CHUNKED = "Content-Length: 100000", "Transfer-Encoding: chunked"
STORED = "SELECT (SELECT count(*) FROM audit_refusal) + (SELECT count(*) FROM audit_upload)"


def head(path, *headers, method="POST"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()


def chunk(content):
    return b"%x\r\n%b\r\n" % (len(content), content)


def answer_on(client):
    answer = HTTPResponse(client)
    answer.begin()
    return answer


@pytest.fixture
def send(served):
    """Opens a connection and sends those bytes."""
    with ExitStack() as clients:

        def send(start):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", served.stack.port), 60))
            client.sendall(start)
            return client

        yield send


def test_play_is_answered_while_many_requests_stall_and_they_end_with_nothing_recorded(served, send):
    code, shift = served.open_table()
    key, rounds = f"Authorization: Bearer {served.pit.key}", f"/api/v1/tables/{code}/rounds"
    stored = served.one(STORED)
    half_bodies = [
        head(rounds, key, LONG) + ROUND,
        head(rounds, key, LONG, "Expect: 100-continue"),
        head(rounds, key, CHUNKED) + chunk(ROUND),
        head(rounds, LONG) + ROUND[:9],
        head(rounds, key, "Content-Length: 999999999") + ROUND,
        head(f"/api/v1/shifts/{shift['id']}/imports", key, LONG) + SHEET,
        head("/sign-in", LONG, "Content-Type: application/x-www-form-urlencoded") + b"name=a",
        head("/sheets", LONG, "Content-Type: multipart/form-data; boundary=b") + b"--b\r\n",
        head("/healthz", LONG, method="GET"),
    ]
    half_heads = [b"", b"P", head(rounds, key)[:-9]]
    bodies = [send(each) for each in half_bodies * 8]
    heads = [send(each) for each in half_heads * 8]
    served.play_elsewhere()
    assert select.select([bodies[0], heads[0]], [], [], 0)[0] == [], "play waited for the stalled to end"
    answers = [answer_on(client) for client in bodies]
    assert {answer.status for answer in answers} == {408}
    assert json.load(answers[0])["code"] == "incomplete_body"
    assert {client.recv(100) for client in [bodies[0], *heads]} == {b""}
    assert served.pit.get(f"/rounds?table={code}")["results"] == []
    assert served.one(STORED) == stored


@pytest.mark.long
def test_a_trickle_ends_but_a_long_body_may_outlast_the_limit(served, send):
    key, rounds = f"Authorization: Bearer {served.pit.key}", f"/api/v1/tables/{served.other}/rounds"
    trickle, steady = send(head(rounds, key, LONG)), send(head(rounds, key, CHUNKED))
    for _ in range(3 * (CLIENT_SECONDS + 2)):
        time.sleep(1 / 3)
        steady.sendall(chunk(b" " * PIECE_BYTES))
        if not (ended := select.select([trickle], [], [], 0)[0]):
            trickle.sendall(b" ")
    steady.sendall(chunk(ROUND) + chunk(b""))
    assert ended
    assert answer_on(steady).status == 201


@pytest.mark.parametrize("framed", [(LONG, ROUND), (CHUNKED, chunk(ROUND))], ids=["length", "chunked"])
def test_a_body_that_is_cut_off_is_not_taken_for_whole(served, send, framed):
    code, _ = served.open_table()
    client = send(
        head(f"/api/v1/tables/{code}/rounds", f"Authorization: Bearer {served.pit.key}", framed[0])
        + framed[1]
    )
    client.shutdown(socket.SHUT_WR)
    client.recv(100)
    served.play_elsewhere()
    assert served.pit.get(f"/rounds?table={code}")["results"] == []


def test_a_body_over_the_limit_is_read_to_its_end_and_refused(served):
    large = b" " * (12 * 1024 * 1024)
    for content in (large, iter([large])):
        assert served.pit.http.post(f"/tables/{served.other}/rounds", content=content).status_code == 413


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits another process")
def test_a_long_body_that_finds_no_room_is_turned_away_and_play_goes_on(served, send):
    processes, limit = family(served.stack.process.pid), resource.getrlimit(resource.RLIMIT_FSIZE)
    web = [pid for pid in processes if b"web" in arguments(pid)]
    try:
        for pid in web:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (PIECE_BYTES, limit[1]))
        answer = answer_on(send(head("/api/v1/reviews", LONG) + b" " * 100_000))
        served.play_elsewhere()
    finally:
        for pid in web:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, limit)
    assert (answer.status, answer.headers["Retry-After"]) == (503, "1")


def test_play_is_answered_while_large_answers_go_unread(served, send):
    path = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
    whole = served.pit.http.get(served.stack.url + path).content
    # Several on each connection, since the kernel takes megabytes before it makes the server wait.
    clients = [send(head(path, method="GET") * 8) for _ in range(16)]
    for client in clients:
        client.recv(1, socket.MSG_PEEK)
    served.play_elsewhere()
    assert len(whole) > 16 * PIECE_BYTES
    assert answer_on(clients[0]).read() == whole


def test_an_answer_that_is_never_taken_is_dropped_with_its_file(settings):
    settings.CLIENT_SECONDS = 0.001
    answer, full = answer_of("200 OK", [], [b" " * 9 * PIECE_BYTES]), asyncio.Queue(3)
    asyncio.run(send_answer(full.put, answer))
    assert full.full()
    assert answer.rest.closed
