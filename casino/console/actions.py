"""A form that calls one service: shown, checked, done once, and answered with a message."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from casino.audit.refusals import keep_refusal
from casino.console.fields import ChipsWidget
from casino.resources import idempotency
from casino.staff.rights import Right
from casino.staff.sign_in import check_password
from tables.actors import Actor
from tables.errors import Refused, WrongState
from tables.forms import Form
from tables.values import codec
from tables.values.parsing import read_form

F = TypeVar("F", bound="ActionForm")
M = TypeVar("M", bound=Model)
S = TypeVar("S", bound=Form)


class ActionForm(forms.Form):
    """Its fields are named as those of the service's form, which does the checking."""

    template_name = "console/form.html"
    use_required_attribute = False
    # The fields to fold away under `rare_label`.
    rare: tuple[str, ...] = ("at", "reference")
    rare_label = "Entering this from paper"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["label_suffix"] = ""
        super().__init__(*args, **kwargs)

    def folded(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in self.rare]

    def unfolded(self) -> bool:
        return any(field.errors or (self.is_bound and field.data) for field in self.folded())

    def filled(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}

    def read(self, kind: type[S], **more: object) -> S:
        """The service's form, from the fields that it has and that were filled in."""
        given = self.filled()
        return read_form({name: given[name] for name in kind.__struct_fields__ if name in given} | more, kind)

    def show(self, refusal: Refused) -> None:
        """Put a refusal beside the field that it points at."""
        name = next((part for part in (refusal.pointer or "").split("/") if part in self.fields), None)
        self.add_error(name, refusal.detail)


class SignerForm(ActionForm):
    """For someone who signs on another person's tablet, with their own name and password."""

    signer = forms.CharField(
        label="Your name", widget=forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none"})
    )
    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "off"})
    )


def act(
    request: HttpRequest,
    actor: Actor,
    form_class: type[F],
    do: Callable[[F, Actor], M],
    *,
    title: str,
    submit: str,
    back: str,
    done: str | Callable[[M], str | HttpResponse],
    then: Callable[[M], str] | None = None,
    intro: str = "",
    initial: Mapping[str, object] | None = None,
    signer_needs: Right | None = None,
    template: str = "console/action.html",
    context: Mapping[str, object] | None = None,
    form_kwargs: Mapping[str, object] | None = None,
) -> HttpResponse:
    """Serve a form's page. `do` calls the service and gives what it made, which must have an API resource.

    `done` is the message shown on the next page, which is `then` or `back`; or the whole answer, where that
    holds a secret. With `signer_needs`, the form is a SignerForm and `do` acts as whoever signed it.
    """
    back = safe_address(request, request.GET.get("back")) or back
    posted = request.method == "POST"
    data = (request.POST, request.FILES) if posted else ()
    form = form_class(*data, initial=dict(initial or {}), **(form_kwargs or {}))
    for field in form.fields.values():
        if isinstance(field.widget, ChipsWidget):
            field.widget.denominations = vars(request)["house"].denominations
    if posted and form.is_valid() and (made := _perform(request, actor, form, do, signer_needs)):
        outcome = done if isinstance(done, str) else done(made)
        if isinstance(outcome, HttpResponse):
            return outcome
        messages.success(request, outcome)
        return redirect(then(made) if then else back)
    page = {"form": form, "title": title, "submit": submit, "intro": intro, "back": back, "once": new_token()}
    return render(request, template, {**page, **(context or {})}, status=422 if posted else 200)


def _perform(
    request: HttpRequest, actor: Actor, form: F, do: Callable[[F, Actor], M], signer_needs: Right | None
) -> M | None:
    typed = {name: request.POST.getlist(name) for name in sorted(request.POST) if name not in _UNKEPT}
    try:
        if signer_needs:
            credentials = form.cleaned_data["signer"], form.cleaned_data["password"]
            actor = check_password(
                *credentials, address=request.META.get("REMOTE_ADDR"), purpose="signature"
            ).as_actor()
            signer_needs.demand(actor)
        return once(request, actor, lambda: do(form, actor), codec.encode(typed))
    except Refused as refusal:
        form.show(refusal)
        path = request.resolver_match.kwargs if request.resolver_match else {}
        keep_refusal(refusal, by=actor, request=f"POST {request.path}", body=codec.encode(typed), path=path)
        return None


_UNKEPT = ("csrfmiddlewaretoken", "once", "password")


def once(request: HttpRequest, actor: Actor, work: Callable[[], M], asked: bytes) -> M:
    """Do the work once for the form's token, however often a double tap or a lost answer sends it."""
    if not (token := request.POST.get("once")):
        with transaction.atomic():
            return work()
    try:
        [made], _ = idempotency.once(token, actor, request.path.encode() + asked, lambda: [work()])
    except idempotency.KeyReused:
        raise WrongState(
            "key_reused",
            "This form was sent before with other entries. Check what is on record, then send it again.",
        ) from None
    return cast(M, made)


def new_token() -> str:
    return f"page-{secrets.token_urlsafe(12)}"


def safe_address(request: HttpRequest, address: str | None) -> str | None:
    """The address, if it leads to one of our own pages."""
    ours = address and address.startswith("/") and address.isprintable()
    return address if ours and url_has_allowed_host_and_scheme(address, {request.get_host()}) else None
