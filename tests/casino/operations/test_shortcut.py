"""Posts of play to an address that the real web server has answered before."""

from tests.notation import LOSS, WIN, round_of
from tests.remote import Remote

EACH_TIME = ("date", "x-request-id", "content-length")


def test_they_are_answered_and_refused_as_the_first_was(served):
    code, _ = served.open_table()
    key = served.admin.post("/keys", {"account": served.account("device")[0]})
    device = Remote(served.stack.url, key["key"])

    def post(script=WIN, **headers):
        return device.http.post(f"/tables/{code}/rounds", json=round_of(script), headers=headers)

    answers = [post(**{"Idempotency-Key": f"round-{number}"}) for number in range(4)]
    assert [(each.status_code, each.json()["number"]) for each in answers] == [(201, n) for n in (1, 2, 3, 4)]
    first, *others = ({**each.headers, **dict.fromkeys(EACH_TIME)} for each in answers)
    assert others == [first] * 3
    assert len({each.headers["X-Request-ID"] for each in answers}) == 4

    assert post(Host="elsewhere.example").status_code == 400
    assert post(**{"Idempotency-Key": "round-3"}).json() == answers[3].json()
    assert post(LOSS, **{"Idempotency-Key": "round-3"}).json()["code"] == "key_reused"
    assert post("hit:5").json()["code"] == "cannot_follow"
    assert [post().json()["number"] for _ in range(2)] == [5, 6]
    served.admin.post(f"/keys/{key['id']}/revoke")
    assert post().status_code == 401
    assert len(served.pit.get(f"/rounds?table={code}")["results"]) == 6
