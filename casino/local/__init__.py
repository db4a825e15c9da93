"""Pitbook on one machine with nothing set up: `up`, its private PostgreSQL, and backups of it."""
