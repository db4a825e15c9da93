"""The second step of signing in. Between the password and the code, the session belongs to nobody."""

import time

from django.contrib import auth, messages
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_protect

from casino.console.forms.base import ActionForm
from casino.console.forms.secret_fields import one_time_code_field
from casino.console.site.actions import safe_address
from casino.console.site.routing import leading_on
from casino.console.site.sessions import FACTOR_KEY
from casino.staff.codes import is_recovery_code
from casino.staff.models import Account
from casino.staff.sign_in import check_code
from tables.errors import Refused

MINUTES_FOR_THE_CODE = 5
_AWAITED = "code_awaited"


class CodeForm(ActionForm):
    code = one_time_code_field("Code", "The six digits that your app shows now.", digits_only=True)


class RecoveryCodeForm(ActionForm):
    code = one_time_code_field("Recovery code", "Each works once.", digits_only=False)


def ask_for_code(request: HttpRequest, account: Account, onward: str | None) -> HttpResponse:
    """Call it once the password is accepted. It ends the browser's session, and begins one under a new id."""
    auth.logout(request)
    request.session[_AWAITED] = {
        "account": account.id,
        "auth_hash": account.get_session_auth_hash(),
        "until": time.time() + MINUTES_FOR_THE_CODE * 60,
    }
    return redirect(leading_on("sign_in_code", onward))


@transaction.atomic
def sign_in_code(request: HttpRequest) -> HttpResponse:
    """The code is used up and the session stored in one transaction, so the request is safe to run again."""
    # Before the session is read: the second of two taps waits here, and then finds that the first has signed in.
    Session.objects.select_for_update().filter(pk=request.session.session_key).first()
    onward = safe_address(request, request.GET.get("next"))
    if request.user.is_authenticated:
        return redirect(onward or "home")
    if account := _awaited(request):
        return _take_code(request, account, onward)
    messages.info(request, "That sign-in has ended. Type your name and password again.")
    return redirect(leading_on("sign_in", onward))


def _awaited(request: HttpRequest) -> Account | None:
    awaited = request.session.get(_AWAITED)
    if not awaited or awaited["until"] < time.time():
        return None
    account = Account.objects.filter(id=awaited["account"], is_active=True, has_second_factor=True).first()
    return account if account and account.get_session_auth_hash() == awaited["auth_hash"] else None


@csrf_protect
def _take_code(request: HttpRequest, account: Account, onward: str | None) -> HttpResponse:
    recovering = "recovery" in request.GET
    form = (RecoveryCodeForm if recovering else CodeForm)(request.POST if request.method == "POST" else None)
    if form.is_valid():
        typed = form.cleaned_data["code"]
        try:
            left = len(check_code(account, typed, address=request.META.get("REMOTE_ADDR")).recovery_digests)
        except Refused as refusal:
            form.show(refusal)
        else:
            if is_recovery_code(typed):
                messages.info(
                    request,
                    f"That recovery code is used up, which leaves {left}. "
                    "For new ones, or a new phone, open Second factor under your name.",
                )
            _log_in(request, account)
            return redirect(onward or "home")
    context = {"form": form, "title": "Sign in", "name": account.name, "recovering": recovering}
    return render(request, "console/sign_in_code.html", context, status=422 if form.is_bound else 200)


def _log_in(request: HttpRequest, account: Account) -> None:
    session = request.session
    del session[_AWAITED]
    # With these set, Django keeps the session's id. That is new since the password, and a second tap still sends it.
    session[auth.SESSION_KEY] = str(account.id)
    session[auth.HASH_SESSION_KEY] = account.get_session_auth_hash()
    auth.login(request, account)
    session.update({FACTOR_KEY: account.factor_key, "active_at": time.time()})
    session.save()
