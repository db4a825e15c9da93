"""The base forms for paperwork, which may be entered late or need a reason."""

from typing import Any

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import MomentField, ReasonField, code_field


class PaperForm(ActionForm):
    """Anything on the floor may be entered afterwards. `late` unfolds the fields for that."""

    at = MomentField(
        label="When it happened", required=False, help_text="Leave it empty if it is happening now."
    )
    reference = code_field("Number on the paper", required=False)

    def __init__(self, *args: Any, late: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.late = late

    def unfolded(self) -> bool:
        return self.late or super().unfolded()


class ReasonForm(ActionForm):
    reason = ReasonField(label="What was wrong")
