"""The comparisons pass what was added, and name what was taken away."""

import pytest

from tests.releases.frozen import differences

ANSWER = {"seats": [{"due": "10.00", "won": True}], "at": "noon"}


@pytest.mark.parametrize(
    ("now", "said"),
    [
        ({"seats": [{"due": "10.00", "won": True, "tip": "1.00"}], "at": "one", "new": 1}, []),
        ({"seats": [{"owed": "10.00", "won": True}], "at": "noon"}, ["/seats/0/due is gone"]),
        ({"seats": [{"due": 10, "won": True}], "at": "noon"}, ["/seats/0/due was '10.00', and is 10"]),
        ({"seats": [{"due": "10.00", "won": 1}], "at": "noon"}, ["/seats/0/won was True, and is 1"]),
        ({"seats": [], "at": "noon"}, ["/seats had 1 items, and has 0"]),
        ({"seats": ANSWER["seats"]}, ["/at is gone"]),
    ],
)
def test_an_answer_may_only_gain_fields(now, said):
    assert list(differences(ANSWER, now, skip={"at"})) == said
