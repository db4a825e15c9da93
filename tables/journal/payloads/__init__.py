"""The `data` of each kind of record. These types are a stored format: add to them, and change nothing.

They check little, because a record that was once accepted must stay readable when a form becomes stricter.
"""
