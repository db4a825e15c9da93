"""Pages for setting up: the house, rule sets, tables and accounts."""
