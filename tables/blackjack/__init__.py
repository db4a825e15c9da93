"""The rules of blackjack as one state machine. Plain Python: no Django, no I/O, no clock."""
