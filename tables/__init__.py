"""The casino floor: the rules of blackjack, the journals, and the services that record play and paperwork."""
