"""The console's addresses. Importing a module of pages adds its own."""

from importlib import import_module
from pkgutil import walk_packages

from django.urls import path

import casino.resources.converters  # noqa: F401 (importing it registers them)
from casino.console import pages
from casino.console.site.code_step import sign_in_code
from casino.console.site.routing import PAGES
from casino.console.site.signing_in import sign_in, sign_out

for module in walk_packages(pages.__path__, f"{pages.__name__}."):
    import_module(module.name)

urlpatterns = [
    path("sign-in", sign_in, name="sign_in"),
    path("sign-in/code", sign_in_code, name="sign_in_code"),
    path("sign-out", sign_out, name="sign_out"),
    # Fixed words first, so that "tables/new" is not taken for a table's code.
    *(
        path(each.path, each.serve(), name=each.view.__name__)
        for each in sorted(PAGES, key=lambda each: each.path.count("<"))
    ),
]
