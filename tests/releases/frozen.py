"""Read a frozen release's folder, and compare today's answers with the ones that it kept."""

import hashlib
import io
import json
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

import pytest

PREFIX = "/api/v1"


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return f"release-{self.number}"

    @property
    def number(self):
        return int(self.folder.name)

    def json(self, name):
        return json.loads((self.folder / name).read_bytes())

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    @property
    def about(self):
        return self.json("about.json")

    def records(self):
        """Those of every journal, as far as its first secret."""
        journals = [get["answer"] for get in self.lines("gets.jsonl") if "/journal" in get["path"]]
        return [line["record"] for journal in journals for line in journal["results"]]


RELEASES = [Release(folder) for folder in sorted(Path(__file__).parent.glob("[0-9]*"))]
# For a test of something that release 1 did, and that an upgrade puts right.
of_release_1 = pytest.mark.parametrize("release", RELEASES[:1], ids=str)


def digests(folder):
    """As `sha256sum` writes them."""
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != "SHA256SUMS")
    return "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder)}\n" for path in files
    )


def parsed(content_type, content):
    """An answer in a form that JSON can hold. Of a bundle, that is its manifest and its members' hashes."""
    if content_type == "application/zip":
        with ZipFile(io.BytesIO(content)) as bundle:
            members = {name: hashlib.sha256(bundle.read(name)).hexdigest() for name in bundle.namelist()}
            return members | {"manifest.json": json.loads(bundle.read("manifest.json"))}
    if "json" not in content_type:
        return content.decode()
    answer = json.loads(content)
    if isinstance(answer.get("next"), str):
        answer["next"] = answer["next"].partition(PREFIX)[2]
    return answer


def differences(then, now, place="", *, skip=frozenset()):
    """Where `now` departs from `then`. Added fields are no difference, nor are the values of fields in `skip`."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if name not in now:
                yield f"{place}/{name} is gone"
            elif name not in skip:
                yield from differences(value, now[name], f"{place}/{name}", skip=skip)
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{place} had {len(then)} items, and has {len(now)}"
        else:
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from differences(*pair, f"{place}/{index}", skip=skip)
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{place} was {then!r}, and is {now!r}"
