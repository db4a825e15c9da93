"""Webhooks and their deliveries. A secret is shown on the answer itself, and on no later page."""

from datetime import timedelta
from uuid import UUID

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from casino.audit.activity.events import EventType
from casino.audit.models import Delivery, Webhook
from casino.audit.webhooks import deliveries, registering
from casino.audit.webhooks.messages import event_in
from casino.console.forms.base import ActionForm, FilterForm
from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import any_of, code_field
from casino.console.site.actions import act, seed_of
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.listing import Paging
from casino.resources.webhooks import DELIVERIES, WEBHOOKS, DeliveryFilters
from casino.staff.rights import Right
from tables.actors import Actor
from tables.journal.locked_house import locked_house

EVENTS = {
    EventType.ROUND_CLOSED: "a round is settled or voided",
    EventType.FINDING_RAISED: "a finding is raised",
    EventType.SHIFT_OPENED: "a shift is opened at a table",
    EventType.SHIFT_CLOSED: "a shift is closed at a table",
    EventType.SHIFT_COUNTED: "a drop box is counted",
    EventType.SLIP_REQUESTED: "a fill or credit is asked for",
    EventType.SLIP_POSTED: "a fill or credit has its last signature",
    EventType.CASH_WARNING: "a player's cash reaches the log or the limit",
    EventType.RATING_CLOSED: "a rating slip is closed",
    EventType.DAY_SIGNED_OFF: "a gaming day is signed off",
    EventType.REPORT_DONE: "a report is ready",
}
_USUAL_WAIT = timedelta(seconds=10)


class WebhookForm(ChangeForm):
    url = code_field(
        "Address",
        help_text="Where to post them, such as http://10.0.0.5:8080/pitbook. Auditors can read it.",
    )
    events = forms.MultipleChoiceField(
        label="Events",
        choices=[(each.value, f"{each}: {EVENTS[each]}") for each in EventType],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one kind of event."},
    )


class DeliverySearch(FilterForm):
    status = any_of("Status", {"pending": "Waiting", "delivered": "Delivered", "failed": "Given up"})


def _page_of(webhook: Webhook) -> str:
    return reverse("webhook", args=[webhook.id])


def _as_typed(webhook: Webhook) -> dict[str, object]:
    return {"url": webhook.url, "events": webhook.events}


def _troubles(webhook: Webhook) -> dict[str, object]:
    since = webhook.behind_since
    behind = {"behind_since": since if since and timezone.now() - since > _USUAL_WAIT else None}
    return behind | webhook.deliveries.undelivered().aggregate(
        retrying=Count("id", filter=Q(status=Delivery.Status.PENDING, failures__gt=0)),
        given_up=Count("id", filter=Q(status=Delivery.Status.FAILED)),
    )


def _secret_page(request: HttpRequest, webhook: Webhook) -> HttpResponse:
    """There is no secret for a form that is sent again after another sign-in, or after the secret was replaced."""
    secret = registering.secret_from(seed_of(request))
    context = {"webhook": webhook, "secret": secret if secret == webhook.secret else None}
    return render(request, "console/webhooks/secret.html", context | {"title": "The webhook's secret"})


