"""A player's key in SQL: `filter(player__player_key=name)` finds every way to write that name.

A badge is searched for by the same key.
"""

import json

from django.db import migrations, models

from tables.values.players import DOTTED_I, SPACES, case_folds


def _literal(text: str) -> str:
    return "E'" + "".join(f"\\u{ord(letter):04x}" for letter in text) + "'"


@models.TextField.register_lookup
class PlayerKey(models.Transform):
    """Gives what `tables.values.players.player_key` does."""

    lookup_name = function = "player_key"
    bilateral = True


@models.TextField.register_lookup
class CardKey(models.Transform):
    """Gives what `tables.values.players.card_key` does."""

    lookup_name = "card_key"
    template = f"player_key(translate(%(expressions)s, {_literal(SPACES)}, ''))"
    bilateral = True


def by_player(name: str, *then: str) -> models.Index:
    """An index for searching a model's `player`, as `tables.patrons.links` does."""
    named = models.Q(player__isnull=False)
    return models.Index(CardKey("player"), *map(models.F, then), condition=named, name=name)


def create_player_key() -> migrations.RunSQL:
    """The function brings its own table of letters, since `lower` goes by the database's locale."""
    folds = json.dumps({chr(point): folded for point, folded in case_folds().items()})
    function = f"""
    CREATE FUNCTION player_key(name text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
    DECLARE
        bare text := btrim(name, {_literal(SPACES)});
    BEGIN
        IF octet_length(bare) = char_length(bare) THEN  -- ASCII, as nearly always
            RETURN nullif(lower(bare COLLATE "C"), '');
        END IF;
        RETURN (
            SELECT replace(
                string_agg(coalesce($folds${folds}$folds$::jsonb ->> letter, letter), '' ORDER BY place),
                {_literal(DOTTED_I)}, 'i'
            )
            FROM string_to_table(bare, NULL) WITH ORDINALITY AS letters(letter, place)
        );
    END $$
    """
    return migrations.RunSQL([function], "DROP FUNCTION player_key")
