"""The list of devices, with when each was last heard."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.console.site.routing import page
from casino.resources.draws import DEVICES
from casino.staff.rights import Right
from tables.actors import Actor

A_PAGE = 100


@page("devices", Right.READ_DEVICES)
def devices(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = Paginator(DEVICES.visible(actor).order_by("name"), A_PAGE).get_page(request.GET.get("page"))
    rows = [DEVICES.present(each, actor) for each in found]
    return render(request, "console/devices.html", {"title": "Devices", "page": found, "rows": rows})
