"""The code of every finding, grouped by whether a replay derives it or only the journal holds it."""

from typing import Literal, get_args

# A replay of one round's events gives these, and the reconciliation expects just what it gives.
ReplayedCode = Literal[
    "overpaid",
    "underpaid",
    "rule_breach",
    "bet_changed",
    "bet_out_of_limits",
    "dealer_stood_early",
    "dealer_overdrew",
    "missed_natural",
    "dealt_out_of_order",
    "extra_card",
    "missing_card",
    "hole_card_not_shown",
    "ruling",
    "voided",
]

# Only the journal holds the rest. The first are filed under a round, but depend on more than its events.
# An exposure is never superseded, and may come of a draw that waits or of a request that was refused.
ExposureCode = Literal["hole_card_exposed", "card_exposed"]
JournalledRoundCode = Literal[
    "impossible_card",
    "bank_not_rotated",
    "outcome_differs",
    "barred_patron",
    "cards_do_not_fit",
    ExposureCode,
]
VarianceCode = Literal[
    "opener_differs", "tray_variance", "drop_variance", "coupon_variance", "coverage_lowered"
]
ShiftCode = Literal["tray_below_zero", "unplaced_card", "unusual_make_good", "count_changed", "recount_out"]
PaperCode = Literal[
    "changed_after_sign_off",
    "dated_ahead",
    "dated_in_earlier_shift",
    "outstanding_below_zero",
    "cage_below_zero",
]
CreditCode = Literal["over_credit_limit", "no_credit_line"]
AuditCode = Literal["journal_broken", "journal_restored", "discrepancy", "self_review"]
LeadCode = Literal[
    "card_counting", "hole_card_play", "one_way_mispays", "short_shoe", "factory_order", "false_shuffle"
]

RoundCode = Literal[ReplayedCode, JournalledRoundCode]
AnyCode = Literal[RoundCode, VarianceCode, ShiftCode, PaperCode, CreditCode, AuditCode, LeadCode]

REPLAYED_CODES: tuple[str, ...] = get_args(ReplayedCode)
EXPOSURE_CODES: tuple[str, ...] = get_args(ExposureCode)
VARIANCE_CODES: tuple[str, ...] = get_args(VarianceCode)
CREDIT_CODES: tuple[str, ...] = get_args(CreditCode)
LEAD_CODES: tuple[str, ...] = get_args(LeadCode)
ROUND_CODES: tuple[str, ...] = get_args(RoundCode)
ALL_CODES: tuple[str, ...] = get_args(AnyCode)
