"""Accounts, their roles and rights, API keys, and signing in with a password and a second factor."""
