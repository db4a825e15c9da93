from django.urls import reverse

from tests.page_forms import filled_in
from tests.pages import signed_in


def test_a_rare_event_is_refused_if_it_would_drop_what_was_typed(casino, table):
    pit, playing = signed_in(casino.pit), table.play("5S 9H 6D 8C")
    page, double = reverse("rare_event", args=[playing["id"]]), {"type": "double", "seat": "1", "amount": "5"}
    assert "takes no card" in pit.post(page, double | {"card": "KD"}).text
    assert "Choose the player" in pit.post(page, double | {"seat": "dealer"}).text
    pit.post(page, double)
    assert casino.pit.get(f"/rounds/{playing['id']}")["seats"][0]["wagered"] == "15.00"


def test_a_rider_is_corrected_ruled_on_paid_and_left_with_its_chips_in_a_void(casino, table):
    riders = [{"kind": "back", "amount": "20", "player": "P-2"}, {"kind": "tip", "amount": "5"}]
    playing = table.play("5S 9H 6D 8C double:1 KD", bets=[{"seat": 1, "amount": "10", "riders": riders}])
    pit = signed_in(casino.pit)

    def send(page, **typed):
        answer = pit.post(reverse(page, args=[playing["id"]]), typed)
        assert answer.status_code == 302, answer.context["form"].errors
        [seat] = casino.pit.get(f"/rounds/{playing['id']}")["seats"]
        return [(each["due"], each["paid"]) for each in seat["riders"]]

    assert send("correct_followers", reason="Missed", **{"followed_by:4": [1]}) == [
        ("40.00", None),
        ("5.00", None),
    ]
    page = reverse("correct_followers", args=[playing["id"]])
    as_opened = filled_in(pit.get(page))
    assert (as_opened["followed_by:4"], "nothing to correct" in pit.post(page, as_opened).text) == ("1", True)
    # From a form that was opened before the double.
    assert "nothing to correct" in pit.post(page, {"reason": "Missed"}).text
    assert send("ruling", seat="1/2", due="0", reason="Late") == [("40.00", None), ("0.00", None)]
    assert send("payout", seat="1/1", paid="20") == [("40.00", "20.00"), ("0.00", None)]
    send(
        "rare_event", type="bet", seat="1", amount="10", **{"riders:1:amount": "50", "riders:1:kind": "back"}
    )
    send("rare_event", type="card", seat="4", card="2C", irregular="on")
    found = {(each["code"], each["rider"]) for each in casino.pit.get(f"/rounds/{playing['id']}")["findings"]}
    assert {("bet_changed", 1), ("ruling", 2), ("extra_card", None)} <= found
    assert send("void_round", reason="Misdeal", **{"paid:1/1": "20"})[0] == ("0.00", "20.00")
