"""Setting the demo house up, and dealing its past days."""

import json
import os
from datetime import datetime, timedelta
from random import Random

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from casino.audit.queue import enqueue
from casino.audit.reports import schedule
from casino.demo import cast, patrons
from casino.demo.chips import chips_worth
from casino.demo.game import Game
from casino.demo.inferred_game import InferredGame
from casino.demo.odds import working_out_odds
from casino.demo.rated_game import RatedGame
from casino.staff.accounts import NewAccount, add_account
from casino.staff.keys import NewKey, issue_key
from casino.staff.models import Account
from tables.actors import SYSTEM, Actor
from tables.books import exchanges
from tables.books.sign_off import NewSignOff, sign_off_day
from tables.floor import NewTable, add_table
from tables.forms import Code
from tables.house import HouseChange, change_house
from tables.journal.locked_house import the_house
from tables.models import Exchange, Table
from tables.rulesets import NewRuleSet, publish_ruleset
from tables.values.money import Stake, Sum

SEED = 21
PAST_DAYS = 3


def prepare(address: str) -> list[str]:
    """Deal the history if this data folder has none, and say how to get in."""
    # Kept so that each start can print them again. They open nothing but the demo.
    kept = settings.PITBOOK_HOME / "sign-ins.json"
    if not Table.objects.exists():
        with transaction.atomic():
            secrets = _hire()
            _open_house(staff()["admin"])
            with working_out_odds():
                _deal_history(staff())
            with os.fdopen(os.open(kept, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
                json.dump(secrets, file)
        enqueue("study_shoes")
        schedule.catch_up()
    try:
        secrets = json.loads(kept.read_text())
    except (OSError, ValueError):
        return [f"The demo's sign-ins are lost. Delete {settings.PITBOOK_HOME} to deal a new demo."]
    return [
        f"API reference: {address}/api/v1/docs",
        f"Sign in at {address} (name, password, API key):",
        *(f"  {name:<12} {password or '(none)':<20} {key}" for name, (password, key) in secrets.items()),
        "List the latest rounds:",
        f"  curl -H 'Authorization: Bearer {secrets['auditor'][1]}' '{address}/api/v1/rounds?limit=3'",
    ]


def staff() -> dict[str, Actor]:
    return {account.name: account.as_actor() for account in Account.objects.filter(name__in=cast.STAFF)}


def _hire() -> dict[str, tuple[str | None, str | None]]:
    secrets = {}
    for name, role in cast.STAFF.items():
        account = add_account(NewAccount(name=name, role=role), by=SYSTEM)
        secrets[name] = (account.new_password, issue_key(NewKey(account=name), by=SYSTEM).secret)
    return secrets


def _open_house(admin: Actor) -> None:
    change_house(HouseChange(name="Pitbook demo"), by=admin)
    for code, (preset, rules) in cast.RULESETS.items():
        publish_ruleset(NewRuleSet(code=Code(code), preset=preset, rules=rules), by=admin)


def _deal_history(actors: dict[str, Actor]) -> None:
    patrons.add_patrons(actors, Random(SEED))
    games: list[Game | RatedGame] = []
    for table in cast.TABLES:
        add_table(_set_up(table), by=actors["admin"])
        kind = InferredGame if table.round_pause else Game if table.logs_cards else RatedGame
        games.append(kind(table, actors, Random(f"{SEED} {table.code}")))

    house, now = the_house(), timezone.now()
    today = house.gaming_day(now)
    first_day = today - timedelta(days=PAST_DAYS)
    stock = exchanges.ChipStock(chips=chips_worth(1_000_000_00), at=house.start_of(first_day))
    exchanges.change_stock(Exchange.Kind.ISSUE, stock, by=actors["cage"])
    for day in range(PAST_DAYS):
        for game in games:
            _deal_day(game, house.start_of(first_day + timedelta(days=day)))
    sign_off_day(NewSignOff(gaming_day=first_day), by=actors["auditor"])
    opened = max(house.start_of(today), now - timedelta(minutes=45))
    patrons.collect_debts(actors, opened)
    patrons.bar_one(actors)
    for game in games:
        game.books.open(opened)
        game.play(opened, now - timedelta(minutes=3))
        if isinstance(game, Game):
            game.shuffle()
        elif game.table.code == cast.BARRED_SITS_AT:
            game.seat(cast.BARRED, now)


def _set_up(table: cast.DemoTable) -> NewTable:
    side = table.side_limits
    return NewTable(
        code=Code(table.code),
        ruleset=Code(table.ruleset),
        min_bet=Sum(table.min_bet * 100),
        max_bet=Stake(table.max_bet * 100),
        side_min_bet=Sum(side[0] * 100) if side else None,
        side_max_bet=Stake(side[1] * 100) if side else None,
        decisions="inferred" if table.round_pause else "keyed",
        round_pause=table.round_pause,
    )


def _deal_day(game: Game | RatedGame, start: datetime) -> None:
    """Two shifts, the first rolling into the second, and both counted."""
    opens, rolls, closes, counted = (start + timedelta(hours=hours) for hours in game.table.hours)
    pause = timedelta(minutes=5)
    game.books.open(opens)
    game.play(opens, rolls - pause)
    first = game.books.close(rolls, roll=True)
    game.play(rolls, closes - pause)
    game.clear(closes)
    for shift in (first, game.books.close(closes)):
        game.books.count(shift, counted)
