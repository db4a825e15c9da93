"""What happens in the house that `freeze.py` keeps: three gaming days, told through the HTTP API.

`staff` has a client for each account, such as `staff.pit`. A later release adds what it can store and this cannot.
"""

from datetime import date, timedelta

from tests.notation import LOSS, WIN, events, round_of

IN_PLAY, WAITING_DRAW, SPOOLED, RESTORED = "BJ01", "BJ05", "BJ04", "BJ03"
OPENER = {"5": 200, "25": 160, "100": 50}
GAMES = {
    "BJ01": "shoe",
    "BJ02": "single_deck",
    "BJ03": "european",
    "BJ04": "double_exposure",
    "BJ05": "spanish_21",
    "BJ06": "player_banker",
    "BJ07": "free_bet",
}
SIDE_BETS = ("perfect_pairs", "21+3", "lucky_ladies", "match_the_dealer", "royal_match", "buster")
RIDERS = [{"kind": "back", "amount": "20", "player": "P-5"}, {"kind": "tip", "amount": "1"}]
# Each account's role. `shoe` is the device that the feed speaks for.
STAFF = {
    "auditor": "auditor",
    "pit": "pit",
    "dealer": "dealer",
    "cage": "cage",
    "security": "security",
    "counter": "count",
    "recounter": "count",
    "shoe": "device",
}
SHEET = """round,seat,bet,cards,actions,dealer_cards,paid,player,kind,follows,coupon
3,1,25,8S 3C 9H / 8D TH,P D / S,9S QH,25,Zoë,,,
3,1,10,,,9S QH,0,P-5,back,yes,
3,4,1250,KH 9C,,9S QH,1250,P-2,,,5
"""
# Of the spool's lines, the first reached the server just before the feed stopped.
SENT_LINE = '{"bets": [{"seat": 1, "amount": "15"}]}\n'
UNSENT_LINES = 'TS\n9H\nKD\n8C\n[{"type": "stand", "seat": 1}, {"type": "settle"}]\n'


def gaming_days(staff):
    """The day that is signed off, the day that is only closed, and the day still in play."""
    today = date.fromisoformat(staff.admin.get("/house")["gaming_day"])
    return [str(today - timedelta(days=back)) for back in (4, 2, 0)]


def at(day, hour):
    return {"at": f"{day}T{hour}:00:00-05:00"}


def bet(seat, amount, **more):
    return {"seat": seat, "amount": str(amount), **more}


def set_up(staff):
    admin = staff.admin
    settings = {"name": "Café Royal", "time_zone": "America/New_York", "day_starts_at": "05:00"}
    admin.patch("/house", settings | {"tray_threshold": "5", "cash_log_from": "1000"})
    admin.patch("/house", {"hold_threshold": 4.5, "account_numbers": {"win": "40-100"}})
    for code, preset in GAMES.items():
        admin.post("/rulesets", {"code": preset, "preset": preset})
        admin.post("/tables", {"code": code, "ruleset": preset, "min_bet": "5", "max_bet": "2000"})
    side_bets = {name: {} for name in SIDE_BETS} | {"21+3": {"flush": "9:1"}}
    admin.post("/rulesets", {"code": "shoe", "preset": "shoe", "rules": {"side_bets": side_bets}})
    admin.patch("/tables/BJ01", {"max_bet": "5000"})
    admin.patch("/tables/BJ07", {"side_min_bet": "1", "side_max_bet": "25"})
    admin.post("/tables", {"code": "OLD", "ruleset": "shoe"})
    admin.patch("/tables/OLD", {"retired": True})
    for name, role in STAFF.items():
        admin.post("/accounts", {"name": name, "role": role, "badge": f"B-{name}"})
        staff.add(name, admin.post("/keys", {"account": name})["key"])
    admin.post("/imports/staff", sheet="name,role,badge\nnewcomer,dealer,0114\n")
    leaver = admin.post("/accounts", {"name": "leaver", "role": "pit"})
    key = admin.post("/keys", {"account": "leaver", "table": "BJ01"})
    admin.post(f"/keys/{key['id']}/revoke")
    admin.patch(f"/accounts/{leaver['id']}", {"active": False})
    # Switched off before any such event, so that no copy of this house ever sends one.
    webhook = admin.post(
        "/webhooks", {"url": "https://loyalty.invalid/pitbook", "events": ["day.signed_off"]}
    )
    admin.patch(f"/webhooks/{webhook['id']}", {"active": False})
    admin.post(f"/webhooks/{webhook['id']}/secret")


