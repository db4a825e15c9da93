"""Two gaming days on which every model gets rows, and every kind of row that it has."""

from datetime import date, timedelta

from casino.audit.activity.gathering import catch_up
from casino.audit.protection.following import follow_journals
from tests.notation import LOSS, WIN, events, round_of
from tests.pages import with_second_factor

WHY = {"reason": "mistyped"}
SHEET = b"round,seat,bet,cards,actions,dealer_cards,paid,player,shoe\n3,4,25,KH 9C,,9S QH,25,P-2,A\n"


def run(casino):
    """Gives the first and the last day."""
    casino.admin.patch("/house", {"time_zone": "UTC", "day_starts_at": "00:00"})
    today = date.fromisoformat(casino.admin.get("/house")["gaming_day"])
    yesterday = today - timedelta(days=1)
    then = {"at": f"{yesterday}T12:00:00Z"}
    table = casino.table(reference="O-1", **then)
    _set_up(casino)
    _patrons(casino)
    mistyped = _paperwork(casino, table, then)
    played = _play(casino, table)
    _count(casino, table)
    casino.auditor.post("/sign-offs", {"gaming_day": str(yesterday), "note": "Seen."})
    for client, exchange in mistyped:
        client.post(f"/exchanges/{exchange['id']}/correct", WHY | {"amount": "150"})
    table.send(played, "void")
    _table_with_a_shoe_alone(casino)
    # The newest table is the one that is edited, and a bank's run means nothing without a banker.
    _banked_table_with_a_reader(casino)
    follow_journals(60), catch_up(60)
    return yesterday, today


def _set_up(casino):
    casino.admin.patch("/tables/BJ01", {"max_bet": "4000", "side_min_bet": "1", "side_max_bet": "50"})
    leaver = casino.admin.post("/accounts", {"name": "leaver", "role": "pit"})
    key = casino.admin.post("/keys", {"account": "leaver", "table": "BJ01"})
    casino.admin.post(f"/keys/{key['id']}/revoke")
    casino.admin.patch(f"/accounts/{leaver['id']}", {"active": False})
    with_second_factor(casino.hire("cage"))
    casino.admin.post(f"/accounts/{with_second_factor(casino.hire('cage')).actor.id}/second-factor/reset")
    webhook = casino.admin.post("/webhooks", {"url": "http://127.0.0.1/", "events": ["round.closed"]})
    casino.admin.patch(f"/webhooks/{webhook['id']}", {"events": ["shift.closed"]})


def _patrons(casino):
    kept = casino.pit.post("/patrons", {"name": "Test Patron", "cards": ["P-1"], "id_on_file": True})
    other = casino.cage.post("/patrons", {"name": "T. Patron", "cards": ["P-2"]})
    casino.cage.post(f"/patrons/{kept['id']}/credit", {"limit": "1000", "reason": "Applied"})
    casino.pit.patch(f"/patrons/{other['id']}", {"status": "barred", "until": "2100-01-01"})
    casino.pit.post(f"/patrons/{kept['id']}/merge", {"from": other["id"]})


def _paperwork(casino, table, then):
    shift = f"/shifts/{table.shift['id']}"
    casino.dealer.post(f"{shift}/signatures", {})
    casino.pit.post(f"{shift}/opener", {"chips": {"100": 101}, **WHY})
    casino.pit.post(f"{shift}/dealers", {"dealer": "D-200"})
    table.slip("fill", 500, reference="F-1")
    rundown = casino.pit.post(f"{shift}/rundowns", {"chips": {"100": 105}, "reference": "RD-1"})
    casino.pit.post(f"/rundowns/{rundown['id']}/void", WHY)
    voided = table.slip("credit", 100)
    casino.pit.post(f"/slips/{voided['id']}/void", WHY)
    casino.cage.post(f"/slips/{voided['id']}/void/withdraw", WHY)
    casino.pit.post(f"/slips/{voided['id']}/void", WHY), casino.cage.post(f"/slips/{voided['id']}/void")
    repaid = table.buy_in("200", tender="marker", player="P-1", reference="B-1", **then)["marker"]
    casino.cage.post(f"/markers/{repaid}/transfer", then)
    casino.cage.post(f"/markers/{repaid}/repayments", {"tender": "cash", **then})
    unpaid = f"/markers/{table.buy_in('50', tender='marker', player='P-1', **then)['marker']}"
    casino.cage.post(f"{unpaid}/transfer", then)
    casino.cage.post(f"{unpaid}/repayments", {"tender": "check", "amount": "20", **then})
    casino.cage.post(f"{unpaid}/write-off", WHY), casino.pit.post(f"{unpaid}/write-off")
    casino.cage.post("/cage/redemptions", {"amount": "900", "player": "P-1", **then})
    return [
        (casino.pit, table.buy_in("1500", tender="marker", player="P-2", **then)),
        (casino.cage, casino.cage.post("/cage/purchases", {"amount": "1500", **then})),
    ]


