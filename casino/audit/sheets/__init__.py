"""Spreadsheets of hands: reviewing one, importing one into a shift, and exporting rounds as one."""
