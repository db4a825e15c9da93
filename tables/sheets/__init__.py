"""Sheets of hands, to rounds and back. No Django."""
