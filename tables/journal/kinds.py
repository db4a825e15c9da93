"""Every kind of journal record, and the type of its payload. No Django."""

from enum import StrEnum
from typing import assert_never

from tables.journal.payloads import (
    exchanges,
    house,
    limits,
    markers,
    patrons,
    play,
    rating_slips,
    rundowns,
    shifts,
    slips,
    webhooks,
)


class RecordKind(StrEnum):
    ROUND = "round"
    SHOE_OPENED = "shoe_opened"
    SHOE_CLOSED = "shoe_closed"
    BURN = "burn"
    DRAW = "draw"
    REFUSAL_TOLD = "refusal_told"

    SHIFT_OPENED = "shift_opened"
    SHIFT_CLOSED = "shift_closed"
    DEALER_CHANGED = "dealer_changed"
    COUNTERSIGNED = "countersigned"
    COUNT = "count"
    COVERAGE_CHANGED = "coverage_changed"
    OPENER_CORRECTED = "opener_corrected"
    CLOSER_CORRECTED = "closer_corrected"
    COUNT_REVERSED = "count_reversed"
    OPENER_REBOOKED = "opener_rebooked"
    VARIANCES = "variances"
    UNRECORDED_PLAY = "unrecorded_play"
    FINDING_RESOLVED = "finding_resolved"
    SELF_REVIEW = "self_review"
    SHIFT_SIGNED_OFF = "shift_signed_off"
    DAY_SIGNED_OFF = "day_signed_off"

    SLIP_REQUESTED = "slip_requested"
    SLIP_SIGNED = "slip_signed"
    SLIP_VOID_ASKED = "slip_void_asked"
    SLIP_VOID_WITHDRAWN = "slip_void_withdrawn"
    SLIP_VOIDED = "slip_voided"

    BUY_IN = "buy_in"
    REPAYMENT = "repayment"
    MARKER_TO_CAGE = "marker_to_cage"
    MAKE_GOOD = "make_good"
    PURCHASE = "purchase"
    REDEMPTION = "redemption"
    ISSUE = "issue"
    WITHDRAWAL = "withdrawal"
    EXCHANGE_CORRECTED = "exchange_corrected"
    BUY_IN_REVERSED = "buy_in_reversed"
    REPAYMENT_REVERSED = "repayment_reversed"
    MAKE_GOOD_REVERSED = "make_good_reversed"
    PURCHASE_REVERSED = "purchase_reversed"
    REDEMPTION_REVERSED = "redemption_reversed"
    ISSUE_REVERSED = "issue_reversed"
    WITHDRAWAL_REVERSED = "withdrawal_reversed"

    PATRON_ADDED = "patron_added"
    PATRON_CHANGED = "patron_changed"
    PATRON_MERGED = "patron_merged"
    PATRON_ERASED = "patron_erased"
    CREDIT_LIMIT_SET = "credit_limit_set"

    MARKER_SIGNED = "marker_signed"
    MARKER_SIGNATURE_WITHDRAWN = "marker_signature_withdrawn"
    MARKER_WRITTEN_OFF = "marker_written_off"
    MARKER_WRITE_OFF_REVERSED = "marker_write_off_reversed"

    RATING_OPENED = "rating_opened"
    RATING_BET_CHANGED = "rating_bet_changed"
    RATING_PAUSED = "rating_paused"
    RATING_RESUMED = "rating_resumed"
    RATING_CLOSED = "rating_closed"
    RATING_VOIDED = "rating_voided"

    RUNDOWN = "rundown"
    RUNDOWN_VOIDED = "rundown_voided"

    MINIMUMS_KEPT = "minimums_kept"
    STANDING_BETS_SET = "standing_bets_set"

    SETTINGS = "settings"
    RULESET = "ruleset"
    TABLE_ADDED = "table_added"
    TABLE_CHANGED = "table_changed"
    ACCOUNT_ADDED = "account_added"
    ACCOUNT_CHANGED = "account_changed"
    PASSWORD_RESET = "password_reset"
    PASSWORD_CHANGED = "password_changed"
    SECOND_FACTOR_ADDED = "second_factor_added"
    SECOND_FACTOR_REMOVED = "second_factor_removed"
    SECOND_FACTOR_RESET = "second_factor_reset"
    RECOVERY_CODES_RENEWED = "recovery_codes_renewed"
    KEY_ISSUED = "key_issued"
    KEY_REVOKED = "key_revoked"
    LEAD = "lead"
    DISCREPANCIES = "discrepancies"
    SIGNING_KEY_CHANGED = "signing_key_changed"
    JOURNAL_BROKEN = "journal_broken"
    JOURNAL_RESTORED = "journal_restored"

    WEBHOOK_ADDED = "webhook_added"
    WEBHOOK_CHANGED = "webhook_changed"
    WEBHOOK_SECRET_CHANGED = "webhook_secret_changed"


