"""An authenticator app. Its codes come from `cryptography`, so that they check the library that Pitbook uses."""

import base64
import re
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

SET_UP = "/second-factor/set-up"


class Phone:
    def __init__(self, page):
        """It takes the key from the HTML of the set-up page."""
        self.key = re.search(r'id="secret">([^<]+)', page)[1].replace(" ", "")

    def code(self, ahead=0, *, now=None):
        """`ahead` is in half minutes. One ahead is taken at once, so a test need not wait for its next code."""
        app = TOTP(base64.b32decode(self.key), 6, SHA1(), 30)
        return app.generate(int(now or time.time()) + 30 * ahead).decode()


def recovery_codes_in(page):
    return re.findall(r"<li><code>([^<]+)", page)
