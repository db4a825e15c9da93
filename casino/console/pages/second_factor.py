"""A person's own second factor: setting it up, new recovery codes, and removing it.

These forms do not go through `act`, which would keep what was typed in the log of refusals.
"""

import time
from collections.abc import Callable

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.console.forms.base import ActionForm
from casino.console.forms.secret_fields import one_time_code_field, password_field
from casino.console.site.actions import account_of, next_token, once, safe_address, seed_of, was_sent_before
from casino.console.site.busy import refused_when_busy
from casino.console.site.routing import page
from casino.console.site.sessions import FACTOR_KEY
from casino.staff import codes
from casino.staff import second_factor as service
from casino.staff.models import Account
from casino.staff.rights import Right
from casino.staff.sign_in import check_code
from tables.actors import Actor
from tables.errors import Refused
from tables.journal.locked_house import locked_house

# A reload shows the same key for this long, so that one that was scanned stays good.
_OFFER_SECONDS = 15 * 60
_OFFERED_AT = "factor_offered_at"
# A QR code holds only so much, and an app shows less.
_LONGEST_LABEL = 40


class SetUpForm(ActionForm):
    password = password_field("Your password", "current-password")
    code = one_time_code_field("Code", "The six digits that the app shows now.", digits_only=True)


class ProofForm(ActionForm):
    password = password_field("Your password", "current-password")
    code = one_time_code_field("Code", "A new one from your app, or a recovery code.", digits_only=False)


@page("second-factor", Right.READ_SET_UP)
def second_factor(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {"title": "Second factor", "account": _own(actor), "required": _is_required(request, actor)}
    return render(request, "console/second_factor/own.html", context)


@page("second-factor/set-up", Right.READ_SET_UP, sets_up_factor=True)
def add_second_factor(request: HttpRequest, actor: Actor) -> HttpResponse:
    account, form = _own(actor), SetUpForm(request.POST if request.method == "POST" else None)
    key = account.factor_key if account.has_second_factor else _offered_key(request, account)

    def add() -> Account:
        return service.add(account, key, form.cleaned_data["code"], seed=seed_of(request))

    if added := _change(request, account, form, add):
        request.session.pop(_OFFERED_AT, None)
        return _recovery_codes_page(request, added, "Your second factor is on")
    if account.has_second_factor:
        return redirect(_onward(request))
    app = codes.app_with(account, key)
    # A colon parts the issuer from the name.
    issuer, name = (
        each.replace(":", " ")[:_LONGEST_LABEL] for each in (vars(request)["house"].name, account.name)
    )
    picture = segno.make_qr(app.provisioning_uri(name, issuer_name=issuer))
    return _form_page(
        request,
        form,
        "console/second_factor/set_up.html",
        title="Set up a second factor",
        account=account,
        picture=picture.svg_inline(light="#fff", omitsize=True, title="The key, as a QR code"),
        key=" ".join(app.secret[start : start + 4] for start in range(0, len(app.secret), 4)),
    )


@page("second-factor/recovery-codes", Right.READ_SET_UP)
def renew_recovery_codes(request: HttpRequest, actor: Actor) -> HttpResponse:
    account, form = _own(actor), ProofForm(request.POST if request.method == "POST" else None)
    if not account.has_second_factor:
        return redirect("second_factor")
    if renewed := _change(
        request, account, form, lambda: service.renew_recovery_codes(account, seed=seed_of(request))
    ):
        return _recovery_codes_page(request, renewed, "Your new recovery codes")
    intro = "Those that you have now stop working."
    return _form_page(request, form, title="New recovery codes", intro=intro, submit="Make new codes")


@page("second-factor/remove", Right.READ_SET_UP)
def remove_second_factor(request: HttpRequest, actor: Actor) -> HttpResponse:
    account, form = _own(actor), ProofForm(request.POST if request.method == "POST" else None)
    if not account.has_second_factor:
        return redirect("second_factor")
    if _change(request, account, form, lambda: service.remove(account)):
        messages.success(request, "Your second factor is removed. Delete its entry in your app.")
        return redirect("second_factor")
    intro = "Your app's codes and your recovery codes stop working."
    if _is_required(request, actor):
        intro += " Your role needs a second factor, so have the new phone ready: you set it up next."
    return _form_page(request, form, title="Remove your second factor", intro=intro, submit="Remove it")


def _own(actor: Actor) -> Account:
    return Account.objects.get(id=actor.id)


def _is_required(request: HttpRequest, actor: Actor) -> bool:
    return actor.role in vars(request)["house"].second_factor_roles


def _onward(request: HttpRequest) -> str:
    return safe_address(request, request.GET.get("next")) or reverse("second_factor")


def _offered_key(request: HttpRequest, account: Account) -> str:
    """The session holds it before the account does, so switching it on ends every session but this one."""
    at = request.session.get(_OFFERED_AT)
    if at is None or (request.method == "GET" and time.time() - at > _OFFER_SECONDS):
        request.session.update({FACTOR_KEY: codes.new_key(account), _OFFERED_AT: time.time()})
    return str(request.session[FACTOR_KEY])


def _change(
    request: HttpRequest, account: Account, form: ActionForm, work: Callable[[], Account]
) -> Account | None:
    """Check the password, and a `ProofForm`'s code, and do the work once. A refusal is put on the form."""
    if not form.is_valid():
        return None
    actor, typed = account.as_actor(), form.cleaned_data
    try:
        account_of(request, actor.name, typed["password"], purpose="second_factor_change")
        # Under one lock, so that a second tap finds the work done and not just its code used.
        with refused_when_busy(request), locked_house():
            try:
                if isinstance(form, ProofForm) and not was_sent_before(request, actor):
                    check_code(account, typed["code"], address=request.META.get("REMOTE_ADDR"))
                return once(request, actor, work, b"")
            except Refused as refusal:
                # Inside the transaction, which must commit for a wrong code to count.
                form.show(refusal)
    except Refused as refusal:
        form.show(refusal)
    return None


def _form_page(
    request: HttpRequest, form: ActionForm, template: str = "console/action.html", **context: object
) -> HttpResponse:
    context |= {"form": form, "once": next_token(request), "back": reverse("second_factor")}
    return render(request, template, context, status=422 if form.is_bound else 200)


def _recovery_codes_page(request: HttpRequest, account: Account, title: str) -> HttpResponse:
    """A form that is sent again shows those of its codes that still work."""
    made = codes.recovery_codes_from(seed_of(request))
    shown = [each for each in made if codes.recovery_digest(account, each) in account.recovery_digests]
    context = {"title": title, "account": account, "codes": shown, "onward": _onward(request)}
    return render(request, "console/second_factor/recovery_codes.html", context)
