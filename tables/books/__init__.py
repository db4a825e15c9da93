"""The paperwork: shifts, slips, buy-ins, markers, the cage, rating slips, rundowns, the count and signing off."""
