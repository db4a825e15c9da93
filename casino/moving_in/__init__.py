"""Importing a house's tables, staff and patrons from sheets. See docs/moving-in.md."""
