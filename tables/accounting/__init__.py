"""How chips and cash are accounted for: the chart of accounts, and each shift's sums, figures and variances."""