def first_day(staff, day):
    """Two shifts at one table, with every kind of paper. It is signed off, and then corrected."""
    pit, auditor = staff.pit, staff.auditor
    _patrons(staff)
    _cage(staff, day)
    opener = {"chips": OPENER, "dealer": "D-114", "reference": "O-1", **at(day, 10)}
    shift = pit.post("/tables/BJ01/shifts", opener)
    path = f"/shifts/{shift['id']}"
    pit.post(f"{path}/opener", {"chips": OPENER | {"1": 50}, "reason": "the ones were left out"})
    staff.dealer.post(f"{path}/signatures", at(day, 10))
    shoe = pit.post("/tables/BJ01/shoes", {"burn": ["2C"], "cut_by": "P-1", **at(day, 10)})
    _buy_ins_and_markers(staff, day)
    _slips(staff, day)
    _rating_slips(staff, day)
    _whole_rounds(staff, day)
    pit.post(f"{path}/dealers", {"dealer": "D-200", **at(day, 13)})
    rundown = pit.post(f"{path}/rundowns", {"chips": {"100": 11}, "reference": "RD-1", **at(day, 13)})
    pit.post(f"/rundowns/{rundown['id']}/void", {"reason": "a digit was left out"})
    pit.post(f"{path}/rundowns", {"chips": {"100": 110}, **at(day, 13)})
    _mended_rounds(staff, day)
    _limits(staff, day)
    _ridden_rounds(staff, day)
    pit.patch(path, {"coverage": "partial", "reason": "the tablet was away"})
    pit.post(f"{path}/close", {"chips": {"100": 110}, "roll": True, "dealer": "D-114", **at(day, 18)})
    pit.post(f"{path}/closer", {"chips": {"100": 111}, "reason": "a chip was missed"})
    staff.dealer.post(f"{path}/signatures", {"paper": "closer", **at(day, 18)})
    late = {"shift": shift["id"], "shoe": shoe["id"], "reference": "L-7", **at(day, 17)}
    pit.post("/tables/BJ01/rounds", round_of("TH 9D KS 8H stand:1 settle", **late))
    [rolled] = auditor.get("/shifts?status=open")["results"]
    pit.post(f"/shifts/{rolled['id']}/imports?dry_run=true", sheet=SHEET)
    pit.post(f"/shifts/{rolled['id']}/imports", sheet=SHEET)
    auditor.post("/reviews?preset=shoe", sheet=SHEET)
    auditor.post("/reviews?table=BJ01", sheet=SHEET)
    pit.post(f"/shifts/{rolled['id']}/close", {"chips": {"100": 98}, **at(day, 23)})
    _count(staff, shift, "11000")
    staff.counter.post(f"{path}/counts/reverse", {"reason": "the wrong box"})
    _count(staff, shift, "10900", coupons="5")
    _count(staff, rolled, "0")
    variance = auditor.get("/findings?code=drop_variance&status=open")["results"][0]
    auditor.post(f"/findings/{variance['id']}/resolve", {"note": "A bill stuck in the slot."})
    auditor.post("/sign-offs", {"gaming_day": day, "note": "Seen and agreed."})
    pit.post(f"/shifts/{rolled['id']}/closer", {"chips": {"100": 99}, "reason": "found on the recount"})
    bought = pit.get("/buy-ins?player=P-1&order=oldest")["results"][0]
    pit.post(f"/exchanges/{bought['id']}/correct", {"amount": "10900", "reason": "misread"})
    staff.admin.post("/accounts", {"name": "reviewer", "role": "auditor", "badge": "B-pit"})
    staff.add("reviewer", staff.admin.post("/keys", {"account": "reviewer"})["key"])
    own = auditor.get("/findings?code=changed_after_sign_off")["results"][0]
    staff.reviewer.post(f"/findings/{own['id']}/resolve", {"note": "It was mine."})


