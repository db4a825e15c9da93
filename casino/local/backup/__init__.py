"""Back up a house that uses the private PostgreSQL, and restore it."""
