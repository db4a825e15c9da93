"""The route of the activity feed."""

from casino.api.routing import route
from casino.audit.models import Activity
from casino.resources.activity import ActivityFilters, read_activity
from casino.resources.listing import FollowedPage
from casino.staff.rights import Right
from tables.actors import Actor


@route("GET", "/activity", Right.READ_ACTIVITY)
def follow_activity(actor: Actor, query: ActivityFilters) -> FollowedPage[Activity]:
    """Read what has happened in the house, oldest first.

    Follow `next` until it is null, and come back later with the last answer's `cursor`. No event is missed.
    """
    return read_activity(actor, query)
