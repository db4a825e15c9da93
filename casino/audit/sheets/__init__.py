"""Sheets of hands (CSV or xlsx): reviewing one, importing one into a shift, and exporting rounds as one."""
