"""The reconciliation: each shift replayed from the journal and compared with its stored results and the ledger."""
