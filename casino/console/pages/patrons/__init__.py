"""Patrons: finding them, their own page, keeping their record, and what the picker asks."""
