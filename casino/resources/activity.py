"""The view of the activity feed, and reading on from a cursor."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from casino.audit.activity.events import ActivityEvent, EventType, as_event
from casino.audit.activity.gathering import catch_up
from casino.audit.models import Activity
from casino.resources.listing import FollowedPage, Limit, Paging, page
from casino.resources.registry import resource
from tables.actors import Actor
from tables.errors import Invalid
from tables.forms import Form
from tables.values.text import Name

# The cursor that an empty feed gives, so that a follower always has one to come back with.
BEFORE_THE_FIRST = str(UUID(int=0))
CATCH_UP_SECONDS = 0.5


@resource(Activity.objects.all())
def ACTIVITY(row: Activity, actor: Actor) -> ActivityEvent:
    return as_event(row)


class ActivityFilters(Form):
    limit: Limit = 100
    cursor: Annotated[Name | None, Meta(description="An answer's `cursor`, or any event's `id`.")] = None
    order: Literal["oldest", "newest"] = "oldest"
    type: Annotated[list[EventType], Meta(description="One or several, with commas or repeated.")] = []


def read_activity(actor: Actor, query: ActivityFilters) -> FollowedPage[Activity]:
    reached = _position_of(query.cursor)
    is_whole = catch_up(CATCH_UP_SECONDS)
    # Read first: what is added from here on lies beyond it, and so beyond the cursor that is given back.
    last = Activity.objects.order_by("position").last()
    events = ACTIVITY.visible(actor).filter(position__lte=last.position if last else 0)
    if query.type:
        events = events.filter(type__in=query.type)
    end = str(last.id) if last else BEFORE_THE_FIRST

    place = None if reached is None else str(reached)
    found = page(events, Paging(limit=query.limit, cursor=place, order=query.order), by="position")
    cut_at = str(found.things[-1].id) if found.more else None
    if query.order == "newest":
        return FollowedPage(found.things, {"cursor": cut_at} if cut_at else None, end)
    cursor = cut_at or end
    return FollowedPage(found.things, {"cursor": cursor} if cut_at or not is_whole else None, cursor)


def _position_of(cursor: str | None) -> int | None:
    if cursor is None:
        return None
    if cursor == BEFORE_THE_FIRST:
        return 0
    try:
        return Activity.objects.get(id=UUID(cursor)).position
    except (ValueError, Activity.DoesNotExist):
        raise Invalid(
            "The feed has no such event. If the house was restored from a backup, read again from the start.",
            pointer="/cursor",
        ) from None
