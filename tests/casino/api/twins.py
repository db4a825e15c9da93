"""Twins: one table played twice, with the same requests and another secret card.

The secret is the only diamond. The first twin is rolled back before the second is played, so that both have the
same table, keys and numbers, and what they are told differs only in ids, times and salts.
"""

import io
import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from zipfile import ZipFile

from django.db import transaction

from casino.api.routing import ROUTES
from casino.audit.reports.kinds import KINDS
from tables.models import Draw, Finding, Round
from tables.rounds.reading import histories
from tests.notation import events
from tests.pages import signed_in

SECRET = "XX"
PLAIN_CARDS = [rank + suit for rank in "AA23456789TJQK" for suit in "SHC"]
ROLES = ("device", "pit", "auditor")
_BY_CHANCE = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    r"|\d{4}-\d\d-\d\d|\d\d:\d\d(:\d\d)?(\.\d+)?"
    r'|"(salt|clock_offset|seconds)":[^,}]+'
    r"|page-[\w-]{16}|pitbook/\w{16}"
    r"|[\w+/]{43,}=*"
)


@dataclass(frozen=True)
class Deal:
    """`XX` among the cards is the secret. With `reader` they come as draws, and those after the deal wait."""

    cards: str
    preset: str = "shoe"
    rules: dict = field(default_factory=dict)
    seats: int = 1
    reader: bool = False


@dataclass
class Moment:
    """What was told after one request, and what excuses it from being the same for both twins."""

    told: dict
    refused: bool
    shown: bool
    exposed: bool


class Leak(AssertionError):
    pass


