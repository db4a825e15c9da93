"""Reconciliation and reports, and the log of refused requests."""
