"""`tables.values.money` under the name that scripts written for release 1 import."""

from tables.values.money import MAX_CENTS, Amount, Cents, Stake, Sum, format_amount

__all__ = ["MAX_CENTS", "Amount", "Cents", "Stake", "Sum", "format_amount"]
