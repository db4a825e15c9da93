"""Six-leg transactions a second in django-hordak, from two processes: `hordak_rate.py SOCKET_FOLDER SECONDS`."""

import sys
import time
from multiprocessing import Pool

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction

HOST, SECONDS = sys.argv[1], float(sys.argv[2])
settings.configure(
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.postgresql",
            "HOST": HOST,
            "USER": "pitbook",
            "NAME": "peer",
        }
    },
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "mptt", "hordak"],
    USE_TZ=True,
)
django.setup()

from hordak.models import Account, Leg, Transaction  # noqa: E402
from moneyed import Money  # noqa: E402


def post_for_a_while(accounts: list[Account]) -> int:
    done, end = 0, time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        with transaction.atomic():
            entry = Transaction.objects.create()
            for place, account in enumerate(accounts):
                Leg.objects.create(
                    transaction=entry, account=account, **{("debit", "credit")[place % 2]: Money(10, "EUR")}
                )
        done += 1
    return done


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    books = [
        [Account.objects.create(name=f"{side} {leg}", type="AS", currencies=["EUR"]) for leg in range(6)]
        for side in "ab"
    ]
    connection.close()
    with Pool(2) as pool:
        print(sum(pool.map(post_for_a_while, books, 1)) / SECONDS)
