from collections import defaultdict
from statistics import mean
from typing import Any

import msgspec
from django.db import migrations

from tables.values.players import player_key

POINTS_KEPT = 400


def merge_spellings(apps: Any, schema_editor: Any) -> None:
    """Release 1 kept a running score for each way that a player's name was written."""
    watches = apps.get_model("audit", "KeptWatch").objects
    spellings = defaultdict(list)
    for subject in watches.values_list("subject", flat=True):
        code, player, *rest = msgspec.json.decode(subject)
        if code != "short_shoe":
            spellings[code, player_key(player), *rest].append(subject)
    for key, subjects in spellings.items():
        old = watches.filter(subject__in=subjects)
        states = [msgspec.json.decode(each.state) for each in old]
        old.delete()
        if key[1]:
            watches.create(
                subject=msgspec.json.encode(key).decode(), state=msgspec.json.encode(_merged(states)).decode()
            )


def _merged(states: list[dict[str, Any]]) -> dict[str, Any]:
    # The mean keeps the stated odds of a false lead, which a sum or a product of the scores would not.
    points = sorted((point for each in states for point in each["points"]), key=lambda point: point["round"])
    return {
        "strength": mean(each["strength"] for each in states),
        "looks": max(each["looks"] for each in states),
        "sample": sum(each["sample"] for each in states),
        "points": points[-POINTS_KEPT:],
    }


class Migration(migrations.Migration):
    dependencies = [("audit", "0005_ratings_follow_the_journal")]
    operations = [migrations.RunPython(merge_spellings)]
