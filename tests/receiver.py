"""A webhook's receiver on loopback. The specification's own library checks each signature."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from standardwebhooks import Webhook

ANSWER = "The words of the receiver"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, length = self.server, int(self.headers["Content-Length"])
        with suppress(ConnectionError):  # its sender may be killed
            if len(body := self.rfile.read(length)) < length:
                return
            status = receiver.answer(json.loads(body))
            receiver.posts.append((body, dict(self.headers), status))
            if status is None:
                receiver.closing.wait()
                return
            self.send_response(status, ANSWER)
            for name, value in {"Content-Length": len(ANSWER), **receiver.answer_headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(ANSWER.encode())

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """`with Receiver() as receiver:`. `answer` gives the status for an event, or None to keep its sender waiting."""

    def __init__(self, answer=lambda event: 200, **answer_headers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.answer_headers, self.posts, self.closing = answer, answer_headers, [], Event()
        self.url = f"http://127.0.0.1:{self.server_port}/pitbook"
        Thread(target=self.serve_forever, args=[0.02]).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()

    def subscribe(self, admin, *events):
        self.webhook = admin.post("/webhooks", {"url": self.url, "events": list(events)})
        self.path = f"/webhooks/{self.webhook['id']}"
        return self

    def events(self, status=200):
        """Those that got this answer, as often as they came."""
        checker, found = Webhook(self.webhook["secret"]), []
        for body, headers, answered in list(self.posts):
            if answered == status:
                found.append(checker.verify(body, headers))
                assert headers["webhook-id"] == found[-1]["id"]
        return found
