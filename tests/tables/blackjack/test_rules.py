from decimal import Decimal

import msgspec
import pytest

from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.blackjack.wording import describe
from tables.values import codec


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"deck": 1}, "Did you mean decks"),
        ({"decks": 9}, "a whole number up to 8"),
        ({"decks": True}, "a whole number, in digits"),
        ({"ties": "player"}, "push, dealer"),
        ({"face_down": "yes"}, "true or false"),
        ({"natural_pays": "3:0"}, "above zero"),
        ({"natural_pays": Decimal("1.5")}, '"3:2"'),
        ({"black_jack_pays": "10001:1"}, "at most"),
        ({"round_to": "0"}, "above zero"),
        ({"side_bets": {"pairs": {}}}, "perfect_pairs"),
        ({"side_bets": {"21+3": {"pair": 1}}}, "straight_flush"),
        ({"insurance": True, "hole_card": "exposed"}, "Set insurance to false"),
        ({"even_money": True, "insurance": False, "hole_card": "exposed"}, "Set even_money to false"),
    ],
)
def test_a_bad_setting_is_named_with_what_to_do(settings, advice):
    with pytest.raises(InvalidRules, match=advice) as error:
        resolve("shoe", settings)
    assert error.value.setting == next(iter(settings))


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(InvalidRules, match="single_deck"):
        resolve("vegas", {})


def test_a_setting_without_effect_is_accepted():
    assert resolve("shoe", {"max_hands": 1, "resplit_aces": True, "bank_rounds": 2}).resplit_aces


def test_even_money_goes_with_insurance_when_the_hole_card_is_exposed():
    assert not resolve("shoe", {"hole_card": "exposed", "insurance": False}).even_money


@pytest.mark.parametrize("preset", PRESETS)
def test_a_rule_set_is_written_in_full_and_reads_back(preset):
    rules = resolve(preset, {"side_bets": {"royal_match": {"suited": Decimal("2.75")}}})
    written = codec.decode(codec.encode(rules), dict)
    assert written.keys() == set(Rules.__struct_fields__)
    assert written["side_bets"] == {"royal_match": {"suited_king_queen": "25:1", "suited": "2.75:1"}}
    assert codec.decode(codec.encode(rules), Rules) == resolve("shoe", written) == rules


def test_the_settings_have_a_schema():
    schema = msgspec.json.schema(Rules, schema_hook=codec.schema_hook)
    assert schema["$defs"]["Rules"]["properties"]["round_to"]["format"] == "amount"


def test_a_rule_set_reads_as_the_sign_on_the_table():
    assert describe(resolve("european", {"side_bets": {"royal_match": {}}})) == [
        "6 decks.",
        "The dealer draws to 16 and stands on all 17s.",
        "No hole card: the dealer takes a second card after the players have finished.",
        "A dealer natural takes doubles and splits too.",
        "A natural pays 3:2.",
        "Ties push.",
        "Double on a two-card hard 9, 10 or 11, also after a split.",
        "A double may be for less than the bet.",
        "Split cards of the same value, to 2 hands at most.",
        "Split aces get one card each.",
        "No surrender.",
        "Insurance pays 2:1.",
        "A natural may take even money against an ace.",
        "Royal Match pays: suited king queen 25:1, suited 2.5:1.",
    ]
