"""The guide's examples run as written, and the docs name every code that the API refuses with."""

import ast
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
GUIDE = (ROOT / "docs/integrators.md").read_text()
# A shell example, and the answer if one is shown under it.
EXAMPLE = re.compile(r"^```sh\n(.*?)^```\n(?:\n```(json|text)\n(.*?)^```)?", re.DOTALL | re.MULTILINE)
END = "--end of example--"
CODE_ARGUMENT = {"WrongState": 0, "problem": 1}


def cut_to(shown, answer):
    """The answer with only the fields that the guide shows."""
    if isinstance(shown, dict) and isinstance(answer, dict):
        return {name: cut_to(shown[name], answer[name]) for name in shown if name in answer}
    if isinstance(shown, list) and isinstance(answer, list) and len(shown) == len(answer):
        return [cut_to(*pair) for pair in zip(shown, answer, strict=True)]
    return answer


@pytest.mark.long
def test_the_guides_examples_give_the_answers_it_shows(stack, tmp_path):
    examples = EXAMPLE.findall(GUIDE)
    assert sum(1 + bool(kind) for _, kind, _ in examples) == GUIDE.count("```") / 2 > 0
    admin = stack.command("createkey", "guide-setup", "--role", "admin").stdout.strip()

    pitbook = tmp_path / "pitbook"
    pitbook.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{ROOT}/manage.py" "$@"\n')
    pitbook.chmod(0o700)
    folders = {
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "TMPDIR": tmp_path,
        "PITBOOK_HOME": tmp_path / "home",
    }

    shell = subprocess.Popen(
        ["sh", "-eu", "-c", "".join(f"{commands}echo '{END}'\n" for commands, _, _ in examples)],
        env={**folders, "URL": stack.url, "ADMIN": admin},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
    )
    try:
        said, errors = shell.communicate(timeout=120)
    finally:
        with suppress(ProcessLookupError):  # an example that fails leaves its feed running
            os.killpg(shell.pid, signal.SIGKILL)

    assert (shell.returncode, errors) == (0, "")
    for (commands, kind, shown), printed in zip(examples, said.split(f"{END}\n")[:-1], strict=True):
        if kind == "json":
            assert cut_to(json.loads(shown), json.loads(printed)) == json.loads(shown), commands + printed
        else:
            assert printed == shown, commands


def places_of_codes(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in CODE_ARGUMENT:
            yield node.args[CODE_ARGUMENT[name]]
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "_CODES":
            yield node.value
        elif isinstance(node, ast.ClassDef) and {"Refused", "WrongState"} & set(map(ast.unparse, node.bases)):
            for each in ast.walk(node):
                if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == "code":
                    yield each.value
                elif isinstance(each, ast.Call) and ast.unparse(each.func) == "super().__init__":
                    yield from (first for first in each.args[:1] if isinstance(first, ast.Constant))


def test_every_refusal_code_is_in_a_table_of_errors():
    codes = {
        node.value
        for package in ("casino", "ledger", "tables")
        for path in (ROOT / package).rglob("*.py")
        # The console's own refusals are shown as sentences, never as codes.
        if not path.is_relative_to(ROOT / "casino/console")
        for place in places_of_codes(ast.parse(path.read_text()))
        for node in ast.walk(place)
        if isinstance(node, ast.Constant) and re.fullmatch("[a-z_]+", str(node.value))
    }
    cells = re.findall(
        r"^\| [45]\d\d[^|]*\|([^|]*)", GUIDE + (ROOT / "docs/api.md").read_text(), re.MULTILINE
    )

    assert sorted(re.findall(r"`(\w+)`", "".join(cells))) == sorted(codes)
