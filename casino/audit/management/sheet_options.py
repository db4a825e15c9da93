"""The options of every command that reads a sheet."""

from argparse import ArgumentParser


def add_reading_options(parser: ArgumentParser) -> None:
    parser.add_argument("--dates", choices=["dmy", "mdy"], help="whether the day or the month comes first")
    parser.add_argument(
        "--payouts",
        choices=["net", "gross"],
        default="net",
        help="gross if the sheet's payouts include the stake",
    )
