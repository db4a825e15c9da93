"""Pages for the paperwork: shifts, slips, buy-ins, markers, the cage and the count."""
