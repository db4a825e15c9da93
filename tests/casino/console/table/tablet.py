"""A supervisor's tablet at a table of a real server, and the network between them."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser import TABLET
from tests.remote import Remote, staff_of

NUMBERS = count(1)
# Longer than a bounce of the finger, and than a second tap on a key that has just appeared.
BETWEEN_TAPS_MS, BEFORE_NEW_KEYS_MS = 130, 360


class House:
    def __init__(self, stack):
        self.url, self.prefix = stack.url, f"felt{next(NUMBERS)}"
        self.admin, self.device = staff_of(stack, self.prefix, "device")
        self.names = [f"{self.prefix}-{name}" for name in ("ann", "bo")]
        self.passwords = {
            name: self.admin.post("/accounts", {"name": name, "role": "pit"})["password"]
            for name in self.names
        }
        self.pit = Remote(stack.url, self.admin.post("/keys", {"account": self.names[0]})["key"])
        self.cookies = {}

    def table(self, preset="shoe", seats=7, decisions="keyed", **rules):
        code = f"FELT{next(NUMBERS)}"
        self.admin.post("/rulesets", {"code": code.lower(), "preset": preset, "rules": rules})
        self.admin.post(
            "/tables", {"code": code, "ruleset": code.lower(), "seats": seats, "decisions": decisions}
        )
        self.pit.post(f"/tables/{code}/shifts", {"chips": {"25": 4000}})
        self.pit.post(f"/tables/{code}/shoes")
        return code


class Network:
    """`fate` says what becomes of each request: ok, lost, answer lost, or slow, which waits for `release`."""

    def __init__(self, page):
        self.fate, self.slow = lambda: "ok", []
        page.route("**/floor/*/events", self._carry)
        page.route("**/floor/*/now?*", self._carry)

    def _carry(self, route):
        fate = self.fate()
        if fate == "ok":
            route.continue_()
        elif fate == "slow":
            self.slow.append((route, route.fetch()))
        else:
            if fate == "answer lost":
                route.fetch()
            route.abort()

    def becomes(self, fate):
        self.fate = fate if callable(fate) else lambda: fate
        self.release()

    def release(self):
        while self.slow:
            route, answer = self.slow.pop(0)
            route.fulfill(response=answer)


class Tablet:
    def __init__(self, house, code, page):
        self.house, self.code, self.page = house, code, page
        self.network, self.tapped = Network(page), None
        page.goto(f"/floor/{code}")

    def type(self, keys):
        """`\\b` is Backspace, `\\t` Tab and `\\x1b` Escape."""
        for key in keys:
            self.page.keyboard.press({"\b": "Backspace", "\t": "Tab", "\x1b": "Escape"}.get(key, key))

    def tap(self, *names):
        """On the glass, as a finger does: whether the key is lit or not."""
        for name in names:
            by_rank = self.page.locator(f"[data-rank='{name}']")
            key = by_rank if len(name) < 3 else self.page.get_by_role("button", name=name).first
            box = key.bounding_box()
            spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if self.tapped and max(abs(a - b) for a, b in zip(spot, self.tapped[1], strict=True)) < 20:
                self.page.wait_for_timeout(BETWEEN_TAPS_MS if name == self.tapped[0] else BEFORE_NEW_KEYS_MS)
            self.page.touchscreen.tap(*spot)
            self.tapped = name, spot

    def turn_upright(self):
        self.page.set_viewport_size({"width": TABLET["height"], "height": TABLET["width"]})

    def go_back_to_the_round(self):
        """Ahead of the table, an Enter at the peek shows the bets. The answer may take the button away again."""
        self.page.wait_for_function("""() => {
            if (!document.getElementById("back").hidden) document.getElementById("back").click();
            return document.getElementById("bets").hidden;
        }""")

    def rounds(self):
        """Newest first, once the network is back and all that can be sent has been."""
        self.network.becomes("ok")
        self.page.wait_for_selector("#live[aria-busy=false]", timeout=30_000)
        return self.house.pit.get(f"/rounds?table={self.code}")["results"]

    def listed(self, note):
        return self.page.locator(f"#{note} li").all_text_contents()

    def says(self, note, text):
        expect(self.page.locator(f"#{note}")).to_be_visible(timeout=20_000)
        expect(self.page.locator(f"#{note}")).to_contain_text(text, timeout=20_000)


@pytest.fixture(scope="module")
def house(stack):
    return House(stack)


@pytest.fixture
def tablet(house, open_browser):
    """`tablet()` is at a new table, after the round `before`; `tablet(beside=other)` is a colleague's."""

    def opened(before=None, *, beside=None, **rules):
        code = beside.code if beside else house.table(**rules)
        if before:
            house.pit.post(f"/tables/{code}/rounds", before)
        name = house.names[bool(beside)]
        page = open_browser(
            house.url, name, house.passwords[name], touch=True, cookies=house.cookies.get(name)
        )
        house.cookies[name] = page.context.cookies()
        return Tablet(house, code, page)

    return opened


def hands(round_):
    return [" ".join(hand["cards"]) for seat in round_["seats"] for hand in seat["hands"]]


def bets(round_):
    return [seat["bet"] for seat in round_["seats"]]


def dues(round_):
    """Each seat's, followed by its riders'."""
    return [each["due"] for seat in round_["seats"] for each in (seat, *seat.get("riders", ()))]
