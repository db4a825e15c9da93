"""The plain values that every other package uses: amounts, text, JSON and gaming days. No Django."""