Payload = (
    play.RoundData
    | play.ShoeOpened
    | play.ShoeClosed
    | play.CardsBurned
    | play.CardDrawn
    | play.RefusalTold
    | shifts.ShiftOpened
    | shifts.ShiftClosed
    | shifts.DealerChanged
    | shifts.Countersigned
    | shifts.BoxCounted
    | shifts.CoverageChanged
    | shifts.OpenerCorrected
    | shifts.CloserCorrected
    | shifts.CountReversed
    | shifts.OpenerRebooked
    | shifts.VariancesChanged
    | shifts.UnrecordedPlay
    | shifts.FindingResolved
    | shifts.SelfReviewed
    | shifts.ShiftSignedOff
    | shifts.DaySignedOff
    | slips.SlipRequested
    | slips.SlipSigned
    | slips.SlipVoidAsked
    | slips.SlipVoidWithdrawn
    | slips.SlipVoided
    | exchanges.BoughtIn
    | exchanges.MarkerRepaid
    | exchanges.MarkerToCage
    | exchanges.MadeGood
    | exchanges.ChipsSold
    | exchanges.ChipsRedeemed
    | exchanges.ChipsIssued
    | exchanges.ChipsWithdrawn
    | exchanges.ExchangeCorrected
    | exchanges.BuyInReversed
    | exchanges.RepaymentReversed
    | exchanges.MakeGoodReversed
    | exchanges.PurchaseReversed
    | exchanges.RedemptionReversed
    | exchanges.IssueReversed
    | exchanges.WithdrawalReversed
    | patrons.PatronAdded
    | patrons.PatronChanged
    | patrons.PatronMerged
    | patrons.PatronErased
    | patrons.CreditLimitSet
    | markers.MarkerSigned
    | markers.MarkerSignatureWithdrawn
    | markers.MarkerWrittenOff
    | markers.MarkerWriteOffReversed
    | rating_slips.RatingOpened
    | rating_slips.RatingBetChanged
    | rating_slips.RatingPaused
    | rating_slips.RatingResumed
    | rating_slips.RatingClosed
    | rating_slips.RatingVoided
    | rundowns.RundownTaken
    | rundowns.RundownVoided
    | limits.MinimumsKept
    | play.StandingBetsSet
    | house.SettingsChanged
    | house.RuleSetPublished
    | house.TableAdded
    | house.TableChanged
    | house.AccountAdded
    | house.AccountChanged
    | house.PasswordReset
    | house.PasswordChanged
    | house.SecondFactorAdded
    | house.SecondFactorRemoved
    | house.SecondFactorReset
    | house.RecoveryCodesRenewed
    | house.KeyIssued
    | house.KeyRevoked
    | house.LeadRaised
    | house.DiscrepanciesFound
    | house.SigningKeyChanged
    | house.JournalBroken
    | house.JournalRestored
    | webhooks.WebhookAdded
    | webhooks.WebhookChanged
    | webhooks.WebhookSecretChanged
)


