"""A module for each group of pages. `casino.console.urls` imports them all."""
