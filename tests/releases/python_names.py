"""The Python names that a script may use, as a snapshot's places and facts."""

import ast
import inspect
from enum import Enum
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from django.db.models import Model
from msgspec import NODEFAULT, Struct

from tests.releases.comparing import STEP

PACKAGES = ("casino", "tables", "ledger")
PUBLIC = {
    "ledger": "books guards ids models postings reading snapshot sql",
    "tables": "models actors errors forms house floor rulesets shoes findings",
    "tables.rounds": "recording forms",
    "tables.blackjack": "bank cards codec events money pack play refusals rules simulator views",
    "tables.books": "corrections counts exchanges markers shifts sign_off slips",
}
# Named by servers, workers and the `pitbook` script.
ENTRY_POINTS = {
    "casino.settings": (),
    "casino.wsgi": ("application",),
    "casino.celery": ("app",),
    "casino.cli": ("main",),
}


def is_ours(thing):
    return getattr(thing, "__module__", "").partition(".")[0] in PACKAGES


def places_of_names(*, with_imported):
    """A release promises what a module defines. Later, it is enough that the module imports it."""
    places = {}
    for path in [f"{package}.{name}" for package, names in PUBLIC.items() for name in names.split()]:
        if find_spec(path):
            module = import_module(path)
            places[path] = {}
            for name in vars(module) if with_imported else _defined_in(module):
                if not name.startswith("_") and not isinstance(getattr(module, name), TypeVar):
                    places |= _places_of(f"{path}{STEP}{name}", getattr(module, name))
    for path, names in ENTRY_POINTS.items():
        if find_spec(path):
            places[path] = {}
            places |= {f"{path}{STEP}{name}": {} for name in names if hasattr(import_module(path), name)}
    return places


def _defined_in(module):
    yield from getattr(module, "__all__", ())
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            nodes = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            names = (node.id for node in nodes if isinstance(node.ctx, ast.Store))
            yield from (name for name in names if name in vars(module))


def _places_of(place, thing):
    if inspect.isclass(thing) and is_ours(thing):
        yield from _places_of_class(place, thing)
    elif isinstance(thing, Enum) and isinstance(thing.value, str):
        yield place, {"value": thing.value}
    else:
        yield place, {}
        # From Python 3.14 a cached property counts as a routine.
        if inspect.isroutine(thing) and callable(thing) and is_ours(thing):
            yield from places_of_parameters(place, thing)


def _places_of_class(place, cls):
    bases = [base for base in cls.__mro__ if is_ours(base)]
    caught_as = {"accepts": [base.__name__ for base in cls.__mro__]} if issubclass(cls, Exception) else {}
    yield place, caught_as
    if issubclass(cls, Enum):
        for name, member in cls.__members__.items():
            yield from _places_of(f"{place}{STEP}{name}", member)
    elif issubclass(cls, Struct):
        yield from _places_of_fields(place, cls)
    elif any({"__init__", "_fields"} & vars(base).keys() for base in bases):
        yield from places_of_parameters(place, cls)
    for name in sorted({name for base in bases for name in vars(base) if not name.startswith("_")}):
        member = inspect.getattr_static(cls, name)
        # Django adds much to a model. Its fields are in the snapshot of the models.
        is_written = isinstance(member, property | cached_property) or is_ours(member)
        if inspect.isclass(member) and issubclass(member, Exception):
            continue
        if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield from _places_of(f"{place}{STEP}{name}", getattr(cls, name))
        elif is_written or not issubclass(cls, Model):
            yield from _places_of(f"{place}{STEP}{name}", member)


def _places_of_fields(place, struct):
    """Not from its signature, which needs every annotation to be importable."""
    defaults = dict(
        zip(reversed(struct.__struct_fields__), reversed(struct.__struct_defaults__), strict=False)
    )
    for position, name in enumerate(struct.__struct_fields__):
        facts = {"required": True} if defaults.get(name, NODEFAULT) is NODEFAULT else {}
        if name in struct.__match_args__:
            facts["position"] = position
        yield f"{place}{STEP}({name})", facts


def places_of_parameters(place, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{place}{STEP}({parameter.kind.description})", {}
        elif parameter.name != "self":
            facts = {"required": True} if parameter.default is parameter.empty else {}
            if parameter.kind != parameter.KEYWORD_ONLY:
                facts["position"] = position
            yield f"{place}{STEP}({parameter.name})", facts
