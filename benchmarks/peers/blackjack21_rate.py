"""One-seat rounds a second in blackjack21, hitting to 17: `blackjack21_rate.py ROUNDS`."""

import sys
import time

from blackjack21 import DEFAULT_SUITS, Deck, Table, shoe_reset_hook

rounds, deck = int(sys.argv[1]), Deck(DEFAULT_SUITS, count=6)
table = Table([("P-1", 10)], deck, on_round_reset=shoe_reset_hook(deck))
start = time.process_time()
for _ in range(rounds):
    table.start_game()
    while hand := table.current_hand:
        table.hit() if hand.total < 17 else table.stand()
print(rounds / (time.process_time() - start))