class Twin:
    def __init__(self, table, deal, card):
        self.table, self.casino, self.deal, self.card = table, table.casino, deal, card
        self.keys, self.sent, self.moments, self.exposures = count(), [], [], set()
        self.was_seen = False
        bets = [{"seat": seat, "amount": "10"} for seat in range(1, deal.seats + 1)]
        self.opening = {"bets": bets, **({"banker": BANKER} if deal.preset == "player_banker" else {})}
        script = deal.cards.replace(SECRET, card)
        if deal.reader:
            for each in script.split():
                self.casino.device.post(f"{table.path}/draws", {"card": each})
        sent = [] if deal.reader else events(script)
        self.first = self.casino.device.post(f"{table.path}/rounds", self.opening | {"events": sent})["id"]
        self.home = self._place(open=True)
        self._note({}, refused=False)

    def send(self, role, path, body, key=None):
        """A write, and what its answer and the replays then say."""
        key = key or f"k{next(self.keys)}"
        self.sent.append((role, path, body, key))
        path = path.format(table=self.table.path, round=f"/rounds/{self.first}")
        sent = json.dumps(body).replace(SECRET, self.card)
        for name, id_ in (("SHOE", self.table.shoe["id"]), ("FIRST", self.first)):
            sent = sent.replace(name, id_)
        answer = getattr(self.casino, role).call("POST", path, sent.encode(), key=key)
        assert answer.status_code < 500
        self._note({"the answer": _text(answer)}, refused=answer.status_code >= 400)

    def read_everything(self):
        """Every route, page and report that tells of play, as each role."""
        casino, table, told = self.casino, self.table, {}
        asked = {"gaming_day": table.shift["gaming_day"]}
        reports = [
            casino.report(kind, **asked, **({"account": "tray:BJ01"} if kind == "statement" else {}))["id"]
            for kind in KINDS
        ]
        ids = {
            "rounds": [each["id"] for each in casino.auditor.all("/rounds")],
            "findings": [each["id"] for each in casino.auditor.all("/findings")],
            "refusals": [each["id"] for each in casino.auditor.all("/refusals")],
            "shoes": [table.shoe["id"]],
            "shifts": [table.shift["id"]],
            "reports": reports,
        }
        routes = [each.path for each in ROUTES if each.method == "GET" and re.match(_OF_PLAY, each.path)]
        for role in ROLES:
            client = getattr(casino, role)
            for name, path in _filled(routes, ids):
                told[f"{role} GET {name}"] = _text(client.call("GET", path))
            if role != "device":
                browser = signed_in(client)
                for name, path in _filled(_PAGES, ids):
                    told[f"{role} page {name}"] = _text(browser.get(path))
        self._note(told, refused=False)

    def read_exceptions(self):
        report = self.casino.report("exceptions", gaming_day=self.table.shift["gaming_day"])
        self._note({"auditor exceptions": _BY_CHANCE.sub("*", json.dumps(report))}, refused=False)

    @property
    def round(self):
        """The latest live round, as every role may read it."""
        return Round.objects.filter(source="live").latest("id").view

    def _note(self, told, *, refused):
        for role in ("device", "auditor"):
            client = getattr(self.casino, role)
            for number, id_ in Round.objects.values_list("number", "id"):
                told[f"{role} replay {number}"] = _text(client.call("GET", f"/rounds/{id_}/replay"))
        if "burn" in self.deal.cards:
            told = {where: text for where, text in told.items() if not where.startswith("auditor")}
        standing = Finding.objects.filter(code__contains="exposed").exclude(status="superseded")
        exposures = set(standing.values_list("id", flat=True))
        if not self.exposures <= exposures:
            raise Leak(f"An exposure did not last: {self}")
        self.exposures, shown = exposures, self._shown_by_the_rules()
        if not exposures:
            if not shown and (where := [each for each, text in told.items() if self._names_it(text)]):
                raise Leak(f"{where} show the card: {self}")
            if self.was_seen and self._matters_again():
                raise Leak(f"The card was seen, and is secret again: {self}")
        self.was_seen |= self._place(open=False) is not None
        self.moments.append(Moment(told, refused, shown or self._made_21(), bool(exposures)))

    def _plays(self):
        rounds = Round.objects.filter(source="live").order_by("id")
        told = dict(histories(each.id for each in rounds))
        return [told[each.id].replay(each.ruleset.rules) for each in rounds]

    def _place(self, *, open):
        """The seat or dealer that holds the card, and whether among its first two."""
        for play in self._plays():
            view = play.view(open=open)
            if self.card in view.dealer.cards:
                return "dealer", view.dealer.cards.index(self.card)
            for seat in view.seats:
                for hand in seat.hands:
                    if self.card in hand.cards:
                        return seat.seat, hand.cards.index(self.card) < 2
        return None

    def _shown_by_the_rules(self):
        if "burn" in self.deal.cards:
            return False
        draw = Draw.objects.filter(card=self.card).first()
        if place := self._place(open=False):
            moved = self.home not in (None, place) and (not draw or str(draw.round_id) == self.first)
            return not moved
        if draw and draw.status == "waiting":
            return False
        if draw:
            return not draw.secret or _players_have_finished(self._plays()[-1])
        return _players_have_finished(self._plays()[0])

    def _matters_again(self):
        step = self.round.next
        waits = Draw.objects.filter(card=self.card, status="waiting").exists()
        if waits:
            return not (step and step.expects == "card")
        return self._place(open=True) is not None and self._place(open=False) is None

    def _made_21(self):
        """The turn is seen to pass from a face-down hand that makes 21, as the manual says."""
        hands = [hand for seat in self._plays()[-1].view(open=True).seats for hand in seat.hands]
        return any(self.card in hand.cards[:2] and hand.total == 21 for hand in hands)

    def _names_it(self, text):
        return re.search(rf'["\s>,]{self.card}["\\\s<,.]', text) is not None

    def __str__(self):
        return "\n".join([f"{self.deal} with {self.card}", *(_briefly(*each[:3]) for each in self.sent)])


BANKER = {"player": "P-9", "seat": 7}
_OF_PLAY = (
    r"/(rounds|draws|devices|shoes|findings|shifts|tables|ledger/entries$|reports|refusals|ratings|checkpoints"
    r"|activity)"
)
_PAGES = [
    *("/floor", "/floor/{code}", "/floor/{code}/now", "/rounds", "/rounds/export", "/rounds/{id}"),
    *("/rounds/{id}/correction/events", "/findings", "/findings/{id}", "/reports/{id}", "/logs/refusals"),
]


