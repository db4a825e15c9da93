"""Logging a round on the table's page: the keys on offer, and what each one sends."""