def _reverse(client, exchange):
    client.post(f"/exchanges/{exchange['id']}/reverse", {"reason": "entered twice"})


def _patrons(staff):
    """One with two cards and credit, and one who is barred and erased."""
    kept = staff.pit.post("/patrons", {"name": "Test Patron", "cards": ["P-1"], "id_on_file": True})
    twin = staff.cage.post("/patrons", {"name": "T. Patron", "cards": ["P-2"], "id_document": "Passport 1"})
    staff.cage.post(f"/patrons/{kept['id']}/credit", {"limit": "5000", "reason": "applied"})
    staff.pit.post(f"/patrons/{kept['id']}/merge", {"from": twin["id"]})
    barred = staff.pit.post("/patrons", {"name": "Barred Patron", "cards": ["P-3"]})
    staff.pit.patch(f"/patrons/{barred['id']}", {"status": "barred", "reason": "past posting"})
    staff.cage.post(f"/patrons/{barred['id']}/erase")


def _cage(staff, day):
    dealings = {
        "issues": {"chips": {"100": 5000}},
        "withdrawals": {"chips": {"2.50": 40}},
        "purchases": {"amount": "3000", "player": "P-1"},
        "redemptions": {"amount": "1200.50", "player": "P-2"},
    }
    for route, form in dealings.items():
        staff.cage.post(f"/cage/{route}", form | at(day, 10))
        _reverse(staff.cage, staff.cage.post(f"/cage/{route}", form | at(day, 10)))


def _buy_ins_and_markers(staff, day):
    pit, when = staff.pit, at(day, 11)
    pit.post("/tables/BJ01/buy-ins", {"amount": "11000", "player": "P-1", **when})
    _reverse(pit, pit.post("/tables/BJ01/buy-ins", {"amount": "100", **when}))
    pit.post("/tables/BJ01/buy-ins", {"amount": "500", "player": "P-2", "tender": "marker", **when})
    [marker] = pit.get("/markers")["results"]
    repayments = f"/markers/{marker['id']}/repayments"
    pit.post(repayments, {"tender": "chips", "amount": "100", **when})
    _reverse(pit, pit.post(repayments, {"tender": "cash", "amount": "50", **when}))


def _slips(staff, day):
    def request(kind, hundreds):
        slip = staff.pit.post("/tables/BJ01/slips", {"kind": kind, "chips": {"100": hundreds}, **at(day, 12)})
        for signer in (staff.cage, staff.security, staff.dealer):
            signer.post(f"/slips/{slip['id']}/signatures", at(day, 12))
        return slip

    doubted = request("fill", 125)
    staff.pit.post(f"/slips/{doubted['id']}/void", {"reason": "a stack short"})
    staff.pit.post(f"/slips/{doubted['id']}/void/withdraw", {"reason": "the stack was found"})
    mistake = request("credit", 10)
    staff.pit.post(f"/slips/{mistake['id']}/void", {"reason": "the wrong table"})
    staff.cage.post(f"/slips/{mistake['id']}/void")