def _briefly(role, path, body):
    return f"{role} {path} " + re.sub(r'"\w+": |[",]', "", json.dumps(body))


def _filled(paths, ids):
    for path in paths:
        for number, id_ in enumerate(ids[path.split("/")[1]] if "{id}" in path else [None]):
            yield f"{path} {number}", path.format(code="BJ01", id=id_)


def _players_have_finished(play):
    view = play.view(open=True)
    step = view.next
    if step is None:
        return True
    dealt = len(view.dealer.cards) > (play.rules.hole_card != "none") or step.expects != "card"
    dealt &= all(len(hand.cards) > 1 or seat.due is not None for seat in view.seats for hand in seat.hands)
    return not step.offers and (step.expects in ("settle", "reveal") or (step.to == "dealer" and dealt))


def _text(response):
    content = response.getvalue()
    if response["Content-Type"] == "application/zip":
        content = ZipFile(io.BytesIO(content)).read("journal.jsonl")
    return f"{response.status_code} {_BY_CHANCE.sub('*', content.decode())}"


@contextmanager
def _rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Twins:
    """Plays pairs of twins in one house. `compared` counts the moments at which a pair was told the same."""

    def __init__(self, casino, settings, folder):
        self.casino, self.settings, self.folders = casino, settings, (folder / str(each) for each in count())
        self.compared = 0
        for role in (*ROLES, "admin"):
            getattr(casino, role).checked = False

    def check(self, deal, cards, play):
        """`play` makes a twin's requests. It may go by `twin.round`, which is the same until the twins part."""
        twins = []
        with _rolled_back():
            table = self.casino.table(preset=deal.preset, rules=deal.rules)
            for card in cards:
                self.settings.SIGNER_DIR = next(self.folders)
                with _rolled_back():
                    twins.append(Twin(table, deal, card))
                    play(twins[-1])
        one, other = twins
        for number, pair in enumerate(zip(one.moments, other.moments, strict=False)):
            differing = [where for where, text in pair[0].told.items() if text != pair[1].told.get(where)]
            if not differing:
                self.compared += not any(each.shown or each.exposed for each in pair)
                continue
            refused = [each for each in pair if each.refused]
            # Whoever is refused has learnt something that the other's card or finding does not answer for.
            excused = (
                all(each.exposed or each.shown for each in refused)
                if refused
                else any(each.shown or each.exposed for each in pair)
            )
            if not excused:
                said = "\n".join(_parting(*(each.told.get(differing[0], "") for each in pair)))
                raise Leak(f"{differing} differ from those with {other.card} at {number}:\n{said}\n{one}")
            return


def _parting(one, other):
    same = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
    return [text[max(0, same - 100) : same + 200] for text in (one, other)]


def random_deal(rng):
    """A deal with a secret in the hole, a face-down hand, the queue of draws or a burn."""
    preset = rng.choice(
        ["shoe", "shoe", "single_deck", "single_deck", "spanish_21", "european", "player_banker"]
    )
    rules = rng.choice([{}, {}, {"surrender": "early"}, {"face_down": True}, {"hole_card": "unchecked"}])
    seats, reader = rng.choice([1, 1, 2]), rng.random() < 0.5
    has_hole = preset != "european" or "hole_card" in rules
    dealt = 2 * seats + 1 + has_hole
    cards = rng.choices(PLAIN_CARDS, k=dealt + reader * rng.randint(1, 4))
    places = [dealt - 1] * 2 * has_hole + list(range(dealt, min(len(cards), dealt + 2)))
    if preset == "single_deck" or "face_down" in rules:
        places += [0, 2 * seats]
    if not reader and (not places or rng.random() < 0.1):
        cards.insert(rng.randrange(dealt), f"burn:{SECRET}")
    else:
        cards[rng.choice(places)] = SECRET
    return Deal(" ".join(cards), preset, rules, seats, reader)


