"""Pages for auditors: rounds, findings, days, reports, the ledger and evidence."""