def _rating_slips(staff, day):
    """One goes on over the roll, and closes with the next shift."""

    def seat(number):
        form = {"player": "P-4", "seat": number, "average_bet": "25", **at(day, 11)}
        return f"/rating-slips/{staff.pit.post('/tables/BJ01/rating-slips', form)['id']}"

    staff.pit.post(f"{seat(5)}/void", {"reason": "the wrong seat"})
    path = seat(6)
    staff.pit.post(f"{path}/average-bet", {"average_bet": "50", **at(day, 12)})
    staff.pit.post(f"{path}/pause", at(day, 13))
    staff.pit.post(f"{path}/resume", at(day, 14))
    staff.pit.post(f"{path}/move", {"table": "BJ01", "seat": 7, **at(day, 15)})


def _whole_rounds(staff, day):
    side = dict.fromkeys(SIDE_BETS, "5")
    up_card_first = {"type": "card", "card": "9H", "to": "dealer"}
    rounds = [
        round_of("QH QS QH 7D stand:1 settle", bets=[bet(1, 25, player="P-1", side=side)]),
        round_of("8S 6H 8D TC split:1 3C double:1 9H TD stand:1 7S settle:1=75", 25),
        round_of("AS 9C AH KC 9D 7H even_money:1 insure:2 peek stand:2 settle", 10, 20),
        round_of("5S 9S 6C 8C hit:1 burn:4D 9C stand:1 settle payout:1=6500", 6000),
        round_of("TS 9H 6D KC surrender:1 settle", 50),
        round_of("JS 6S JD JC stand:1 settle", 10),
        round_of("JH 7C 9S TH stand:1 2D settle", 10),
        round_of("KH 5D void"),
        round_of("5D AD 4H KS hit:1 2S settle"),
        round_of("TS 8H 6H ?? hit:1 QD settle"),
        round_of("", events=[up_card_first, *events("TD JD 8S stand:1 settle")]),
    ]
    staff.pit.post("/tables/BJ01/rounds/batch", {"rounds": [each | at(day, 12) for each in rounds]})


def _limits(staff, day):
    """A kept patron's other card bets the old minimum, and a barred patron bets."""
    old = staff.pit.get("/tables/BJ01")["min_bet"]
    staff.pit.post("/tables/BJ01/limits", {"min_bet": "50", "keep": ["P-1"]})
    bets = [bet(1, 25, player="P-2"), bet(2, 50, player="P-3")]
    staff.pit.post("/tables/BJ01/rounds", round_of("void", bets=bets, **at(day, 15)))
    staff.pit.post("/tables/BJ01/limits", {"min_bet": old})


def _mended_rounds(staff, day):
    pit = staff.pit

    def play(script, *amounts, **more):
        return pit.post("/tables/BJ01/rounds", round_of(script, *amounts, **at(day, 14), **more))

    def send(round_, sent):
        return pit.post(f"/rounds/{round_['id']}/events", {"events": sent})

    [short] = play("KS 9H QD 8C stand:1 settle:1=15", 20)["findings"]
    _reverse(pit, pit.post(f"/findings/{short['id']}/make-good", at(day, 14)))
    pit.post(f"/findings/{short['id']}/make-good", at(day, 14))
    send(play("TC 9D 7D KD stand:1 settle:1=10"), events("ruling:1=10"))
    send(play("QC 9C JC 8D stand:1 settle"), events("void"))
    wrong = play("QS 9S 7H KH stand:1 settle")
    pit.post("/tables/BJ01/rounds", round_of(WIN, replaces=wrong["id"], reason="a card was misread"))
    slow = play("4S 7C 2H undo 5H TD")
    card = {"type": "card", "card": "4C"}
    send(slow, [{"type": "correct", "position": 0, "event": card, "reason": "the wrong suit"}])
    send(slow, [{"type": "bet", "seat": 1, "amount": "15"}, *events("hit:1 shuffle JS stand:1 settle")])
    play("JC 7S 8D 9C stand:1 3H undo undo stand:1 3H settle")
    pit.post("/tables/BJ01/events", {"events": events("burn:3D")})


