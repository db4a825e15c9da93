from django.urls import reverse

from tests.pages import signed_in


def test_a_rare_event_is_refused_if_it_would_drop_what_was_typed(casino, table):
    pit, playing = signed_in(casino.pit), table.play("5S 9H 6D 8C")
    page, double = reverse("rare_event", args=[playing["id"]]), {"type": "double", "seat": "1", "amount": "5"}
    assert "takes no card" in pit.post(page, double | {"card": "KD"}).text
    assert "Choose the player" in pit.post(page, double | {"seat": "dealer"}).text
    pit.post(page, double)
    assert casino.pit.get(f"/rounds/{playing['id']}")["seats"][0]["wagered"] == "15.00"
