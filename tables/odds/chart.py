"""A strategy chart: the best choice for each kind of two-card hand against each kind of dealer's hand."""

from collections import defaultdict
from collections.abc import Mapping

from tables.blackjack.rules import Rules
from tables.blackjack.views import Action
from tables.odds.choices import doubles_free
from tables.odds.splitting import splits_free


class Chart:
    """Hands of one kind may differ in their best play, so a cell has the choice that is best over all of them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._cells: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(
        self, cards: tuple[int, ...], known: tuple[int, ...], chance: float, values: Mapping[Action, float]
    ) -> None:
        cell = self._cells[_name(cards, pairs="split" in values), _name(known, pairs=False)]
        free = {"double": doubles_free(self.rules, cards), "split": splits_free(self.rules, cards[0])}
        for action, value in values.items():
            cell[f"free_{action}" if free.get(action) else action] += chance * value

    def rows(self) -> dict[str, dict[str, str]]:
        rows: dict[str, dict[str, str]] = {}
        for hand, dealer in sorted(self._cells, key=lambda cell: tuple(map(_order, cell))):
            values = self._cells[hand, dealer]
            rows.setdefault(hand, {})[dealer] = max(values, key=values.__getitem__)
        return rows


def _name(cards: tuple[int, ...], *, pairs: bool) -> str:
    if len(cards) == 1:
        return "A" if cards[0] == 1 else str(cards[0])
    if pairs and cards[0] == cards[1]:
        return f"pair {_name(cards[:1], pairs=False)}"
    return f"soft {sum(cards) + 10}" if 1 in cards else f"hard {sum(cards)}"


def _order(name: str) -> tuple[int, int]:
    kind, _, number = name.rpartition(" ")
    return ["", "hard", "soft", "pair"].index(kind), 11 if number == "A" else int(number)