def send_at_random(seed, twin, requests):
    """Honest play mixed with probes. Each request has a generator of its own, so that the twins stay in step."""
    for number in range(requests):
        rng = Random(f"{seed} {number}")
        if twin.sent and rng.random() < 0.05:
            twin.send(*rng.choice(twin.sent))
        else:
            twin.send(rng.choices(ROLES, [10, 8, 1])[0], *_request(rng, twin))


def _request(rng, twin):
    view, roll = twin.round, rng.random()
    sent = [each for _ in range(rng.choice([1, 1, 1, 1, 2, 2, 4])) for each in _events(rng, twin, view)]
    if rng.random() < 0.3:
        sent = _too_many_cards(rng, twin)
    whole = twin.opening | {"events": sent}
    if roll < 0.08:
        cards = " ".join(rng.choices(PLAIN_CARDS, k=6))
        late = twin.opening | {"events": events(f"{cards} void"[rng.choice([0, 6]) :])}
        return "{table}/rounds", late | rng.choice([{"shoe": "SHOE"}, {"replaces": "FIRST"}])
    if roll < 0.16 and twin.deal.reader:
        return "{table}/draws", {"card": rng.choice(PLAIN_CARDS)}
    if view.status == "in_play":
        return "{table}/events", {"events": sent}
    if roll < 0.5:
        closed = whole | {"events": sent + events(rng.choice(["void", "settle"]))}
        return "{table}/rounds/batch", {"rounds": [closed, whole]}
    return rng.choice([("{table}/rounds", whole)] * 3 + [("{round}/events", {"events": sent})])


def _too_many_cards(rng, twin):
    """Sure to be refused, at an event that the secret card may decide."""
    seat = rng.randint(1, twin.deal.seats)
    if twin.deal.reader and rng.random() < 0.6:
        return events(f"hit:{seat}") * 20
    slide = {"type": "correct", "position": rng.randrange(3), "event": {"type": "burn"}, "reason": "misread"}
    hole = [] if twin.deal.reader else events("5C")
    return [slide, *hole, *[{"type": "card", "card": "AS", "to": rng.choice([seat, twin.deal.seats])}] * 20]


def _events(rng, twin, view):
    seat, card = rng.randint(1, twin.deal.seats), rng.choice(PLAIN_CARDS)
    to = rng.choice([seat, "dealer"])
    deal, named = {"type": "card", "card": card}, {"type": "card", "card": card, "to": to}
    burn = {"type": "burn"}
    others = events(f"hit:{seat} stand:{seat} double:{seat} split:{seat} surrender:{seat} insure:{seat} peek")
    others += events(f"even_money:{seat} ruling:{seat}=0 payout:{seat}=5 shuffle hit:7 ??")
    others += [burn, {"type": "reveal", "card": card, "to": to}, {"type": "hit", "seat": seat, "hand": 1}]

    def correct(event, position=None, reason="misread"):
        position = rng.randrange(view.position + 1) if position is None else position
        return [{"type": "correct", "position": position, "event": event, "reason": reason}]

    aces = [{"type": "card", "card": "AS", "to": seat}] * rng.choice([2, 5, 20])
    choices = [
        (4, events("undo") * rng.choice([1, 1, 2, 3])),
        (1, correct(burn)),
        (2, correct(rng.choice([deal, deal, named]))),
        (2, correct(rng.choice(others))),
        (3, [rng.choice([deal, named])]),
        (1, aces),
        (4, events(f"hit:{seat}") * rng.choice([1, 2, 2, 12])),
        (7, [rng.choice(others)]),
        (2, events(rng.choice(["void", "settle", "undo void", "undo void"]))),
    ]
    if twin.home and Round.objects.filter(source="live").count() == 1:
        # Staff say what a card was when they correct it.
        position = twin.deal.cards.split().index(SECRET)
        choices.append((2, correct(rng.choice([deal, deal, burn]), position, f"not {SECRET} at all")))
    weights, lists = zip(*choices, strict=True)
    return rng.choices(lists, weights)[0]
