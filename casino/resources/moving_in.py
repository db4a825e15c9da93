"""The view of an import of tables, staff or patrons, and the template for each."""

from datetime import datetime
from io import BytesIO
from typing import Annotated, Literal
from uuid import UUID

from django.http import FileResponse
from msgspec import Meta, Raw, Struct, field

from casino.audit.models import MoveIn
from casino.audit.sheets.exporting import SheetFormat
from casino.moving_in.intake import FirstPassword, Intake, MoveInResult
from casino.resources.registry import copied, resource
from casino.resources.sheets import sheet_download
from tables.actors import Actor
from tables.forms import Form
from tables.sheets.saving import save_csv, save_xlsx


class MoveInView(Struct):
    """An import of tables, staff or patrons. A dry run is not stored, and has no `id`."""

    id: UUID | None
    kind: Literal["tables", "staff", "patrons"]
    dry_run: bool
    at: datetime
    by: str
    result: MoveInResult
    passwords: Annotated[
        list[FirstPassword], Meta(description="Of staff. A repeat has those that are still unused.")
    ]


@resource(MoveIn.objects.all())
def MOVES_IN(row: MoveIn, actor: Actor) -> MoveInView:
    id_ = None if row.is_dry_run else row.id
    return copied(row, MoveInView, id=id_, dry_run=row.is_dry_run, result=Raw(row.result))


class TemplateOptions(Form):
    kind: SheetFormat = field(default="csv", name="as")


def template_of(kind: type[Intake], options: TemplateOptions) -> FileResponse:
    """An import's empty sheet. It has only the header, so that no example is imported by mistake."""
    file, things = BytesIO(), kind.LIST.things
    if options.kind == "csv":
        save_csv(file, [kind.TEMPLATE])
    else:
        save_xlsx(file, kind.TEMPLATE, [], title=things.capitalize(), as_text=True)
    return sheet_download(file, things, options.kind)