def payload_type(kind: RecordKind) -> type[Payload]:
    match kind:
        case RecordKind.ROUND:
            return play.RoundData
        case RecordKind.SHOE_OPENED:
            return play.ShoeOpened
        case RecordKind.SHOE_CLOSED:
            return play.ShoeClosed
        case RecordKind.BURN:
            return play.CardsBurned
        case RecordKind.DRAW:
            return play.CardDrawn
        case RecordKind.REFUSAL_TOLD:
            return play.RefusalTold
        case RecordKind.SHIFT_OPENED:
            return shifts.ShiftOpened
        case RecordKind.SHIFT_CLOSED:
            return shifts.ShiftClosed
        case RecordKind.DEALER_CHANGED:
            return shifts.DealerChanged
        case RecordKind.COUNTERSIGNED:
            return shifts.Countersigned
        case RecordKind.COUNT:
            return shifts.BoxCounted
        case RecordKind.COVERAGE_CHANGED:
            return shifts.CoverageChanged
        case RecordKind.OPENER_CORRECTED:
            return shifts.OpenerCorrected
        case RecordKind.CLOSER_CORRECTED:
            return shifts.CloserCorrected
        case RecordKind.COUNT_REVERSED:
            return shifts.CountReversed
        case RecordKind.OPENER_REBOOKED:
            return shifts.OpenerRebooked
        case RecordKind.VARIANCES:
            return shifts.VariancesChanged
        case RecordKind.UNRECORDED_PLAY:
            return shifts.UnrecordedPlay
        case RecordKind.FINDING_RESOLVED:
            return shifts.FindingResolved
        case RecordKind.SELF_REVIEW:
            return shifts.SelfReviewed
        case RecordKind.SHIFT_SIGNED_OFF:
            return shifts.ShiftSignedOff
        case RecordKind.DAY_SIGNED_OFF:
            return shifts.DaySignedOff
        case RecordKind.SLIP_REQUESTED:
            return slips.SlipRequested
        case RecordKind.SLIP_SIGNED:
            return slips.SlipSigned
        case RecordKind.SLIP_VOID_ASKED:
            return slips.SlipVoidAsked
        case RecordKind.SLIP_VOID_WITHDRAWN:
            return slips.SlipVoidWithdrawn
        case RecordKind.SLIP_VOIDED:
            return slips.SlipVoided
        case RecordKind.BUY_IN:
            return exchanges.BoughtIn
        case RecordKind.REPAYMENT:
            return exchanges.MarkerRepaid
        case RecordKind.MARKER_TO_CAGE:
            return exchanges.MarkerToCage
        case RecordKind.MAKE_GOOD:
            return exchanges.MadeGood
        case RecordKind.PURCHASE:
            return exchanges.ChipsSold
        case RecordKind.REDEMPTION:
            return exchanges.ChipsRedeemed
        case RecordKind.ISSUE:
            return exchanges.ChipsIssued
        case RecordKind.WITHDRAWAL:
            return exchanges.ChipsWithdrawn
        case RecordKind.EXCHANGE_CORRECTED:
            return exchanges.ExchangeCorrected
        case RecordKind.BUY_IN_REVERSED:
            return exchanges.BuyInReversed
        case RecordKind.REPAYMENT_REVERSED:
            return exchanges.RepaymentReversed
        case RecordKind.MAKE_GOOD_REVERSED:
            return exchanges.MakeGoodReversed
        case RecordKind.PURCHASE_REVERSED:
            return exchanges.PurchaseReversed
        case RecordKind.REDEMPTION_REVERSED:
            return exchanges.RedemptionReversed
        case RecordKind.ISSUE_REVERSED:
            return exchanges.IssueReversed
        case RecordKind.WITHDRAWAL_REVERSED:
            return exchanges.WithdrawalReversed
        case RecordKind.PATRON_ADDED:
            return patrons.PatronAdded
        case RecordKind.PATRON_CHANGED:
            return patrons.PatronChanged
        case RecordKind.PATRON_MERGED:
            return patrons.PatronMerged
        case RecordKind.PATRON_ERASED:
            return patrons.PatronErased
        case RecordKind.CREDIT_LIMIT_SET:
            return patrons.CreditLimitSet
        case RecordKind.MARKER_SIGNED:
            return markers.MarkerSigned
        case RecordKind.MARKER_SIGNATURE_WITHDRAWN:
            return markers.MarkerSignatureWithdrawn
        case RecordKind.MARKER_WRITTEN_OFF:
            return markers.MarkerWrittenOff
        case RecordKind.MARKER_WRITE_OFF_REVERSED:
            return markers.MarkerWriteOffReversed
        case RecordKind.RATING_OPENED:
            return rating_slips.RatingOpened
        case RecordKind.RATING_BET_CHANGED:
            return rating_slips.RatingBetChanged
        case RecordKind.RATING_PAUSED:
            return rating_slips.RatingPaused
        case RecordKind.RATING_RESUMED:
            return rating_slips.RatingResumed
        case RecordKind.RATING_CLOSED:
            return rating_slips.RatingClosed
        case RecordKind.RATING_VOIDED:
            return rating_slips.RatingVoided
        case RecordKind.RUNDOWN:
            return rundowns.RundownTaken
        case RecordKind.RUNDOWN_VOIDED:
            return rundowns.RundownVoided
        case RecordKind.MINIMUMS_KEPT:
            return limits.MinimumsKept
        case RecordKind.STANDING_BETS_SET:
            return play.StandingBetsSet
        case RecordKind.SETTINGS:
            return house.SettingsChanged
        case RecordKind.RULESET:
            return house.RuleSetPublished
        case RecordKind.TABLE_ADDED:
            return house.TableAdded
        case RecordKind.TABLE_CHANGED:
            return house.TableChanged
        case RecordKind.ACCOUNT_ADDED:
            return house.AccountAdded
        case RecordKind.ACCOUNT_CHANGED:
            return house.AccountChanged
        case RecordKind.PASSWORD_RESET:
            return house.PasswordReset
        case RecordKind.PASSWORD_CHANGED:
            return house.PasswordChanged
        case RecordKind.SECOND_FACTOR_ADDED:
            return house.SecondFactorAdded
        case RecordKind.SECOND_FACTOR_REMOVED:
            return house.SecondFactorRemoved
        case RecordKind.SECOND_FACTOR_RESET:
            return house.SecondFactorReset
        case RecordKind.RECOVERY_CODES_RENEWED:
            return house.RecoveryCodesRenewed
        case RecordKind.KEY_ISSUED:
            return house.KeyIssued
        case RecordKind.KEY_REVOKED:
            return house.KeyRevoked
        case RecordKind.LEAD:
            return house.LeadRaised
        case RecordKind.DISCREPANCIES:
            return house.DiscrepanciesFound
        case RecordKind.SIGNING_KEY_CHANGED:
            return house.SigningKeyChanged
        case RecordKind.JOURNAL_BROKEN:
            return house.JournalBroken
        case RecordKind.JOURNAL_RESTORED:
            return house.JournalRestored
        case RecordKind.WEBHOOK_ADDED:
            return webhooks.WebhookAdded
        case RecordKind.WEBHOOK_CHANGED:
            return webhooks.WebhookChanged
        case RecordKind.WEBHOOK_SECRET_CHANGED:
            return webhooks.WebhookSecretChanged
        case _:
            assert_never(kind)


_KINDS = {payload_type(kind): kind for kind in RecordKind}


def kind_of(payload: Payload) -> RecordKind:
    return _KINDS[type(payload)]


def kinds_under(base: type) -> list[RecordKind]:
    """The kinds whose payloads derive from this one."""
    return [kind for payload, kind in _KINDS.items() if issubclass(payload, base)]
