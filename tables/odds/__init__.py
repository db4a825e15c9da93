"""Exact odds and best play for any rule set. No Django."""
