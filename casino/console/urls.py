from importlib import import_module
from pkgutil import iter_modules

from django.urls import path

import casino.resources.converters  # noqa: F401 (importing it registers them)
from casino.console import pages
from casino.console.pages.signing_in import sign_in, sign_out
from casino.console.routing import PAGES

for module in iter_modules(pages.__path__):
    import_module(f"{pages.__name__}.{module.name}")

urlpatterns = [
    path("sign-in", sign_in, name="sign_in"),
    path("sign-out", sign_out, name="sign_out"),
    # Fixed words first, so that "tables/new" is not taken for a table's code.
    *(
        path(each.path, each.serve(), name=each.view.__name__)
        for each in sorted(PAGES, key=lambda each: each.path.count("<"))
    ),
]