def _ridden_rounds(staff, day):
    """Riders follow each kind of decision, and are mispaid, made good and ruled on. Coupons win, lose and push."""
    pit, bets = staff.pit, [bet(1, 10, player="P-1", coupon="5", riders=RIDERS)]

    def play(script):
        return pit.post("/tables/BJ01/rounds", round_of(script, bets=bets, **at(day, 16)))

    def send(round_, sent):
        pit.post(f"/rounds/{round_['id']}/events", {"events": sent})

    [short] = play("8C 6D 8H TS split:1+12 3D double:1+1 9D TC stand:1 7D settle:1/1=40")["findings"]
    pit.post(f"/findings/{short['id']}/make-good", at(day, 16))
    send(play("7H AC 9H QH insure:1+2 peek settle"), events("ruling:1/1=0 payout:1/1=0"))
    play("AC AH JD 7C even_money:1+1 peek settle")
    play("4D 4C 4S 3S hit:1 JH stand:1 2H 2S 7S settle")
    changed = {"type": "bet", **bet(1, 10, coupon="25", riders=RIDERS[:1])}
    send(play(""), [changed, *events("5C 2D void")])


def _count(staff, shift, cash, **more):
    for counter in (staff.counter, staff.recounter):
        counter.post(f"/shifts/{shift['id']}/counts", {"cash": cash, **more})


# The settings that no preset has, each with rounds that depend on them. Both boxes get a coupon of 10.
OTHER_SETTINGS = {
    "BJ03": (
        {"natural_takes": "busted_plus_one", "surrender": "not_against_ace", "double_on": "11"},
        [
            round_of("8S AH 8D split:1 7S hit:1 9C TD stand:1 KS settle", bets=[bet(1, 10, coupon="10")]),
            round_of("TC KH 6D surrender:1 settle"),
            round_of("6C 9H 4D double:1 9D 8H settle"),
        ],
    ),
    "BJ07": (
        {
            "side_bets": {"buster": {}},
            "side_bets_up_to_bet": True,
            "coupon_natural_pays": "1:1",
            "doubled_ace_counts_one": True,
        },
        [
            round_of("AS 6H KD 8C 2D TH settle", bets=[bet(1, 10, side={"buster": "15"}, coupon="10")]),
            round_of("AD 9H 8D 8H double:1 2S settle", bets=[bet(1, 50, side={"buster": "50"})]),
        ],
    ),
}


def _with_other_settings(staff, code, day):
    rules, rounds = OTHER_SETTINGS[code]
    staff.admin.post("/rulesets", {"code": GAMES[code], "preset": GAMES[code], "rules": rules})
    staff.pit.post(f"/tables/{code}/shoes", at(day, 11))
    staff.pit.post(f"/tables/{code}/rounds/batch", {"rounds": [each | at(day, 11) for each in rounds]})


