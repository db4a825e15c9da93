#!/usr/bin/env python3
"""Pitbook's commands. Outside a virtual environment this first makes one, and runs itself there."""

import sys


def main() -> None:
    from deploy import bootstrap

    bootstrap.enter(sys.argv[1:])

    from casino import cli

    cli.main()


if __name__ == "__main__":
    main()
