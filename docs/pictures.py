"""Take the manual's pictures again, from a fresh demo in Chromium: `python -m docs.pictures`."""

import json
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser import chromium, launch, sign_in
from tests.notation import events
from tests.remote import Remote
from tests.stack import Stack, wait_until

IMAGES = Path(__file__).parent / "images"
WIDTH = 1440
# The demo deals nothing live at this table, so these rounds are its latest.
TABLE = "BJ02"
# Seat 5 doubles to 17 against the dealer's 18, and is paid as if it had won.
OVERPAID = (
    {1: 25, 3: 50, 5: 25, 6: 100},
    "AS 8H 6C TS 6D KH 8S 5H 9D QC split:3 TD stand:3 JC stand:3 double:5 6S stand:6 2H "
    "settle:1=37.50,3=0,5=50,6=100",
)
# Seat 2 has split eights and doubled one hand, and seat 6 is to decide on 11.
IN_PLAY = (
    {1: 50, 2: 25, 4: 100, 6: 25, 7: 250},
    "AS 8H TC 5D QD 6H KH 8C 9S 6C 4S 7D split:2 3S double:2 9D KS stand:2 stand:4",
)
# The demo's inferred rounds that have a second reading worth a look.
IN_DOUBT = "min_confidence=0.6&max_confidence=0.9&assumed=false&status=settled&order=oldest"


def deal(device: Remote, bets: dict[int, int], script: str) -> Any:
    """An event at a time, so that a replay shows times as a real table would give them."""
    placed = [{"seat": seat, "amount": str(bet), "player": f"P-10{seat}4"} for seat, bet in bets.items()]
    round_ = device.post(f"/tables/{TABLE}/rounds", {"bets": placed})
    for event in events(script):
        time.sleep(0.6)
        event["at"] = datetime.now(UTC).isoformat()
        device.post(f"/rounds/{round_['id']}/events", {"events": [event]})
    return round_["id"]


def take(browser: Browser, url: str, who: tuple[str, str], path: str, name: str, height: int) -> None:
    page = browser.new_page(base_url=url, viewport={"width": WIDTH, "height": height})
    sign_in(page, *who)
    page.goto(path)
    page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")
    print(IMAGES / f"{name}.png")


def main() -> None:
    if not chromium():
        sys.exit("The pictures need Chromium or Chrome on PATH.")
    with (
        tempfile.TemporaryDirectory(prefix="pitbook-pictures-") as home,
        Stack(home).start("--demo") as stack,
        sync_playwright() as playwright,
    ):
        wait_until(lambda: "curl" in stack.stdout)
        secrets = json.loads(next(Path(home).rglob("sign-ins.json")).read_text())
        pit, auditor = ((name, secrets[name][0]) for name in ("pit", "auditor"))
        device, reader = (Remote(stack.url, secrets[name][1]) for name in ("shoe-reader", "auditor"))
        browser = launch(playwright)

        overpaid = deal(device, *OVERPAID)
        deal(device, *IN_PLAY)
        take(browser, stack.url, pit, f"/floor/{TABLE}", "table", 775)
        take(browser, stack.url, pit, "/floor/BJ08", "seats", 675)
        take(browser, stack.url, auditor, f"/rounds/{overpaid}", "replay", 900)
        doubtful = reader.get(f"/rounds?{IN_DOUBT}")["results"]
        inferred = next(each for each in doubtful if len(each["inferred"]["alternatives"]) > 1)
        take(browser, stack.url, pit, f"/rounds/{inferred['id']}", "inferred", 1050)
        leads = wait_until(lambda: reader.get("/findings?code=card_counting")["results"], seconds=400)
        take(browser, stack.url, auditor, f"/findings/{leads[0]['id']}", "lead", 930)


if __name__ == "__main__":
    main()
