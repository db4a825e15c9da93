"""Take snapshots of what programs rely on. To keep them for a release, run this in that release's checkout:

python -m tests.releases.snapshots tests/releases/2
"""

import ast
import json
import os
import re
import runpy
import sys
from pathlib import Path
from unittest.mock import patch

import django
from django.apps import apps
from django.core.management import BaseCommand, get_commands, load_command_class
from django.db import connection
from django.test import Client

from tests.releases.comparing import STEP
from tests.releases.frozen import PREFIX, Release, digests
from tests.releases.python_names import PACKAGES, is_ours, places_of_names, places_of_parameters
from tests.releases.schemas import places_of_api, places_of_type

ROOT = Path(__file__).resolve().parents[2]
VARIABLE = re.compile(r"PITBOOK_[A-Z_]+|DATABASE_URL|CELERY_BROKER_URL")
INTEGERS = ["smallint", "integer", "bigint"]


def api():
    return places_of_api(Client().get(f"{PREFIX}/schema", HTTP_HOST="localhost").json())


def stored():
    from tests.releases.stored import STORED

    return {
        place: facts for label, kind in STORED.items() for place, facts in places_of_type(label, kind).items()
    }


def records():
    from tests.releases.stored import RECORD_DATA

    return {
        place: facts
        for kind, data in RECORD_DATA.items()
        for place, facts in places_of_type(kind, data).items()
    }


def commands():
    of_django = {flag for action in _parser(BaseCommand())._actions for flag in action.option_strings}
    places = {}
    for name, app in get_commands().items():
        if app.partition(".")[0] in PACKAGES:
            parser = _parser(load_command_class(app, name))
            places[name] = {}
            for position, action in enumerate(each for each in parser._actions if not each.option_strings):
                places[f"{name}{STEP}argument {position + 1}"] = _argument(action)
            for action in parser._actions:
                for flag in set(action.option_strings) - of_django:
                    places[f"{name}{STEP}{flag}"] = _argument(action)
            for group in parser._mutually_exclusive_groups:
                flags = [
                    flag for each in group._group_actions for flag in each.option_strings or ["argument"]
                ]
                places[f"{name}{STEP}one of"] = {"required": group.required, "accepts": flags}
    return places


def _parser(command):
    return command.create_parser("pitbook", "command")


def _argument(action):
    accepts = [json.dumps(each) for each in action.choices] if action.choices else ["any"]
    return {"required": action.required, "accepts": accepts, "takes a value": action.nargs != 0}


def settings():
    from tables.house import HouseChange

    places = {"environment": {}}
    for name, facts in _variables_read():
        places.setdefault(f"environment{STEP}{name}", {}).update(facts)
    for name in _needed_in_production():
        places[f"environment{STEP}{name}"]["required"] = True
    for path in [ROOT / "deploy/compose.yaml", *ROOT.glob("deploy/systemd/*.service")]:
        for name in re.findall(r"\$\{?(PITBOOK_[A-Z_]+)", path.read_text()):
            places[f"deploy {name}"] = {}
    return places | places_of_type("house", HouseChange)


def _variables_read():
    """Each call whose first argument names a variable, with the default, bounds and choices that it spells out."""
    for path in ROOT.glob("casino/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.Call(args=[ast.Constant(str(name)), *rest]) if VARIABLE.fullmatch(name):
                    given = {each.arg: each.value for each in node.keywords}
                    given = {key: each.value for key, each in given.items() if isinstance(each, ast.Constant)}
                    facts = {"default": given["default"]} if "default" in given else {}
                    if "least" in given:
                        facts["limits"] = {"minimum": given["least"], "maximum": given["most"]}
                    if choices := [json.dumps(each.value) for each in rest if isinstance(each, ast.Constant)]:
                        facts["accepts"] = choices
                    yield name, facts


def _needed_in_production():
    """The settings refuse to load without them, and name them all."""
    try:
        with patch.dict(os.environ, {"PITBOOK_PRODUCTION": "1"}, clear=True):
            runpy.run_path(str(ROOT / "casino/settings.py"))
    except Exception as refusal:
        return set(VARIABLE.findall(str(refusal))) - {"PITBOOK_PRODUCTION"}
    return set()


def models():
    places = {}
    for app in apps.get_app_configs():
        if app.name.partition(".")[0] in PACKAGES:
            places[app.label] = {}
            for model in app.get_models():
                place = f"{app.label}{STEP}{model.__name__}"
                places[place] = {"table": model._meta.db_table}
                for field in model._meta.concrete_fields:
                    places[f"{place}{STEP}{field.name}"] = _column(field)
                for relation in model._meta.related_objects:
                    places[f"{place}{STEP}{relation.get_accessor_name()}"] = {}
    return places


def _column(field):
    kind = field.db_type(connection)
    accepts = INTEGERS[: INTEGERS.index(kind) + 1] if kind in INTEGERS else [kind]
    accepts += [json.dumps(value) for value, _ in field.choices or ()]
    optional = field.null or field.blank or field.has_default() or field.has_db_default()
    return {"column": field.column, "required": not optional, "accepts": accepts + ["null"] * field.null}


def tasks():
    from casino.celery import app

    app.loader.import_default_modules()
    places = {}
    for name, task in app.tasks.items():
        if is_ours(task):
            places[name] = {}
            places |= places_of_parameters(name, task.run)
    return places


def python():
    return places_of_names(with_imported=True)


SNAPSHOTS = {
    take.__name__: take for take in (api, stored, records, commands, settings, models, tasks, python)
}


def keep(release):
    taken = {name: take() for name, take in SNAPSHOTS.items()}
    taken["python"] = places_of_names(with_imported=False)
    (release.folder / "snapshots").mkdir()
    for name, places in taken.items():
        lines = [
            f"{json.dumps(place)}: {json.dumps(places[place], sort_keys=True)}" for place in sorted(places)
        ]
        (release.folder / f"snapshots/{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    (release.folder / "SHA256SUMS").write_text(digests(release.folder))


if __name__ == "__main__":
    [folder] = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    keep(Release(Path(folder)))