def _play(casino, table):
    table.new_shoe(burn=["2C"], cut_by="P-1", reference="S-1")
    casino.pit.post(f"{table.path}/limits", {"min_bet": "10", "keep": ["P-1"]})
    bets = [{"seat": 1, "amount": "10", "player": "P-1"}]
    [short] = table.play(f"{WIN}:1=5", bets=bets, reference="R-1")["findings"]
    casino.pit.post(f"/findings/{short['id']}/make-good")
    casino.auditor.post(f"/findings/{short['id']}/resolve", {"note": "Paid."})
    table.play(WIN, replaces=table.play(LOSS)["id"])
    casino.pit.post(f"/shifts/{table.shift['id']}/imports", SHEET)
    riders = [{"kind": "back", "amount": "20", "player": "P-3"}, {"kind": "tip", "amount": "1"}]
    bets = [bets[0] | {"coupon": "5", "riders": riders}]
    ridden = table.play("6S 9H 5D 8C double:1+1 9S 5H>2! settle:1/1=30,1/2=1", bets=bets)
    [short] = [each for each in ridden["findings"] if each["rider"]]
    casino.pit.post(f"/findings/{short['id']}/make-good")
    return table.play("8S 6H 8D TC stand:1 9C settle", bets=bets)


def _count(casino, table):
    table.close(8000), table.count("50")
    casino.count.post(f"/shifts/{table.shift['id']}/counts/reverse", WHY)
    for counter in casino.counters:
        counter.post(
            f"/shifts/{table.shift['id']}/counts", {"cash": "0", "coupons": "10", "reference": "C-2"}
        )


def _banked_table_with_a_reader(casino):
    table = casino.table("BJ02", "player_banker")
    banked = {"banker": {"player": "P-9", "seat": 7}}
    for sequence, card in enumerate(["KS", "9H", "KD", "8C", "AH"]):
        at = table.shift["opened_at"]
        casino.device.post(f"{table.path}/draws", {"card": card, "sequence": sequence, "at": at})
    table.play("stand:1 settle", **banked)
    rating = {"player": "P-9", "seat": 7, "average_bet": "25", "reference": "R-2"}
    rated = casino.pit.post(f"{table.path}/rating-slips", rating)
    table.close(10000, roll=True)
    casino.pit.post(f"/rating-slips/{rated['id']}/void", WHY)
    casino.pit.post(f"{table.path}/events", {"events": events("burn:AH")})
    casino.pit.post(f"{table.path}/rounds", round_of(LOSS, **banked))


def _table_with_a_shoe_alone(casino):
    table = casino.table("BJ03")
    casino.admin.patch(table.path, {"decisions": "inferred", "round_pause": 10})
    casino.pit.post(f"{table.path}/standing-bets", {"bets": [{"seat": 1, "amount": "10"}]})
    for card in ["8S", "6H", "3C", "KC", "7D", "9H"]:
        casino.device.post(f"{table.path}/draws", {"card": card})
    table.send(casino.pit.post(f"{table.path}/events", {"events": events("settle")}), "payout:1=10")