def second_day(staff, day):
    """The other games. Their shifts are closed, and one box is still to be counted. One count leaves out
    its coupons, and one finds too many."""
    pit = staff.pit
    shown = [{"type": "reveal", "card": card, "to": 1} for card in ("TS", "TS")]
    face_down = events("?? 9H ?? 8C stand:1") + shown + events("settle")
    banked = {"bets": [bet(1, 10, fee="0.50")], "banker": {"player": "P-9", "seat": 7, "fee": "1"}}
    ridden = banked | {"bets": [bet(1, 10, fee="0.50", riders=RIDERS)]}
    ridden["banker"] = banked["banker"] | {"stake": "25"}
    with_coupon = [bet(1, 10, coupon="10", riders=RIDERS)]
    rounds = {
        "BJ02": [round_of("", events=face_down)],
        "BJ03": [round_of("6S TH 5D double:1 9C AS settle")],
        "BJ04": [round_of("TS 9H 9D KC stand:1 settle")],
        "BJ05": [
            round_of("6S 9H 7S KC hit:1 8S settle"),
            round_of("5C 9D 6D KH double:1 2C rescue:1 settle"),
        ],
        "BJ06": [round_of(WIN, **banked), round_of("TH 9D 7D KC stand:1 settle", **ridden)],
        "BJ07": [
            round_of("8S 6H 8D 6C split:1+12 3C double:1+1 9H TD stand:1 TH settle", bets=with_coupon),
            # Each kind of misdeal.
            round_of("AH 9D KS TC hit:1! 5S stand:1 settle"),
            round_of("TH 9S QD 8H stand:1 5H>2! settle"),
            round_of("6S 9C 5D 8S double:1 stand:1! settle"),
            round_of("JS 9D QS stand:1! 8D settle"),
        ],
    }
    for code, played in rounds.items():
        shift = pit.post(f"/tables/{code}/shifts", {"chips": OPENER, "dealer": "D-300", **at(day, 10)})
        pit.post(f"/tables/{code}/shoes", at(day, 10))
        for round_ in played:
            pit.post(f"/tables/{code}/rounds", round_ | at(day, 11))
        if code in OTHER_SETTINGS:
            _with_other_settings(staff, code, day)
        pit.post(f"/shifts/{shift['id']}/close", {"chips": OPENER, **at(day, 12)})
        if code != "BJ06":
            _count(staff, shift, "0", coupons="20" if code == "BJ07" else None)
    _inferred_rounds(staff, day)
    # It was overdue by then. One left in the pit would be an hour older in each hour's report.
    [marker] = pit.get("/markers")["results"]
    staff.cage.post(f"/markers/{marker['id']}/transfer", at(day, 13))
    staff.cage.post(f"/markers/{marker['id']}/repayments", {"tender": "cash", "amount": "150", **at(day, 14)})
    path, untraced = f"/markers/{marker['id']}", {"reason": "not traced"}
    staff.cage.post(f"{path}/repayments", {"tender": "check", "amount": "50", **at(day, 15)})
    staff.cage.post(f"{path}/write-off", untraced)
    pit.post(f"{path}/write-off/withdraw", {"reason": "one more letter"})
    staff.cage.post(f"{path}/write-off", untraced)
    pit.post(f"{path}/write-off")
    staff.cage.post(f"{path}/write-off/reverse", {"reason": "came in to pay"})


def _inferred_rounds(staff, day):
    """From a whole round's cards, read again, and not fitting; then from a shoe alone, with a card unread."""
    pit, path = staff.pit, "/tables/READ"
    staff.admin.post(
        "/tables", {"code": "READ", "ruleset": "european", "decisions": "inferred", "round_pause": 600}
    )
    shift = pit.post(f"{path}/shifts", {"chips": OPENER, "dealer": "D-300", **at(day, 10)})
    pit.post(f"{path}/shoes", at(day, 10))
    cards, bets = ["8S", "6H", "3C", "7D", "KC", "9H"], [bet(1, 10)]
    read = pit.post(f"{path}/rounds", {"bets": bets, "cards": cards, "shift": shift["id"], **at(day, 11)})
    pit.post(f"/rounds/{read['id']}/events", {"events": events("payout:1=10")})
    pit.post(f"{path}/standing-bets", {"bets": bets})
    for sequence, card in enumerate(cards):
        staff.shoe.post(f"{path}/draws", {"card": card, "sequence": sequence, **at(day, 12)})
    pit.post(f"{path}/events", {"events": events("7D>1")})
    for sequence, card in ((6, "2S"), (8, "3S")):
        staff.shoe.post(f"{path}/draws", {"card": card, "sequence": sequence, **at(day, 13)})
    pit.post(f"/shifts/{shift['id']}/close", {"chips": OPENER, **at(day, 14)})
    _count(staff, shift, "0")


