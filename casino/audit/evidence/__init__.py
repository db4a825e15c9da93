"""Sealing journals, and exporting them as evidence."""
