from tests.coupons import LOSS, count, play
from tests.fixtures import THEN
from tests.pages import signed_in


def test_the_reports_and_the_days_page_show_coupons_apart_from_drop_and_win(casino, past):
    left_out, day = casino.table("BJ02", at=THEN), past.shift["gaming_day"]
    for table, coupon, figures in [(past, "25", (15, 20, 20)), (left_out, "10", (None, None))]:
        play(table, LOSS, coupon)
        table.close(10010)
        count(table, *figures)
    browser = signed_in(casino.auditor)

    def report(kind):
        made = casino.report(kind, gaming_day=day)
        return made["result"], browser.get(f"/reports/{made['id']}").text

    result, page = report("reconciliation")
    assert [each["coupon_variance"] for each in (*result["shifts"], result)] == ["-5.00", None, None]
    assert (result["coupons"], "Shifts: coupons" in page) == ("35.00", True)

    result, page = report("master_game")
    total = result["period"]["total"]
    assert [each["coupons_in_box"] for each in (*result["shifts"], total)] == ["20.00", "10.00", "30.00"]
    assert (total["drop"], total["win"], "Coupons" in page) == ("0.00", "20.00", True)

    listed = [each for group in report("exceptions")[0]["groups"] for each in group["items"]]
    assert [
        (each["code"], each["table"], each["amount"]) for each in listed if "coupons" in each["detail"]
    ] == [
        ("coupon_variance", "BJ01", "5.00"),
        ("counts_disagreed", "BJ01", "5.00"),
        ("coupons_not_counted", "BJ02", "10.00"),
    ]

    page = browser.get(f"/days/{day}").text
    assert "1 shift has a mispay or a variance" in page
    assert f'not counted at <a href="/shifts/{left_out.shift["id"]}#coupons">BJ02' in page
