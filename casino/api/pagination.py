"""Answering one page of a list, with the address of the next."""

from typing import Any

from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response

from casino.resources.listing import FollowedPage, Page


class CursorPagination(BasePagination):
    """A route cuts its own `Page`, as the console's lists do, since only it knows the order of its rows."""

    next: str | None = None
    cursor: str | None = None

    def paginate_queryset(self, queryset: Page[Any], request: Request, view: Any = None) -> list[Any]:  # type: ignore[override]
        if queryset.more:
            query = request.query_params.copy()
            for name, value in queryset.more.items():
                query[name] = str(value)
            self.next = request.build_absolute_uri(f"{request.path}?{query.urlencode()}")
        if isinstance(queryset, FollowedPage):
            self.cursor = queryset.cursor
        return queryset.things

    def get_paginated_response(self, data: Any) -> Response:
        return Response(
            {"results": data, "next": self.next} | ({"cursor": self.cursor} if self.cursor else {})
        )
