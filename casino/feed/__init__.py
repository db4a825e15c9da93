"""A gateway from a device's lines to the API. It needs no database. See docs/feed.md."""
