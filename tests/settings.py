"""The real settings, on a throw-away data folder whatever the environment names."""

import atexit
import shutil
import tempfile
from pathlib import Path

from casino import environment

_home = Path(tempfile.mkdtemp(prefix="pitbook-test-"))
atexit.register(shutil.rmtree, _home, ignore_errors=True)
environment.use_private_services(_home)

from casino.settings import *  # noqa: E402, F403

SECRET_KEY = "for the tests only"
KEY_RATE_LIMIT = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", "casino.staff.hashing.Hasher"]
# Or each test client would start by listing every static file.
WHITENOISE_AUTOREFRESH = True
