"""The pages, grouped by who uses them. `casino.console.urls` imports them all."""
