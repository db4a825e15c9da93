"""Signing in and out, and changing one's password."""

import time

from django import forms
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_POST

from casino.console.forms.base import ActionForm
from casino.console.forms.secret_fields import password_field
from casino.console.site.actions import account_of, safe_address
from casino.console.site.busy import refused_when_busy
from casino.console.site.code_step import ask_for_code
from casino.console.site.navigation import menu_of
from casino.console.site.routing import page
from casino.staff.accounts import change_password
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Refused


class SignInForm(ActionForm):
    name = forms.CharField(
        max_length=100, widget=forms.TextInput(attrs={"autocomplete": "username", "autocapitalize": "none"})
    )
    password = password_field("Password", "current-password")


class PasswordForm(ActionForm):
    password = password_field("Current password", "current-password")
    new = password_field(
        "New password", "new-password", help_text="At least 10 characters, and not a common one."
    )
    again = password_field("New password again", "new-password")


@csrf_protect
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            account = account_of(request, **form.cleaned_data, purpose="sign_in")
        except Refused as refusal:
            form.show(refusal)
        else:
            onward = safe_address(request, request.GET.get("next"))
            if account.has_second_factor:
                return ask_for_code(request, account, onward)
            auth.login(request, account)
            request.session["active_at"] = time.time()
            return redirect(onward or "home")
    return render(
        request,
        "console/sign_in.html",
        {"form": form, "title": "Sign in"},
        status=422 if form.is_bound else 200,
    )


@csrf_protect
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign_in")


@page("", Right.READ_SET_UP)
def home(request: HttpRequest, actor: Actor) -> HttpResponse:
    return redirect(menu_of(actor)[0][1])


@page("password", Right.READ_SET_UP)
def password(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = PasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        typed = form.cleaned_data
        try:
            account = account_of(request, actor.name, typed["password"], purpose="password_change")
            with refused_when_busy(request):
                change_password(account, typed["new"], typed["again"])
        except Refused as refusal:
            form.show(refusal)
        else:
            auth.update_session_auth_hash(request, account)
            messages.success(request, "Your password is changed, and your other sign-ins are ended.")
            return redirect("home")
    context = {"form": form, "title": "Change your password", "submit": "Change password", "back": "/"}
    return render(request, "console/action.html", context, status=422 if form.is_bound else 200)
