"""Patrons: who a player is, and the records of their cards, status and credit limit."""