def third_day(staff):
    """Play that has not ended. The last shoe to close was never shuffled, which is a lead."""
    pit, shoe = staff.pit, staff.shoe
    for code in (IN_PLAY, WAITING_DRAW, SPOOLED, RESTORED):
        pit.post(f"/tables/{code}/shifts", {"chips": OPENER, "dealer": "D-114"})
    pit.post(f"/tables/{WAITING_DRAW}/shoes")
    in_order = "2S 3S 4S 5S hit:1 6S hit:1 7S stand:1 8S 9S settle"
    pit.post(f"/tables/{WAITING_DRAW}/rounds", round_of(in_order, bets=[bet(1, 10, player="P-3")]))
    for code in (IN_PLAY, WAITING_DRAW, SPOOLED, RESTORED):
        pit.post(f"/tables/{code}/shoes")
    shoe.post(f"/tables/{WAITING_DRAW}/draws", {"card": "5H", "sequence": 0})
    # It would be taken if the waiting card were a ten.
    shoe.refused(f"/tables/{WAITING_DRAW}/rounds", round_of("shuffle 9H AS 8C even_money:1"))
    shoe.post(f"/tables/{WAITING_DRAW}/events", {"events": events("burn:5H")})
    shoe.post(f"/tables/{WAITING_DRAW}/events", {"events": [{"type": "bet", "seat": 2, "amount": "10"}]})
    for sequence, card in enumerate(["KS", "9H", "KD", "8C"], 1):
        shoe.post(f"/tables/{WAITING_DRAW}/draws", {"card": card, "sequence": sequence})
    shoe.post(f"/tables/{WAITING_DRAW}/events", {"events": events("stand:2 settle")})
    shoe.post(f"/tables/{WAITING_DRAW}/draws", {"card": "AH", "sequence": 5})
    shoe.post(f"/tables/{RESTORED}/draws", {"card": "5D", "after_gap": True})
    pit.post(f"/tables/{RESTORED}/rounds", round_of("TS 9H 7D stand:1 KC settle"))
    pit.post(f"/tables/{IN_PLAY}/rounds", round_of(LOSS))
    in_play = [bet(1, 10), bet(2, 20, coupon="5", riders=RIDERS)]
    pit.post(f"/tables/{IN_PLAY}/slips", {"kind": "fill", "chips": {"25": 40}})
    pit.post(f"/tables/{IN_PLAY}/rounds", round_of("9S 5C 6H 7D 6D TC stand:1", bets=in_play))
    staff.cage.refused(f"/tables/{IN_PLAY}/buy-ins", {"amount": "10"})


def report_forms(days):
    """Two stop before today, or they would change with the clock: a dealer's hours grow, and a day ends."""
    first, second, today = days
    whole = {"from_day": first, "to_day": today}
    return [
        {"kind": "reconciliation", **whole},
        {"kind": "master_game", **whole},
        {"kind": "master_game", "gaming_day": first, "table": "BJ01"},
        {"kind": "exceptions", **whole},
        {"kind": "dealers", "from_day": first, "to_day": second},
        {"kind": "cash_log", **whole},
        {"kind": "marker_ageing", **whole},
        {"kind": "trial_balance", **whole},
        {"kind": "general_ledger", "from_day": first, "to_day": second},
        {"kind": "hold_analysis", **whole},
        {"kind": "statement", "account": "tray:BJ01", **whole},
    ]


def finish_round(staff):
    staff.pit.post(f"/tables/{IN_PLAY}/events", {"events": events("double:2+1 9D 2C settle"), "position": 7})


def play_waiting_draw(staff):
    staff.shoe.post(f"/tables/{WAITING_DRAW}/rounds", {"bets": [bet(1, 10)]})
    for sequence, card in enumerate(["9C", "QD", "8D"], 6):
        staff.shoe.post(f"/tables/{WAITING_DRAW}/draws", {"card": card, "sequence": sequence})
    staff.shoe.post(f"/tables/{WAITING_DRAW}/events", {"events": events("settle")})
