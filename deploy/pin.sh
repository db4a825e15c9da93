#!/bin/sh
# Write the three lists of pinned versions from pyproject.toml. Needs uv.
# A version stays as it is unless an argument moves it: --upgrade, or --upgrade-package NAME.
set -eu
cd "$(dirname "$0")/.."

pin() {
    uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
        --custom-compile-command deploy/pin.sh "$@"
}
# The lists are installed together, so each is held to the versions of the one before.
pin --output-file deploy/requirements.txt "$@"
pin --output-file deploy/requirements-test.txt --extra test --constraints deploy/requirements.txt "$@"
pin --output-file deploy/requirements-lint.txt --extra lint --constraints deploy/requirements-test.txt "$@"