@page("webhooks", Right.READ_STAFF)
def webhooks(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(request, FilterForm(request.GET), Paging, lambda query: WEBHOOKS.visible(actor))
    found["rows"] = [(row, _troubles(row)) for row in found["rows"]]
    return render(request, "console/webhooks/list.html", found | {"title": "Webhooks"})


@page("webhooks/new", Right.SET_UP)
def add_webhook(request: HttpRequest, actor: Actor) -> HttpResponse:
    return act(
        request,
        actor,
        WebhookForm,
        lambda form, by: registering.add_webhook(
            form.read(registering.NewWebhook), by=by, seed=seed_of(request)
        ),
        title="Add a webhook",
        intro="Another system is told of these events from now on. Auditors see that it was added, and by whom.",
        submit="Add webhook",
        back=reverse("webhooks"),
        done=lambda made: _secret_page(request, made),
    )


@page("webhooks/<id:id>", Right.READ_STAFF)
def webhook(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    webhook = WEBHOOKS.get(actor, id=id)
    found = listed(
        request,
        DeliverySearch(request.GET),
        DeliveryFilters,
        lambda query: DELIVERIES.matching(actor, query).filter(webhook=webhook),
    )
    found["rows"] = [(row, event_in(row)) for row in found["rows"]]
    context = {
        "title": "Webhook",
        "webhook": webhook,
        "troubles": _troubles(webhook),
    }
    return render(request, "console/webhooks/one.html", found | context)


@page("webhooks/<id:id>/change", Right.SET_UP)
def change_webhook(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    def save(form: WebhookForm, by: Actor) -> Webhook:
        with locked_house():
            form.keep_up(_as_typed(current := WEBHOOKS.get(actor, id=id)))
            return registering.change_webhook(current, form.read(registering.WebhookChange), by=by)

    webhook = WEBHOOKS.get(actor, id=id)
    return act(
        request,
        actor,
        WebhookForm,
        save,
        title="Change a webhook",
        intro="What still waits goes to the new address, with the same secret.",
        submit="Save changes",
        initial=_as_typed(webhook),
        form_kwargs={"on_record": _as_typed(webhook)},
        back=_page_of(webhook),
        done="The webhook is saved.",
    )


def _switch(request: HttpRequest, actor: Actor, id: UUID, *, active: bool, intro: str) -> HttpResponse:
    webhook, way = WEBHOOKS.get(actor, id=id), "on" if active else "off"
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: registering.change_webhook(webhook, registering.WebhookChange(active=active), by=by),
        title=f"Switch {way} a webhook",
        intro=f"{webhook.url} {intro}",
        submit=f"Switch {way}",
        back=_page_of(webhook),
        done=f"The webhook is switched {way}.",
    )


@page("webhooks/<id:id>/off", Right.SET_UP)
def switch_webhook_off(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return _switch(
        request, actor, id, active=False, intro="is sent nothing more until it is switched on again."
    )


@page("webhooks/<id:id>/on", Right.SET_UP)
def switch_webhook_on(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return _switch(request, actor, id, active=True, intro="is then sent all that happened while it was off.")


@page("webhooks/<id:id>/secret", Right.SET_UP)
def renew_webhook_secret(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    webhook = WEBHOOKS.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: registering.renew_secret(webhook, by=by, seed=seed_of(request)),
        title="New secret for a webhook",
        intro=f"{webhook.url} will refuse what is sent until it has the new one. What it refuses is tried again.",
        submit="Make a new secret",
        back=_page_of(webhook),
        done=lambda renewed: _secret_page(request, renewed),
    )


@page("webhooks/<id:id>/test", Right.SET_UP)
def test_webhook(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    webhook = WEBHOOKS.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: deliveries.send_test(webhook),
        title="Send a test",
        intro=f"{webhook.url} is sent a signed event of the type webhook.test.",
        submit="Send a test",
        back=_page_of(webhook),
        done="A test is on its way.",
    )


@page("webhooks/<id:id>/resend", Right.SET_UP)
def resend_undelivered(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    webhook = WEBHOOKS.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: deliveries.send_undelivered_again(webhook),
        title="Send all that failed again",
        intro=f"{webhook.url} is sent now all that was given up, or waits to be tried again.",
        submit="Send them again",
        back=_page_of(webhook),
        done="They are on their way again.",
    )


@page("webhooks/deliveries/<id:id>/resend", Right.SET_UP)
def resend_delivery(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    delivery = DELIVERIES.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: deliveries.send_again(delivery),
        title="Send an event again",
        intro=f"{delivery.webhook.url} is sent this {event_in(delivery).type} again, and can tell that it is the same.",
        submit="Send again",
        back=_page_of(delivery.webhook),
        done="It is on its way again.",
    )
