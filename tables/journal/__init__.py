"""The append-only journals, one for each table and one for the house: their format, writing and reading."""
