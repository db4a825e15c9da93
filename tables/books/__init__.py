"""The paperwork: shifts, slips, buy-ins, markers, the cage, the count and signing off."""
