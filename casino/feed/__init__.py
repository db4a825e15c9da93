"""A gateway from a card-reading shoe to the API. It needs no database. See docs/feed.md."""
