"""The private PostgreSQL, which Pitbook runs in its data folder when DATABASE_URL is not set."""
