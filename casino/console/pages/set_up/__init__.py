"""Pages for setting up: the house, rule sets, tables, accounts and webhooks."""
