"""Serving a form that calls one service: it is shown, checked, done once, and answered with a message."""

import secrets
from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme

from casino import lock_waits
from casino.audit.refusals import keep_refusal
from casino.console.forms.base import ActionForm
from casino.console.forms.fields import ChipsWidget
from casino.console.forms.questions import Unanswered
from casino.console.forms.warned import Warned, with_warnings
from casino.console.site.busy import refused_when_busy, was_busy
from casino.resources import idempotency
from casino.staff.models import Account
from casino.staff.rights import Right
from casino.staff.sign_in import check_password
from tables.actors import Actor
from tables.errors import Refused, WrongState
from tables.models import Exchange
from tables.values import codec

F = TypeVar("F", bound="ActionForm")
M = TypeVar("M", bound=Model)


def act(
    request: HttpRequest,
    actor: Actor,
    form_class: type[F],
    do: Callable[[F, Actor], M],
    *,
    title: str,
    submit: str,
    back: str,
    done: str | Callable[[M], str | Message | HttpResponse],
    then: Callable[[M], str] | None = None,
    intro: str = "",
    initial: Mapping[str, object] | None = None,
    signer_needs: Right | None = None,
    template: str = "console/action.html",
    context: Mapping[str, object] | None = None,
    form_kwargs: Mapping[str, object] | None = None,
    warned: Exchange | None = None,
) -> HttpResponse:
    """Serve a form's page. `do` calls the service and gives what it made, which must have an API resource.

    `done` is the message shown on the next page, which is `then` or `back`; or the whole answer, where that
    holds a secret. With `signer_needs`, the form is a SignerForm and `do` acts as whoever signed it.
    `do` may first ask whether the person is sure, with `form.confirm`. If it enters an exchange, `warned` is what
    is known of that beforehand, as `Warned` describes.
    """
    back = safe_address(request, request.GET.get("back")) or back
    posted = request.method == "POST"
    data = (request.POST, request.FILES) if posted else ()
    form = form_class(*data, initial=dict(initial or {}), **(form_kwargs or {}))
    for field in form.fields.values():
        if isinstance(field.widget, ChipsWidget):
            field.widget.denominations = vars(request)["house"].denominations
    warner = Warned(form, warned) if warned else None
    if warner and posted and "X-Preview" in request.headers:
        return render(request, "console/paperwork/preview.html", {"preview": warner.preview()})

    def work(form: F, by: Actor) -> M:
        made = do(form, by)
        if warner and isinstance(made, Exchange):
            warner.check(made)
        return made

    if posted and form.is_valid() and (result := _perform(request, actor, form, work, signer_needs)):
        made, is_repeat = result
        outcome = done if isinstance(done, str) else done(made)
        if isinstance(outcome, HttpResponse):
            return outcome
        if warner and isinstance(made, Exchange) and isinstance(outcome, str):
            outcome = with_warnings(outcome, made)
        message = outcome if isinstance(outcome, Message) else Message(messages.SUCCESS, outcome)
        _announce(request, message, is_repeat=is_repeat)
        return redirect(then(made) if then else back)
    page = {
        "form": form,
        "title": title,
        "submit": submit,
        "intro": intro,
        "back": back,
        "once": next_token(request),
        "preview": warner and warner.preview(),
    }
    return render(request, template, {**page, **(context or {})}, status=422 if posted else 200)


def _perform(
    request: HttpRequest, actor: Actor, form: F, do: Callable[[F, Actor], M], signer_needs: Right | None
) -> tuple[M, bool] | None:
    typed = form.entries()
    try:
        if signer_needs:
            actor = account_of(
                request, form.cleaned_data["signer"], form.cleaned_data["password"], purpose="signature"
            ).as_actor()
            signer_needs.demand(actor)
        return _once(request, actor, lambda: do(form, actor), codec.encode(typed))
    except Unanswered:
        return None
    except Refused as refusal:
        form.show(refusal)
        path = request.resolver_match.kwargs if request.resolver_match else {}
        keep_refusal(refusal, by=actor, request=f"POST {request.path}", body=codec.encode(typed), path=path)
        return None


def _announce(request: HttpRequest, message: Message, *, is_repeat: bool) -> None:
    text = message.message
    if is_repeat:
        # The first answer's message still waits if that answer was never followed. Reading the messages clears them.
        for waiting in list(messages.get_messages(request)):
            if not waiting.message.startswith(message.message):
                messages.add_message(request, waiting.level, waiting.message)
        text += " The form was sent again, and is recorded once."
    messages.add_message(request, message.level, text)


def account_of(request: HttpRequest, name: str, password: str, *, purpose: str) -> Account:
    """Check a password. That is one attempt in the log, however often the request is run."""
    address = request.META.get("REMOTE_ADDR")
    return lock_waits.remembered(
        request, "account", lambda: check_password(name, password, address=address, purpose=purpose)
    )


def once(request: HttpRequest, actor: Actor, work: Callable[[], M], asked: bytes) -> M:
    """Do the work once for the form's token, however often a double tap or a lost answer sends it."""
    return _once(request, actor, work, asked)[0]


def _once(request: HttpRequest, actor: Actor, work: Callable[[], M], asked: bytes) -> tuple[M, bool]:
    """With whether an earlier request did it."""
    try:
        with refused_when_busy(request):
            [made], is_repeat = idempotency.once(
                _token_of(request), actor, request.path.encode() + asked, lambda: [work()]
            )
    except idempotency.KeyReused:
        raise WrongState(
            "key_reused",
            "This form was sent before with other entries. Check what is on record, then send it again.",
        ) from None
    return cast(M, made), is_repeat


def was_sent_before(request: HttpRequest, actor: Actor) -> bool:
    """Whether `once` would find the form's token used, and so do no work."""
    return bool(idempotency.used([_token_of(request)], actor))


def _token_of(request: HttpRequest) -> str:
    return request.POST.get("once") or lock_waits.remembered(request, "token", new_token)


def seed_of(request: HttpRequest) -> bytes:
    """What to make a form's secret from, so that a repeat can show it again though only its hash is stored.

    It takes the CSRF secret, which the browser alone keeps, and only until the next sign-in.
    """
    return sign_in_seed(request, _token_of(request), request.path)


def sign_in_seed(request: HttpRequest, *purpose: str) -> bytes:
    """The same for each request of this browser, until the next sign-in."""
    csrf.get_token(request)  # It makes the secret if the browser has none.
    parts = [request.META["CSRF_COOKIE"], *purpose]
    return salted_hmac("pitbook.form_secret", codec.encode(parts), algorithm="sha256").digest()


def next_token(request: HttpRequest) -> str:
    """For the form in this request's answer. After a wait it is the same: a twin may hold the lock, and yet commit."""
    return (was_busy(request) and request.POST.get("once")) or new_token()


def new_token() -> str:
    return f"page-{secrets.token_urlsafe(12)}"


def safe_address(request: HttpRequest, address: str | None) -> str | None:
    """The address, if it leads to one of our own pages."""
    ours = address and address.startswith("/") and address.isprintable()
    return address if ours and url_has_allowed_host_and_scheme(address, {request.get_host()}) else None
